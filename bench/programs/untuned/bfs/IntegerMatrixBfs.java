import java.util.HashMap;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};
    static HashMap<Integer, Integer> m = new HashMap<>();
    static Queue<Integer> q = new LinkedList<>();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        q.add(n);
        m.put(n, 0);
        while (!q.isEmpty()) {
            int u = q.poll();
            if (u == 123804765) {
                break;
            }
            int[][] c = new int[3][3];
            int x = 0;
            int y = 0;
            int t = u;
            for (int i = 2; i >= 0; i--) {
                for (int j = 2; j >= 0; j--) {
                    c[i][j] = t % 10;
                    t /= 10;
                    if (c[i][j] == 0) {
                        x = i;
                        y = j;
                    }
                }
            }
            for (int d = 0; d < 4; d++) {
                int nx = x + dx[d];
                int ny = y + dy[d];
                if (nx < 0 || ny < 0 || nx > 2 || ny > 2) {
                    continue;
                }
                c[x][y] = c[nx][ny];
                c[nx][ny] = 0;
                int v = 0;
                for (int i = 0; i < 3; i++) {
                    for (int j = 0; j < 3; j++) {
                        v = v * 10 + c[i][j];
                    }
                }
                if (!m.containsKey(v)) {
                    m.put(v, m.get(u) + 1);
                    q.add(v);
                }
                c[nx][ny] = c[x][y];
                c[x][y] = 0;
            }
        }
        System.out.println(m.get(123804765));
    }
}
