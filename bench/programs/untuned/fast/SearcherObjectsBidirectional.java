import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

class Searcher {
    private final Deque<String> frontier = new ArrayDeque<>();
    private final Set<String> reached = new HashSet<>();

    Searcher(String origin) {
        frontier.add(origin);
        reached.add(origin);
    }

    boolean meets(Searcher other) {
        return frontier.stream().anyMatch(other.reached::contains);
    }

    void advance() {
        for (int n = frontier.size(); n > 0; n--) {
            String board = frontier.removeFirst();
            int blank = board.indexOf('0');
            if (blank >= 3) {
                slide(board, blank, blank - 3);
            }
            if (blank < 6) {
                slide(board, blank, blank + 3);
            }
            if (blank % 3 != 0) {
                slide(board, blank, blank - 1);
            }
            if (blank % 3 != 2) {
                slide(board, blank, blank + 1);
            }
        }
    }

    private void slide(String board, int blank, int tile) {
        char[] cells = board.toCharArray();
        cells[blank] = cells[tile];
        cells[tile] = '0';
        String result = new String(cells);
        if (reached.add(result)) {
            frontier.addLast(result);
        }
    }
}

class Main {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Searcher forward = new Searcher(input.next());
        Searcher backward = new Searcher("123804765");
        int moves = 0;
        while (!forward.meets(backward)) {
            if (moves % 2 == 0) {
                forward.advance();
            } else {
                backward.advance();
            }
            moves++;
        }
        System.out.println(moves);
        input.close();
    }
}
