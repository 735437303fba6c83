import java.util.*;
import java.util.stream.*;

public class Main {
    record Node(String board, int cost, int guess) {
        Node(String board, int cost) {
            this(board, cost, IntStream.range(0, 9).filter(i -> board.charAt(i) != '0')
                    .map(i -> apart(i, "123804765".indexOf(board.charAt(i)))).sum());
        }

        int total() { return cost + guess; }

        Node slide(char tile) {
            return new Node(board.replace(tile, '.').replace('0', tile).replace('.', '0'), cost + 1);
        }
    }

    static int apart(int a, int b) { return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3); }

    public static void main(String[] args) {
        var open = new PriorityQueue<>(Comparator.comparingInt(Node::total).thenComparingInt(Node::guess));
        var expanded = new HashSet<String>();
        open.add(new Node(new Scanner(System.in).next(), 0));
        while (open.element().guess() > 0) {
            var node = open.remove();
            if (expanded.add(node.board())) {
                int blank = node.board().indexOf('0');
                for (int i = 0; i < 9; i++) if (apart(i, blank) == 1) open.add(node.slide(node.board().charAt(i)));
            }
        }
        System.out.println(open.element().cost());
    }
}
