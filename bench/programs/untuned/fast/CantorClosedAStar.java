import java.util.PriorityQueue;
import java.util.Scanner;

class Main {
    static boolean[] closed = new boolean[362880];
    static int[] place = {4, 0, 1, 2, 5, 8, 7, 6, 3};
    static int[][] edge = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

    static class Node implements Comparable<Node> {
        int[] p;
        int zero;
        int g;
        int h;

        Node(int[] p, int zero, int g) {
            this.p = p;
            this.zero = zero;
            this.g = g;
            for (int i = 0; i < 9; i++) {
                if (i != zero) {
                    h += Math.abs(place[p[i]] / 3 - i / 3) + Math.abs(place[p[i]] % 3 - i % 3);
                }
            }
        }

        public int compareTo(Node o) {
            return g + h == o.g + o.h ? o.g - g : g + h - o.g - o.h;
        }
    }

    static int cantor(int[] p) {
        int code = 0;
        for (int i = 0; i < 9; i++) {
            code *= 9 - i;
            for (int j = i + 1; j < 9; j++) {
                if (p[j] < p[i]) {
                    code++;
                }
            }
        }
        return code;
    }

    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        int[] a = new int[9];
        for (int i = 0; i < 9; i++) {
            a[i] = s.charAt(i) - 48;
        }
        PriorityQueue<Node> q = new PriorityQueue<>();
        Node u = new Node(a, s.indexOf('0'), 0);
        while (u.h != 0) {
            int id = cantor(u.p);
            if (!closed[id]) {
                closed[id] = true;
                for (int v : edge[u.zero]) {
                    int[] b = u.p.clone();
                    b[u.zero] = b[v];
                    b[v] = 0;
                    q.offer(new Node(b, v, u.g + 1));
                }
            }
            u = q.poll();
        }
        System.out.println(u.g);
    }
}
