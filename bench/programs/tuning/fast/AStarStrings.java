import java.util.*;

public class Main {
    static final String END = "123804765";

    static class Node implements Comparable<Node> {
        String s;
        int f;

        Node(String s, int f) { this.s = s; this.f = f; }

        public int compareTo(Node o) { return Integer.compare(f, o.f); }
    }

    static int h(String s) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            int j = END.indexOf(s.charAt(i));
            if (j != 4) sum += Math.abs(i / 3 - j / 3) + Math.abs(i % 3 - j % 3);
        }
        return sum;
    }

    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        Map<String, Integer> g = new HashMap<>();
        PriorityQueue<Node> heap = new PriorityQueue<>();
        g.put(start, 0);
        int[] dx = {-1, 0, 1, 0}, dy = {0, 1, 0, -1};
        for (String s = start; !s.equals(END); s = heap.poll().s) {
            int z = s.indexOf('0'), step = g.get(s) + 1;
            for (int i = 0; i < 4; i++) {
                int x = z / 3 + dx[i], y = z % 3 + dy[i];
                if (x < 0 || x > 2 || y < 0 || y > 2) continue;
                char[] c = s.toCharArray();
                c[z] = c[x * 3 + y];
                c[x * 3 + y] = '0';
                String t = new String(c);
                if (!g.containsKey(t) || g.get(t) > step) {
                    g.put(t, step);
                    heap.add(new Node(t, step + h(t)));
                }
            }
        }
        System.out.println(g.get(END));
    }
}
