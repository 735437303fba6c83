import java.util.Arrays;
import java.util.Scanner;

class Main {
    static final int MAX = 400000;
    static final int MOD = 1000003;
    static int[][] st = new int[MAX][9];
    static int[] dist = new int[MAX];
    static int[] head = new int[MOD];
    static int[] next = new int[MAX];
    static int[] goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static boolean insert(int s) {
        int v = 0;
        for (int i = 0; i < 9; i++) {
            v = v * 10 + st[s][i];
        }
        int h = v % MOD;
        for (int u = head[h]; u != 0; u = next[u]) {
            if (Arrays.equals(st[u], st[s])) {
                return false;
            }
        }
        next[s] = head[h];
        head[h] = s;
        return true;
    }

    public static void main(String[] args) {
        Scanner cin = new Scanner(System.in);
        String line = cin.next();
        for (int i = 0; i < 9; i++) {
            st[1][i] = line.charAt(i) - '0';
        }
        insert(1);
        int front = 1;
        int rear = 2;
        while (!Arrays.equals(st[front], goal)) {
            int z = 0;
            while (st[front][z] != 0) {
                z++;
            }
            for (int d = 0; d < 4; d++) {
                int x = z / 3 + dx[d];
                int y = z % 3 + dy[d];
                if (x >= 0 && x < 3 && y >= 0 && y < 3) {
                    System.arraycopy(st[front], 0, st[rear], 0, 9);
                    st[rear][z] = st[front][x * 3 + y];
                    st[rear][x * 3 + y] = 0;
                    dist[rear] = dist[front] + 1;
                    if (insert(rear)) {
                        rear++;
                    }
                }
            }
            front++;
        }
        System.out.println(dist[front]);
    }
}
