import java.util.*;

public class Main {
    static int[][] g = new int[3][3];
    static Map<Integer, Integer> map = new HashMap<>();
    static Queue<Integer> q = new LinkedList<>();
    static int[] dx = {-1, 0, 0, 1}, dy = {0, -1, 1, 0};

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        q.add(n);
        map.put(n, 0);
        while (!q.isEmpty()) {
            int u = q.poll(), x = 0, y = 0;
            if (u == 123804765) break;
            for (int i = 8, t = u; i >= 0; i--, t /= 10) {
                g[i / 3][i % 3] = t % 10;
                if (t % 10 == 0) { x = i / 3; y = i % 3; }
            }
            for (int d = 0; d < 4; d++) {
                int nx = x + dx[d], ny = y + dy[d], v = 0;
                if (nx < 0 || ny < 0 || nx > 2 || ny > 2) continue;
                g[x][y] = g[nx][ny];
                g[nx][ny] = 0;
                for (int[] row : g) for (int cell : row) v = v * 10 + cell;
                if (!map.containsKey(v)) {
                    map.put(v, map.get(u) + 1);
                    q.add(v);
                }
                g[nx][ny] = g[x][y];
                g[x][y] = 0;
            }
        }
        System.out.println(map.get(123804765));
    }
}
