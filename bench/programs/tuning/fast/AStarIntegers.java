import java.io.*;
import java.util.*;

public class Main {
    static int[] P = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    static int[] HOME = {4, 0, 1, 2, 5, 8, 7, 6, 3};
    static PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[2] - b[2]);
    static HashSet<Integer> closed = new HashSet<>();

    static void push(int s, int g) {
        int f = g, z = 0;
        for (int i = 0; i < 9; i++) {
            int v = s / P[i] % 10;
            if (v == 0) z = i;
            else f += Math.abs(i / 3 - HOME[v] / 3) + Math.abs(i % 3 - HOME[v] % 3);
        }
        pq.add(new int[] {s, g, f, z});
    }

    public static void main(String[] args) throws IOException {
        push(Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine().trim()), 0);
        while (pq.peek()[0] != 123804765) {
            int[] u = pq.poll();
            if (!closed.add(u[0])) continue;
            int z = u[3];
            for (int t : new int[] {z - 3, z + 3, z % 3 > 0 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1})
                if (t >= 0 && t < 9) push(u[0] + u[0] / P[t] % 10 * (P[z] - P[t]), u[1] + 1);
        }
        System.out.println(pq.peek()[1]);
    }
}
