import java.util.*;

public class Main {
    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        HashMap<String, Integer> dist = new HashMap<>();
        Queue<String> q = new LinkedList<>();
        dist.put(start, 0);
        q.offer(start);
        int[] dx = {1, -1, 0, 0}, dy = {0, 0, 1, -1};
        while (!q.isEmpty()) {
            String cur = q.poll();
            int d = dist.get(cur);
            if (cur.equals("123804765")) {
                System.out.println(d);
                break;
            }
            int k = cur.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int x = k / 3 + dx[i], y = k % 3 + dy[i];
                if (x >= 0 && x < 3 && y >= 0 && y < 3) {
                    StringBuilder sb = new StringBuilder(cur);
                    sb.setCharAt(k, cur.charAt(x * 3 + y));
                    sb.setCharAt(x * 3 + y, '0');
                    String next = sb.toString();
                    if (!dist.containsKey(next)) {
                        dist.put(next, d + 1);
                        q.offer(next);
                    }
                }
            }
        }
    }
}
