import java.util.*;

public class Main {
    static final int MAX = 200000, BUCKETS = 99991;
    static int[][] st = new int[MAX][9];
    static int[] dist = new int[MAX], head = new int[BUCKETS], link = new int[MAX];
    static int[] goal = {1, 2, 3, 8, 0, 4, 7, 6, 5};

    static boolean remember(int index) {
        int h = Math.floorMod(Arrays.hashCode(st[index]), BUCKETS);
        for (int u = head[h]; u != 0; u = link[u]) if (Arrays.equals(st[u], st[index])) return false;
        link[index] = head[h];
        head[h] = index;
        return true;
    }

    public static void main(String[] args) {
        char[] in = new Scanner(System.in).next().toCharArray();
        for (int i = 0; i < 9; i++) st[1][i] = in[i] - '0';
        remember(1);
        int front = 1;
        for (int rear = 2; !Arrays.equals(st[front], goal); front++) {
            int z;
            for (z = 0; st[front][z] != 0; z++) {}
            for (int d = 0; d < 4; d++) {
                int x = z / 3 + (d == 0 ? -1 : d == 1 ? 1 : 0), y = z % 3 + (d == 2 ? -1 : d == 3 ? 1 : 0);
                if (x < 0 || x >= 3 || y < 0 || y >= 3) continue;
                System.arraycopy(st[front], 0, st[rear], 0, 9);
                st[rear][z] = st[rear][x * 3 + y];
                st[rear][x * 3 + y] = 0;
                dist[rear] = dist[front] + 1;
                if (remember(rear)) rear++;
            }
        }
        System.out.println(dist[front]);
    }
}
