import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Main {
    static final int[] F = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};
    static final int[][] ADJ = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

    static int rank(char[] p) {
        int r = 0;
        for (int i = 0; i < 8; i++) {
            for (int j = i + 1; j < 9; j++) {
                if (p[i] > p[j]) {
                    r += F[i];
                }
            }
        }
        return r;
    }

    static String unrank(int r) {
        StringBuilder left = new StringBuilder("012345678");
        char[] p = new char[9];
        for (int i = 0; i < 9; i++) {
            p[i] = left.charAt(r / F[i]);
            left.deleteCharAt(r / F[i]);
            r %= F[i];
        }
        return new String(p);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader bf = new BufferedReader(new InputStreamReader(System.in));
        int src = rank(bf.readLine().toCharArray());
        int dst = rank("123804765".toCharArray());
        int[] dis = new int[362880];
        Arrays.fill(dis, -1);
        dis[src] = 0;
        Queue<Integer> q = new ArrayDeque<>();
        q.add(src);
        while (dis[dst] == -1) {
            int u = q.poll();
            String s = unrank(u);
            int z = s.indexOf('0');
            for (int to : ADJ[z]) {
                char[] p = s.toCharArray();
                p[z] = p[to];
                p[to] = '0';
                int v = rank(p);
                if (dis[v] == -1) {
                    dis[v] = dis[u] + 1;
                    q.add(v);
                }
            }
        }
        System.out.println(dis[dst]);
    }
}
