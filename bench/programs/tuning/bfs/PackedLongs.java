import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine().trim();
        long start = Long.parseLong(line, 16);
        HashSet<Long> seen = new HashSet<>();
        ArrayDeque<long[]> q = new ArrayDeque<>();
        seen.add(start);
        q.add(new long[] {start, 8 - line.indexOf('0'), 0});
        while (q.peek()[0] != 0x123804765L) {
            long[] top = q.poll();
            int z = (int) top[1];
            for (int p = z - 3; p <= z + 3; p += 2) {
                if (p < 0 || p > 8 || (p / 3 != z / 3 && p % 3 != z % 3)) continue;
                long v = top[0] >> (p << 2) & 15;
                long s = top[0] & ~(15L << (p << 2)) | v << (z << 2);
                if (seen.add(s)) q.add(new long[] {s, p, top[2] + 1});
            }
        }
        PrintWriter pw = new PrintWriter(System.out);
        pw.println(q.peek()[2]);
        pw.flush();
    }
}
