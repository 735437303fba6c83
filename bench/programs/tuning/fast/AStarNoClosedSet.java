import java.util.*;

public class Main {
    private static final int[] GOAL_CELL = {4, 0, 1, 2, 5, 8, 7, 6, 3};

    private static final class Node implements Comparable<Node> {
        int[] cellOf;
        int lastTile, moves, priority;

        Node(int[] cellOf, int lastTile, int moves) {
            this.cellOf = cellOf;
            this.lastTile = lastTile;
            this.moves = priority = moves;
            for (int tile = 1; tile <= 8; tile++) priority += steps(cellOf[tile], GOAL_CELL[tile]);
        }

        public int compareTo(Node that) {
            return priority == that.priority ? that.moves - moves : priority - that.priority;
        }
    }

    private static int steps(int a, int b) { return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3); }

    public static void main(String[] args) {
        String board = new Scanner(System.in).next();
        int[] cellOf = new int[9];
        Arrays.setAll(cellOf, tile -> board.indexOf('0' + tile));
        PriorityQueue<Node> pq = new PriorityQueue<>();
        Node node = new Node(cellOf, 0, 0);
        for (; node.priority > node.moves; node = pq.poll()) {
            for (int tile = 1; tile <= 8; tile++) {
                if (tile == node.lastTile || steps(node.cellOf[tile], node.cellOf[0]) != 1) continue;
                int[] next = node.cellOf.clone();
                next[0] = node.cellOf[tile];
                next[tile] = node.cellOf[0];
                pq.add(new Node(next, tile, node.moves + 1));
            }
        }
        System.out.println(node.moves);
    }
}
