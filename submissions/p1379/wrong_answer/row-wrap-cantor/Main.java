import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static final String TARGET = "123804765";
    static final int[] FACT = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
    static final int[] DIR = {-1, 1, -3, 3}; // left, right, up, down
    static boolean[] vis = new boolean[362880];

    static class Node {
        String s;
        int step;

        Node(String s, int step) {
            this.s = s;
            this.step = step;
        }
    }

    // 康托展开
    static int cantor(String s) {
        int rank = 0;
        for (int i = 0; i < 9; i++) {
            int smaller = 0;
            for (int j = i + 1; j < 9; j++) {
                if (s.charAt(j) < s.charAt(i)) smaller++;
            }
            rank += smaller * FACT[8 - i];
        }
        return rank;
    }

    static int bfs(String start) {
        Queue<Node> q = new LinkedList<>();
        q.offer(new Node(start, 0));
        vis[cantor(start)] = true;
        while (!q.isEmpty()) {
            Node cur = q.poll();
            if (cur.s.equals(TARGET)) return cur.step;
            int zero = cur.s.indexOf('0');
            for (int d : DIR) {
                int to = zero + d;
                if (to < 0 || to > 8) continue;
                char[] c = cur.s.toCharArray();
                c[zero] = c[to];
                c[to] = '0';
                String next = new String(c);
                int rank = cantor(next);
                if (!vis[rank]) {
                    vis[rank] = true;
                    q.offer(new Node(next, cur.step + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println(bfs(sc.next()));
    }
}
