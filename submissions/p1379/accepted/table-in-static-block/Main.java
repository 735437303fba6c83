import java.util.*;

/** Searches once from the goal while the class loads; main only looks the board up. */
public class Main {
    private static final Map<Integer, Byte> MOVES = new HashMap<>(1 << 19);

    static {
        List<int[]> boards = new ArrayList<>();
        boards.add(new int[] {1, 2, 3, 8, 0, 4, 7, 6, 5});
        MOVES.put(123804765, (byte) 0);
        for (int i = 0; i < boards.size(); i++) {
            expand(boards.get(i), boards);
        }
    }

    private static void expand(int[] board, List<int[]> boards) {
        byte moves = (byte) (MOVES.get(number(board)) + 1);
        for (int a = 0; a < 9; a++) {
            for (int b : new int[] {a % 3 < 2 ? a + 1 : 9, a + 3}) {
                if (b < 9 && board[a] * board[b] == 0) {
                    int[] next = board.clone();
                    next[a] = board[b];
                    next[b] = board[a];
                    if (MOVES.putIfAbsent(number(next), moves) == null) {
                        boards.add(next);
                    }
                }
            }
        }
    }

    private static int number(int[] board) {
        int number = 0;
        for (int tile : board) {
            number = 10 * number + tile;
        }
        return number;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextInt()) {
            System.out.println(MOVES.get(input.nextInt()));
        }
    }
}
