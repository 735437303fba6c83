import java.util.*;

public class Main {
    static int[] fact = {40320, 5040, 720, 120, 24, 6, 2, 1, 1};
    static int[][] dist = new int[2][362880];

    static int rank(char[] p) {
        int r = 0, used = 0;
        for (int i = 0; i < 9; i++) {
            int v = p[i] - '0';
            r += (v - Integer.bitCount(used & ((1 << v) - 1))) * fact[i];
            used |= 1 << v;
        }
        return r;
    }

    static int meet(char[] start, char[] goal) {
        List<List<char[]>> layers = new ArrayList<>(List.of(List.of(start), List.of(goal)));
        dist[0][rank(start)] = dist[1][rank(goal)] = 1;
        for (int k = 0; ; k ^= 1) {
            List<char[]> next = new ArrayList<>();
            for (char[] p : layers.get(k)) {
                int r = rank(p), z = 0;
                if (dist[k ^ 1][r] > 0) return dist[0][r] + dist[1][r] - 2;
                while (p[z] != '0') z++;
                for (int t : new int[] {z - 3, z + 3, z % 3 == 0 ? 9 : z - 1, z % 3 == 2 ? 9 : z + 1}) {
                    if (t < 0 || t > 8) continue;
                    char[] c = p.clone();
                    c[z] = c[t];
                    c[t] = '0';
                    int id = rank(c);
                    if (dist[k][id] == 0) {
                        dist[k][id] = dist[k][r] + 1;
                        next.add(c);
                    }
                }
            }
            layers.set(k, next);
        }
    }

    public static void main(String[] args) {
        System.out.println(meet(new Scanner(System.in).next().toCharArray(), "123804765".toCharArray()));
    }
}
