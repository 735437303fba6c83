package homework3;

import java.util.*;

public class Solver {
    static class Node {
        final String board;
        final Node parent;

        Node(String board, Node parent) {
            this.board = board;
            this.parent = parent;
        }
    }

    static List<Node> children(Node node) {
        List<Node> result = new ArrayList<>();
        int blank = node.board.indexOf('0');
        int[] cells = {blank - 3, blank + 3, blank % 3 == 0 ? -1 : blank - 1, blank % 3 == 2 ? -1 : blank + 1};
        for (int cell : cells) {
            if (cell < 0 || cell > 8) continue;
            char[] tiles = node.board.toCharArray();
            tiles[blank] = tiles[cell];
            tiles[cell] = '0';
            result.add(new Node(new String(tiles), node));
        }
        return result;
    }

    public static void main(String[] args) {
        Node node = new Node(new Scanner(System.in).next(), null);
        Set<String> visited = new HashSet<>(Set.of(node.board));
        Queue<Node> frontier = new ArrayDeque<>();
        while (!node.board.equals("123804765")) {
            for (Node child : children(node)) {
                if (visited.add(child.board)) frontier.add(child);
            }
            node = frontier.remove();
        }
        List<String> path = new ArrayList<>();
        for (; node != null; node = node.parent) path.add(node.board);
        System.out.println(path.size());
    }
}
