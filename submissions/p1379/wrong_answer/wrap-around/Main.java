import java.util.*;

public class Main {
    static int[] dx = {0, 0, 1, -1};
    static int[] dy = {1, -1, 0, 0};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String begin = sc.next();
        sc.close();
        Map<String, Integer> d = new HashMap<>();
        Deque<String> q = new LinkedList<>();
        d.put(begin, 0);
        q.addLast(begin);
        while (q.size() > 0) {
            String t = q.removeFirst();
            if ("123804765".equals(t)) break;
            int k = t.indexOf("0");
            for (int i = 0; i < 4; i++) {
                // % 3 keeps the index inside the board
                int x = (k / 3 + dx[i] + 3) % 3;
                int y = (k % 3 + dy[i] + 3) % 3;
                char[] cs = t.toCharArray();
                cs[k] = cs[x * 3 + y];
                cs[x * 3 + y] = '0';
                String u = new String(cs);
                if (d.containsKey(u)) continue;
                d.put(u, d.get(t) + 1);
                q.addLast(u);
            }
        }
        System.out.println(d.get("123804765"));
    }
}
