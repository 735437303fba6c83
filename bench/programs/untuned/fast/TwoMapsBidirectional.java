import java.util.HashMap;
import java.util.LinkedList;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    static int extend(Queue<String> q, Map<String, Integer> mine, Map<String, Integer> other) {
        int size = q.size();
        while (size-- > 0) {
            String t = q.poll();
            if (other.containsKey(t)) {
                return mine.get(t) + other.get(t);
            }
            int k = t.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int x = k / 3 + dx[i];
                int y = k % 3 + dy[i];
                if (x < 0 || x >= 3 || y < 0 || y >= 3) {
                    continue;
                }
                char[] c = t.toCharArray();
                c[k] = c[x * 3 + y];
                c[x * 3 + y] = '0';
                String s = new String(c);
                if (!mine.containsKey(s)) {
                    mine.put(s, mine.get(t) + 1);
                    q.add(s);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        String a = sc.next();
        String b = "123804765";
        Queue<String> qa = new LinkedList<>();
        Queue<String> qb = new LinkedList<>();
        Map<String, Integer> da = new HashMap<>();
        Map<String, Integer> db = new HashMap<>();
        qa.add(a);
        qb.add(b);
        da.put(a, 0);
        db.put(b, 0);
        int ans = -1;
        while (ans == -1) {
            if (qa.size() <= qb.size()) {
                ans = extend(qa, da, db);
            } else {
                ans = extend(qb, db, da);
            }
        }
        System.out.println(ans);
    }
}
