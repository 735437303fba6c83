import java.util.Scanner;

public class Main {
    static int[][] a = new int[3][3];
    static int[] gx = {1, 0, 0, 0, 1, 2, 2, 2, 1}, gy = {1, 0, 1, 2, 2, 2, 1, 0, 0};
    static int[] dx = {0, 1, -1, 0}, dy = {1, 0, 0, -1}; // 方向 i 和 3 - i 相反
    static int limit;
    static boolean found;

    static int h() {
        int s = 0;
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 3; j++)
                if (a[i][j] > 0) s += Math.abs(i - gx[a[i][j]]) + Math.abs(j - gy[a[i][j]]);
        return s;
    }

    static void dfs(int step, int x, int y, int last) {
        int h = h();
        if (h == 0) found = true;
        if (found || step + h > limit) return;
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 0 || ny < 0 || nx > 2 || ny > 2 || i + last == 3) continue;
            a[x][y] = a[nx][ny];
            a[nx][ny] = 0;
            if (step < limit) dfs(step + 1, nx, ny, i);
            a[nx][ny] = a[x][y];
            a[x][y] = 0;
        }
    }

    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        for (int i = 0; i < 9; i++) a[i / 3][i % 3] = s.charAt(i) - '0';
        int z = s.indexOf('0');
        while (true) {
            dfs(0, z / 3, z % 3, -1);
            if (found) break;
            limit++;
        }
        System.out.println(limit);
    }
}
