import java.util.*;

public class Main {
    static int encode(int[] p) {
        int code = 0;
        for (int i = 0; i < 9; i++) {
            code *= 9 - i;
            for (int j = i + 1; j < 9; j++) if (p[j] < p[i]) code++;
        }
        return code;
    }

    static int[] decode(int code) {
        List<Integer> left = new ArrayList<>(List.of(0, 1, 2, 3, 4, 5, 6, 7, 8));
        int[] p = new int[9];
        for (int i = 0, f = 362880; i < 9; i++) {
            f /= 9 - i;
            p[i] = left.remove(code / f);
            code %= f;
        }
        return p;
    }

    public static void main(String[] args) {
        int start = encode(new Scanner(System.in).next().chars().map(c -> c - 48).toArray());
        int goal = encode(new int[] {1, 2, 3, 8, 0, 4, 7, 6, 5});
        int[] dist = new int[362880];
        Arrays.fill(dist, -1);
        dist[start] = 0;
        Queue<Integer> q = new ArrayDeque<>(List.of(start));
        while (dist[goal] < 0) {
            int u = q.poll(), z = 0;
            int[] p = decode(u);
            while (p[z] != 0) z++;
            for (int k : new int[] {z - 1, z + 1, z - 3, z + 3}) {
                if (k < 0 || k >= 9 || Math.abs(k % 3 - z % 3) == 2) continue;
                p[z] = p[k];
                p[k] = 0;
                int v = encode(p);
                p[k] = p[z];
                if (dist[v] < 0) {
                    dist[v] = dist[u] + 1;
                    q.add(v);
                }
            }
        }
        System.out.println(dist[goal]);
    }
}
