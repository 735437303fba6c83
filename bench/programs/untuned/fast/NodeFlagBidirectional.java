import java.util.HashMap;
import java.util.LinkedList;
import java.util.Scanner;

class Main {
    static class Node {
        String str;
        int step;
        boolean fromStart;

        Node(String str, int step, boolean fromStart) {
            this.str = str;
            this.step = step;
            this.fromStart = fromStart;
        }
    }

    static HashMap<String, Node> seen = new HashMap<>();
    static LinkedList<Node> queue = new LinkedList<>();
    static int answer = -1;

    static void offer(Node node) {
        Node old = seen.get(node.str);
        if (old == null) {
            seen.put(node.str, node);
            queue.add(node);
        } else if (old.fromStart != node.fromStart && answer < 0) {
            answer = old.step + node.step;
        }
    }

    static String exchange(String s, int i, int j) {
        if (i > j) {
            return exchange(s, j, i);
        }
        return s.substring(0, i) + s.charAt(j) + s.substring(i + 1, j) + s.charAt(i) + s.substring(j + 1);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        offer(new Node(sc.nextLine().trim(), 0, true));
        offer(new Node("123804765", 0, false));
        int[][] way = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
        while (answer < 0) {
            Node first = queue.poll();
            int index = first.str.indexOf("0");
            for (int i = 0; i < way.length; i++) {
                int x = index / 3 + way[i][0];
                int y = index % 3 + way[i][1];
                if (x >= 0 && y >= 0 && x < 3 && y < 3) {
                    offer(new Node(exchange(first.str, index, x * 3 + y), first.step + 1, first.fromStart));
                }
            }
        }
        System.out.println(answer);
    }
}
