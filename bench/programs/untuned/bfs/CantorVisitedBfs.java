import java.util.Arrays;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static int[] fac = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
    static int[] goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};
    static int[][] dir = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    static boolean[] vis = new boolean[362880];

    static class Node {
        int[] a = new int[9];
        int dis;
    }

    static int cantor(int[] a) {
        int res = 0;
        for (int i = 0; i < 9; i++) {
            int cnt = 0;
            for (int j = i + 1; j < 9; j++) {
                if (a[j] < a[i]) {
                    cnt++;
                }
            }
            res += cnt * fac[8 - i];
        }
        return res;
    }

    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        Node head = new Node();
        for (int i = 0; i < 9; i++) {
            head.a[i] = s.charAt(i) - '0';
        }
        Queue<Node> q = new LinkedList<>();
        q.offer(head);
        vis[cantor(head.a)] = true;
        while (!q.isEmpty()) {
            head = q.poll();
            if (Arrays.equals(head.a, goal)) {
                System.out.println(head.dis);
                return;
            }
            int z = 0;
            while (head.a[z] != 0) {
                z++;
            }
            for (int i = 0; i < 4; i++) {
                int x = z / 3 + dir[i][0];
                int y = z % 3 + dir[i][1];
                if (x >= 0 && x < 3 && y >= 0 && y < 3) {
                    Node t = new Node();
                    System.arraycopy(head.a, 0, t.a, 0, 9);
                    t.a[z] = t.a[x * 3 + y];
                    t.a[x * 3 + y] = 0;
                    t.dis = head.dis + 1;
                    int id = cantor(t.a);
                    if (!vis[id]) {
                        vis[id] = true;
                        q.offer(t);
                    }
                }
            }
        }
    }
}
