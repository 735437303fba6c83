import java.util.*;

public class Main {
    static int[] dx = {-1, 0, 1, 0}, dy = {0, 1, 0, -1};

    static int bfs(String start) {
        String end = "123456780";
        Queue<String> q = new ArrayDeque<>();
        Map<String, Integer> dist = new HashMap<>();
        q.add(start);
        dist.put(start, 0);
        while (!q.isEmpty()) {
            String t = q.remove();
            int distance = dist.get(t);
            if (t.equals(end)) return distance;
            int k = t.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int a = k / 3 + dx[i], b = k % 3 + dy[i];
                if (a >= 0 && a < 3 && b >= 0 && b < 3) {
                    char[] arr = t.toCharArray();
                    arr[k] = arr[a * 3 + b];
                    arr[a * 3 + b] = '0';
                    String s = new String(arr);
                    if (dist.putIfAbsent(s, distance + 1) == null) q.add(s);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(bfs(new Scanner(System.in).next()));
    }
}
