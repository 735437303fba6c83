import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    static int[] jc = {1, 1, 2, 6, 24, 120, 720, 5040, 40320};
    static int[][] dist = new int[2][362880];
    static char[][][] que = new char[2][200000][];
    static int[] head = new int[2];
    static int[] tail = new int[2];

    static int hash(char[] c) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            int less = 0;
            for (int j = i + 1; j < 9; j++) {
                if (c[j] < c[i]) {
                    less++;
                }
            }
            sum += less * jc[8 - i];
        }
        return sum;
    }

    static void visit(int side, char[] c, int d) {
        int id = hash(c);
        if (dist[side][id] == 0) {
            dist[side][id] = d;
            que[side][tail[side]++] = c;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        // distances start at 1 so that 0 means not visited
        visit(0, in.readLine().trim().toCharArray(), 1);
        visit(1, "123804765".toCharArray(), 1);
        int[] dx = {0, 1, 0, -1};
        int[] dy = {1, 0, -1, 0};
        for (int side = 0; ; side ^= 1) {
            int stop = tail[side];
            while (head[side] < stop) {
                char[] c = que[side][head[side]++];
                int id = hash(c);
                if (dist[side ^ 1][id] > 0) {
                    System.out.println(dist[0][id] + dist[1][id] - 2);
                    return;
                }
                int z = 0;
                while (c[z] != '0') {
                    z++;
                }
                for (int i = 0; i < 4; i++) {
                    int x = z / 3 + dx[i];
                    int y = z % 3 + dy[i];
                    if (x >= 0 && x <= 2 && y >= 0 && y <= 2) {
                        char[] t = c.clone();
                        t[z] = t[x * 3 + y];
                        t[x * 3 + y] = '0';
                        visit(side, t, dist[side][id] + 1);
                    }
                }
            }
        }
    }
}
