import java.util.Scanner;

public class Main {
    static final int MOD = 1000003;
    static boolean[] used = new boolean[MOD];
    static int[] queue = new int[200000], step = new int[200000];
    static int[] pow = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    static int[] dx = {-1, 1, 0, 0}, dy = {0, 0, -1, 1};

    public static void main(String[] args) {
        int head = 0, tail = 0;
        queue[tail++] = new Scanner(System.in).nextInt();
        used[queue[0] % MOD] = true;
        for (; head < tail; head++) {
            int u = queue[head];
            if (u == 123804765) {
                System.out.println(step[head]);
                return;
            }
            int z = 0;
            while (u / pow[z] % 10 != 0) z++;
            for (int i = 0; i < 4; i++) {
                int x = z / 3 + dx[i], y = z % 3 + dy[i];
                if (x < 0 || x >= 3 || y < 0 || y >= 3) continue;
                int t = u / pow[x * 3 + y] % 10;
                int v = u + t * (pow[z] - pow[x * 3 + y]);
                if (used[v % MOD]) continue;
                used[v % MOD] = true;
                queue[tail] = v;
                step[tail++] = step[head] + 1;
            }
        }
        System.out.println(-1);
    }
}
