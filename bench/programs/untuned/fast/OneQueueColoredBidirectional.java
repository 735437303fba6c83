import java.util.HashMap;
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static int goal = 123804765;
    static int[] fx = {1, -1, 0, 0};
    static int[] fy = {0, 0, 1, -1};
    static int[][] mat = new int[3][3];
    static HashMap<Integer, Integer> color = new HashMap<>();
    static HashMap<Integer, Integer> dis = new HashMap<>();

    public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        if (n == goal) {
            System.out.println(0);
            System.exit(0);
        }
        Queue<Integer> q = new LinkedList<>();
        q.add(n);
        q.add(goal);
        color.put(n, 1);
        color.put(goal, 2);
        dis.put(n, 0);
        dis.put(goal, 0);
        while (!q.isEmpty()) {
            int cur = q.poll();
            int side = color.get(cur);
            int t = cur;
            int x = 0;
            int y = 0;
            for (int i = 8; i >= 0; i--) {
                mat[i / 3][i % 3] = t % 10;
                if (t % 10 == 0) {
                    x = i / 3;
                    y = i % 3;
                }
                t /= 10;
            }
            for (int k = 0; k < 4; k++) {
                int nx = x + fx[k];
                int ny = y + fy[k];
                if (nx < 0 || nx > 2 || ny < 0 || ny > 2) {
                    continue;
                }
                mat[x][y] = mat[nx][ny];
                mat[nx][ny] = 0;
                int now = 0;
                for (int i = 0; i < 9; i++) {
                    now = now * 10 + mat[i / 3][i % 3];
                }
                mat[nx][ny] = mat[x][y];
                mat[x][y] = 0;
                if (!color.containsKey(now)) {
                    color.put(now, side);
                    dis.put(now, dis.get(cur) + 1);
                    q.add(now);
                } else if (color.get(now) != side) {
                    System.out.println(dis.get(cur) + dis.get(now) + 1);
                    System.exit(0);
                }
            }
        }
    }
}
