import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Scanner;

class Main {
    static final String GOAL = "123804765";

    static class Node implements Comparable<Node> {
        String s;
        int g;
        int f;

        Node(String s, int g) {
            this.s = s;
            this.g = g;
            this.f = g;
            for (int i = 0; i < 9; i++) {
                if (s.charAt(i) != '0') {
                    int j = GOAL.indexOf(s.charAt(i));
                    f += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
                }
            }
        }

        @Override
        public int compareTo(Node o) {
            return f - o.f;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String start = sc.next();
        int[] dx = {1, -1, 0, 0};
        int[] dy = {0, 0, 1, -1};
        PriorityQueue<Node> pq = new PriorityQueue<>();
        Map<String, Integer> dist = new HashMap<>();
        pq.add(new Node(start, 0));
        dist.put(start, 0);
        while (!pq.isEmpty()) {
            Node cur = pq.poll();
            if (cur.s.equals(GOAL)) {
                System.out.println(cur.g);
                return;
            }
            int z = cur.s.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int x = z / 3 + dx[i];
                int y = z % 3 + dy[i];
                if (x < 0 || x > 2 || y < 0 || y > 2) {
                    continue;
                }
                char[] c = cur.s.toCharArray();
                c[z] = c[x * 3 + y];
                c[x * 3 + y] = '0';
                String t = new String(c);
                if (!dist.containsKey(t) || dist.get(t) > cur.g + 1) {
                    dist.put(t, cur.g + 1);
                    pq.add(new Node(t, cur.g + 1));
                }
            }
        }
    }
}
