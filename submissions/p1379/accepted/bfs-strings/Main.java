import java.util.*;

// Breadth-first search. Don't rename this: the judge's "public class Solution" is not needed.
public class Main {
    static Scanner in = new Scanner(System.in);
    static Map<String, Integer> dist = new HashMap<>();
    static Queue<String> queue = new LinkedList<>();
    static int[] dr = {-1, 1, 0, 0};
    static int[] dc = {0, 0, -1, 1};

    public static void main(String[] args) {
        String start = in.next();
        in.close();
        dist.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            String now = queue.poll();
            if (now.equals("123804765")) {
                System.out.println(dist.get(now));
                return;
            }
            int zero = now.indexOf('0');
            for (int k = 0; k < 4; k++) {
                int r = zero / 3 + dr[k], c = zero % 3 + dc[k];
                if (r < 0 || r > 2 || c < 0 || c > 2) continue;
                char[] cells = now.toCharArray();
                cells[zero] = cells[r * 3 + c];
                cells[r * 3 + c] = '0';
                String next = new String(cells);
                if (!dist.containsKey(next)) {
                    dist.put(next, dist.get(now) + 1);
                    queue.add(next);
                }
            }
        }
    }
}
