import java.util.*;

public class Main {
    static final String GOAL = "123804765";
    static final int[] DX = {-1, 1, 0, 0}, DY = {0, 0, -1, 1};

    static class Node implements Comparable<Node> {
        String s;
        int g, f;

        Node(String s, int g) {
            this.s = s;
            this.g = g;
            f = g;
            for (int i = 0; i < 9; i++) {
                int j = GOAL.indexOf(s.charAt(i));
                if (s.charAt(i) != '0') f += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
            }
        }

        @Override
        public int compareTo(Node o) {
            return f - o.f;
        }
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        PriorityQueue<Node> pq = new PriorityQueue<>();
        HashSet<String> visited = new HashSet<>();
        pq.add(new Node(start, 0));
        visited.add(start);
        while (!pq.peek().s.equals(GOAL)) {
            Node cur = pq.poll();
            int z = cur.s.indexOf('0');
            for (int k = 0; k < 4; k++) {
                int x = z / 3 + DX[k], y = z % 3 + DY[k];
                if (x < 0 || y < 0 || x > 2 || y > 2) continue;
                char[] c = cur.s.toCharArray();
                c[z] = c[3 * x + y];
                c[3 * x + y] = '0';
                String t = new String(c);
                if (visited.add(t)) pq.add(new Node(t, cur.g + 1));
            }
        }
        System.out.println(pq.peek().g);
    }
}
