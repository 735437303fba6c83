import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
    static int[][] adj = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

    public static void main(String[] args) throws IOException {
        long start = Long.parseLong(in.readLine().trim(), 16), goal = 0x123804765L;
        Map<Long, Integer> dis = new HashMap<>();
        Queue<Long> q = new ArrayDeque<>();
        dis.put(start, 0);
        q.add(start);
        while (!dis.containsKey(goal)) {
            long u = q.poll();
            int z = 0;
            while ((u >> 4 * z & 15) != 0) z++;
            for (int p : adj[z]) {
                long t = u >> 4 * p & 15;
                long v = u - (t << 4 * p) + (t << 4 * z);
                if (dis.putIfAbsent(v, dis.get(u) + 1) == null) q.add(v);
            }
        }
        out.println(dis.get(goal));
    }
}
