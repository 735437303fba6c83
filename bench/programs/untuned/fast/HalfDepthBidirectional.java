import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

class Main {
    // the answer is at most 30, so 15 moves from each end are enough
    static final int HALF = 15;
    static final int[] DX = {0, 0, 1, -1};
    static final int[] DY = {1, -1, 0, 0};

    static Map<String, Integer> bfs(String source) {
        Map<String, Integer> depth = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        depth.put(source, 0);
        queue.add(source);
        while (!queue.isEmpty()) {
            String s = queue.remove();
            int d = depth.get(s);
            if (d == HALF) {
                break;
            }
            int p = s.indexOf('0');
            for (int k = 0; k < 4; k++) {
                int x = p / 3 + DX[k];
                int y = p % 3 + DY[k];
                if (x < 0 || x > 2 || y < 0 || y > 2) {
                    continue;
                }
                char[] cs = s.toCharArray();
                cs[p] = cs[3 * x + y];
                cs[3 * x + y] = '0';
                String t = String.valueOf(cs);
                if (!depth.containsKey(t)) {
                    depth.put(t, d + 1);
                    queue.add(t);
                }
            }
        }
        return depth;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Map<String, Integer> left = bfs(in.next());
        Map<String, Integer> right = bfs("123804765");
        int min = Integer.MAX_VALUE;
        for (Map.Entry<String, Integer> e : left.entrySet()) {
            if (right.containsKey(e.getKey())) {
                min = Math.min(min, e.getValue() + right.get(e.getKey()));
            }
        }
        System.out.println(min);
    }
}
