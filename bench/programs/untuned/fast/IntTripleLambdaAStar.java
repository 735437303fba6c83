import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.PriorityQueue;

class Main {
    static int[] ten = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
    static int[] gx = {1, 0, 0, 0, 1, 2, 2, 2, 1};
    static int[] gy = {1, 0, 1, 2, 2, 2, 1, 0, 0};
    static int[] dx = {-1, 0, 0, 1};
    static int[] dy = {0, -1, 1, 0};

    static int h(int s) {
        int sum = 0;
        for (int i = 8; i >= 0; i--) {
            int v = s % 10;
            s /= 10;
            if (v != 0) {
                sum += Math.abs(i / 3 - gx[v]) + Math.abs(i % 3 - gy[v]);
            }
        }
        return sum;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int s = Integer.parseInt(br.readLine().trim());
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        HashMap<Integer, Integer> best = new HashMap<>();
        heap.add(new int[] {h(s), 0, s});
        best.put(s, 0);
        while (heap.peek()[2] != 123804765) {
            int[] t = heap.poll();
            int g = t[1] + 1;
            int z = 0;
            while (t[2] / ten[z] % 10 != 0) {
                z++;
            }
            for (int i = 0; i < 4; i++) {
                int x = z / 3 + dx[i];
                int y = z % 3 + dy[i];
                if (x < 0 || y < 0 || x > 2 || y > 2) {
                    continue;
                }
                int w = ten[x * 3 + y];
                int ns = t[2] + t[2] / w % 10 * (ten[z] - w);
                if (g < best.getOrDefault(ns, Integer.MAX_VALUE)) {
                    best.put(ns, g);
                    heap.add(new int[] {g + h(ns), g, ns});
                }
            }
        }
        System.out.println(heap.peek()[1]);
    }
}
