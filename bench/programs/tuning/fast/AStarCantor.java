import java.util.*;

public class Main {
    static int[] row = {1, 0, 0, 0, 1, 2, 2, 2, 1}, col = {1, 0, 1, 2, 2, 2, 1, 0, 0};
    static byte[] best = new byte[362880];

    static class State {
        int[] a;
        int g, h, zero, rank;

        State(int[] a, int g) {
            this.a = a;
            this.g = g;
            for (int i = 0; i < 9; i++) {
                rank *= 9 - i;
                for (int j = i + 1; j < 9; j++) if (a[i] > a[j]) rank++;
                if (a[i] == 0) zero = i;
                else h += Math.abs(i / 3 - row[a[i]]) + Math.abs(i % 3 - col[a[i]]);
            }
        }
    }

    public static void main(String[] args) {
        String in = new Scanner(System.in).next();
        int[] a = new int[9];
        for (int i = 0; i < 9; i++) a[i] = in.charAt(i) - '0';
        Arrays.fill(best, Byte.MAX_VALUE);
        Queue<State> q = new PriorityQueue<>(new Comparator<State>() {
            @Override
            public int compare(State x, State y) { return x.g + x.h - y.g - y.h; }
        });
        State s = new State(a, 0);
        for (; s.h != 0; s = q.poll()) {
            for (int to = s.zero - 3; to <= s.zero + 3; to += 2) {
                if (to < 0 || to > 8 || Math.abs(to % 3 - s.zero % 3) > 1) continue;
                int[] b = s.a.clone();
                b[s.zero] = b[to];
                b[to] = 0;
                State t = new State(b, s.g + 1);
                if (t.g < best[t.rank]) {
                    best[t.rank] = (byte) t.g;
                    q.add(t);
                }
            }
        }
        System.out.println(s.g);
    }
}
