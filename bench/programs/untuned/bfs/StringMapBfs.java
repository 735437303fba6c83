import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String start = sc.next();
        String end = "123804765";
        int[] dx = {-1, 0, 1, 0};
        int[] dy = {0, 1, 0, -1};
        Queue<String> queue = new LinkedList<>();
        Map<String, Integer> map = new HashMap<>();
        queue.offer(start);
        map.put(start, 0);
        while (!queue.isEmpty()) {
            String cur = queue.poll();
            if (cur.equals(end)) {
                System.out.println(map.get(cur));
                break;
            }
            int k = cur.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int x = k / 3 + dx[i];
                int y = k % 3 + dy[i];
                if (x >= 0 && x < 3 && y >= 0 && y < 3) {
                    char[] c = cur.toCharArray();
                    c[k] = c[x * 3 + y];
                    c[x * 3 + y] = '0';
                    String next = new String(c);
                    if (!map.containsKey(next)) {
                        map.put(next, map.get(cur) + 1);
                        queue.offer(next);
                    }
                }
            }
        }
        sc.close();
    }
}
