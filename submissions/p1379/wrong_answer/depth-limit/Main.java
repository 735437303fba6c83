import java.util.Scanner;

public class Main {
    static final int MAX_DEPTH = 20; // should be plenty
    static int[] homeRow = {1, 0, 0, 0, 1, 2, 2, 2, 1};
    static int[] homeCol = {1, 0, 1, 2, 2, 2, 1, 0, 0};
    static int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};
    static int[][] a = new int[3][3];

    static int h() {
        int sum = 0;
        for (int r = 0; r < 3; r++)
            for (int c = 0; c < 3; c++)
                if (a[r][c] != 0) sum += Math.abs(r - homeRow[a[r][c]]) + Math.abs(c - homeCol[a[r][c]]);
        return sum;
    }

    static boolean dfs(int r, int c, int left, int last) {
        int h = h();
        if (h == 0) return true;
        if (h > left) return false;
        for (int i = 0; i < 4; i++) {
            int nr = r + dr[i], nc = c + dc[i];
            if (nr < 0 || nr > 2 || nc < 0 || nc > 2 || i + last == 3) continue;
            a[r][c] = a[nr][nc];
            a[nr][nc] = 0;
            if (dfs(nr, nc, left - 1, i)) return true;
            a[nr][nc] = a[r][c];
            a[r][c] = 0;
        }
        return false;
    }

    public static void main(String[] args) {
        String s = new Scanner(System.in).next();
        for (int i = 0; i < 9; i++) a[i / 3][i % 3] = s.charAt(i) - '0';
        int zero = s.indexOf('0');
        for (int depth = 0; depth <= MAX_DEPTH; depth++) {
            if (dfs(zero / 3, zero % 3, depth, -1)) {
                System.out.println(depth);
                return;
            }
        }
        System.out.println(-1);
    }
}
