import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashMap;

class Main {
    static final int END = 123804765;

    static int solve(int begin) {
        if (begin == END) {
            return 0;
        }
        int[] w = new int[9];
        w[0] = 1;
        for (int i = 1; i < 9; i++) {
            w[i] = w[i - 1] * 10;
        }
        // positive: from the start, negative: from the end
        HashMap<Integer, Integer> mark = new HashMap<>();
        ArrayDeque<Integer> dq = new ArrayDeque<>();
        mark.put(begin, 1);
        mark.put(END, -1);
        dq.offer(begin);
        dq.offer(END);
        while (!dq.isEmpty()) {
            int u = dq.poll();
            int d = mark.get(u);
            int z = 0;
            while (u / w[z] % 10 > 0) {
                z++;
            }
            int[] around = {z - 3, z + 3, z % 3 == 0 ? -1 : z - 1, z % 3 == 2 ? -1 : z + 1};
            for (int p : around) {
                if (p < 0 || p > 8) {
                    continue;
                }
                int num = u / w[p] % 10;
                int v = u + num * w[z] - num * w[p];
                Integer e = mark.get(v);
                if (e == null) {
                    mark.put(v, d > 0 ? d + 1 : d - 1);
                    dq.offer(v);
                } else if (e * d < 0) {
                    return Math.abs(d) + Math.abs(e) - 1;
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        System.out.println(solve(Integer.parseInt(br.readLine().trim())));
    }
}
