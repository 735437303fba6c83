import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;
import java.util.Set;

class Main {
    private final Set<String> history = new HashSet<>();
    private List<String> nextLayer = new ArrayList<>();

    private void tryMove(String board, int blank, int row, int col) {
        if (row < 0 || row > 2 || col < 0 || col > 2) {
            return;
        }
        StringBuilder builder = new StringBuilder(board);
        builder.setCharAt(blank, board.charAt(row * 3 + col));
        builder.setCharAt(row * 3 + col, '0');
        String moved = builder.toString();
        if (history.add(moved)) {
            nextLayer.add(moved);
        }
    }

    public int solve(String from, String to) {
        int rounds = 0;
        history.add(from);
        nextLayer.add(from);
        while (!history.contains(to)) {
            List<String> layer = nextLayer;
            nextLayer = new ArrayList<>();
            for (String board : layer) {
                int blank = board.indexOf('0');
                int row = blank / 3;
                int col = blank % 3;
                tryMove(board, blank, row - 1, col);
                tryMove(board, blank, row + 1, col);
                tryMove(board, blank, row, col - 1);
                tryMove(board, blank, row, col + 1);
            }
            rounds++;
        }
        return rounds;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        String board = scanner.next();
        scanner.close();
        System.out.println(new Main().solve(board, "123804765"));
    }
}
