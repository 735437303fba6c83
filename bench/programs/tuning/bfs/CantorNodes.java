import java.util.*;

public class Main {
    static class Node {
        int[] a;
        int zero, step;

        Node(int[] a, int zero, int step) { this.a = a; this.zero = zero; this.step = step; }
    }

    static int[] fac = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
    static boolean[] vis = new boolean[362880];

    static boolean firstVisit(int[] a) {
        int code = 0;
        for (int i = 0; i < 9; i++) {
            int smaller = 0;
            for (int j = i + 1; j < 9; j++) if (a[j] < a[i]) smaller++;
            code += smaller * fac[8 - i];
        }
        if (vis[code]) return false;
        return vis[code] = true;
    }

    public static void main(String[] args) {
        String s = new Scanner(System.in).nextLine();
        int[] start = new int[9], goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};
        for (int i = 0; i < 9; i++) start[i] = s.charAt(i) - '0';
        LinkedList<Node> q = new LinkedList<>();
        firstVisit(start);
        Node n = new Node(start, s.indexOf('0'), 0);
        for (; !Arrays.equals(n.a, goal); n = q.removeFirst()) {
            for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int x = n.zero / 3 + d[0], y = n.zero % 3 + d[1];
                if (x < 0 || x > 2 || y < 0 || y > 2) continue;
                int[] b = Arrays.copyOf(n.a, 9);
                b[n.zero] = b[3 * x + y];
                b[3 * x + y] = 0;
                if (firstVisit(b)) q.addLast(new Node(b, 3 * x + y, n.step + 1));
            }
        }
        System.out.println(n.step);
    }
}
