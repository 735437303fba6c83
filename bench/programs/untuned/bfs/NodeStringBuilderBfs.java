import java.util.HashSet;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Node {
    String state;
    int step;

    Node(String state, int step) {
        this.state = state;
        this.step = step;
    }
}

class Main {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        String s = scanner.next();
        int[][] dir = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        HashSet<String> set = new HashSet<String>();
        Queue<Node> queue = new LinkedList<Node>();
        queue.add(new Node(s, 0));
        set.add(s);
        while (queue.size() > 0) {
            Node node = queue.remove();
            if (node.state.equals("123804765")) {
                System.out.println(node.step);
                return;
            }
            int index = node.state.indexOf("0");
            for (int[] d : dir) {
                int row = index / 3 + d[0];
                int col = index % 3 + d[1];
                if (row < 0 || row >= 3 || col < 0 || col >= 3) {
                    continue;
                }
                StringBuilder sb = new StringBuilder(node.state);
                sb.setCharAt(index, sb.charAt(row * 3 + col));
                sb.setCharAt(row * 3 + col, '0');
                if (!set.contains(sb.toString())) {
                    set.add(sb.toString());
                    queue.add(new Node(sb.toString(), node.step + 1));
                }
            }
        }
    }
}
