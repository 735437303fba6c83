import java.util.HashSet;
import java.util.PriorityQueue;
import java.util.Scanner;
import java.util.Set;

public class Main {
    private static final String GOAL = "123804765";

    /** f = g + h, where h is Σ |Δrow| + |Δcolumn| over the tiles. */
    private static class Node implements Comparable<Node> {
        final String board;
        final int g;
        final int f;

        Node(String board, int g) {
            int h = 0;
            for (int i = 0; i < 9; i++) {
                if (board.charAt(i) != '0') {
                    h += distance(i, GOAL.indexOf(board.charAt(i)));
                }
            }
            this.board = board;
            this.g = g;
            this.f = g + h;
        }

        @Override
        public int compareTo(Node other) {
            return f != other.f ? f - other.f : other.g - g;
        }
    }

    private static int distance(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    public static void main(String[] args) {
        PriorityQueue<Node> open = new PriorityQueue<>();
        Set<String> closed = new HashSet<>();
        open.add(new Node(new Scanner(System.in).next(), 0));
        while (!open.peek().board.equals(GOAL)) {
            Node node = open.remove();
            if (!closed.add(node.board)) {
                continue;
            }
            int blank = node.board.indexOf('0');
            for (int cell = 0; cell < 9; cell++) {
                if (distance(cell, blank) == 1) {
                    char[] tiles = node.board.toCharArray();
                    tiles[blank] = tiles[cell];
                    tiles[cell] = '0';
                    String next = new String(tiles);
                    if (!closed.contains(next)) {
                        open.add(new Node(next, node.g + 1));
                    }
                }
            }
        }
        System.out.println(open.peek().g);
    }
}
