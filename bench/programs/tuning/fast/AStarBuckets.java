import java.io.*;
import java.util.*;

public class Main {
    static int[] home = {4, 8, 7, 6, 3, 0, 1, 2, 5};

    static int estimate(long s) {
        int h = 0;
        for (int i = 0; i < 9; i++, s >>= 4) {
            int t = (int) s & 15;
            if (t > 0) h += Math.abs(i / 3 - home[t] / 3) + Math.abs(i % 3 - home[t] % 3);
        }
        return h;
    }

    public static void main(String[] args) throws IOException {
        long start = Long.parseLong(new BufferedReader(new InputStreamReader(System.in)).readLine().strip(), 16);
        // A move leaves f as it is or raises it by two, so two stacks do for a heap.
        Stack<Long> now = new Stack<>(), later = new Stack<>();
        Set<Long> done = new HashSet<>();
        now.push(start);
        for (int f = estimate(start); ; f += 2, now = later, later = new Stack<>()) {
            while (!now.empty()) {
                long s = now.pop();
                int h = estimate(s), z = 0;
                if (h == 0) {
                    System.out.println(f);
                    return;
                }
                if (!done.add(s)) continue;
                while ((s >> 4 * z & 15) != 0) z++;
                for (int p = 0; p < 9; p++) {
                    if (Math.abs(p / 3 - z / 3) + Math.abs(p % 3 - z % 3) != 1) continue;
                    long v = s >> 4 * p & 15, t = s ^ v << 4 * p ^ v << 4 * z;
                    (estimate(t) < h ? now : later).push(t);
                }
            }
        }
    }
}
