import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.HashSet;

class Main {
    static final int[] POW = {1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000};
    static final int[] DR = {1, -1, 0, 0};
    static final int[] DC = {0, 0, 1, -1};

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int start = Integer.parseInt(reader.readLine().trim());
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        HashSet<Integer> seen = new HashSet<>();
        queue.add(new int[] {start, 0});
        seen.add(start);
        while (!queue.isEmpty()) {
            int[] top = queue.poll();
            int num = top[0];
            if (num == 123804765) {
                System.out.println(top[1]);
                break;
            }
            int p = 0;
            while (num / POW[p] % 10 != 0) {
                p++;
            }
            for (int i = 0; i < 4; i++) {
                int r = p / 3 + DR[i];
                int c = p % 3 + DC[i];
                if (r < 0 || r > 2 || c < 0 || c > 2) {
                    continue;
                }
                int digit = num / POW[r * 3 + c] % 10;
                int moved = num - digit * POW[r * 3 + c] + digit * POW[p];
                if (seen.add(moved)) {
                    queue.add(new int[] {moved, top[1] + 1});
                }
            }
        }
    }
}
