import java.io.*;
import java.util.*;

public class Main {
    static String swap(String s, int i, int j) {
        char[] c = s.toCharArray();
        char t = c[i];
        c[i] = c[j];
        c[j] = t;
        return new String(c);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        String start = br.readLine().trim();
        Map<String, Integer> map = new HashMap<>();
        Queue<String> q = new LinkedList<>();
        map.put(start, 0);
        q.add(start);
        int ans = -1;
        while (!q.isEmpty()) {
            String cur = q.poll();
            if (cur.equals("123804765")) {
                ans = map.get(cur);
                break;
            }
            int p = cur.indexOf('0');
            List<String> next = new ArrayList<>();
            if (p - 3 > 0) next.add(swap(cur, p, p - 3));
            if (p + 3 < 9) next.add(swap(cur, p, p + 3));
            if (p % 3 > 0) next.add(swap(cur, p, p - 1));
            if (p % 3 < 2) next.add(swap(cur, p, p + 1));
            for (String s : next) {
                if (!map.containsKey(s)) {
                    map.put(s, map.get(cur) + 1);
                    q.add(s);
                }
            }
        }
        System.out.println(ans);
    }
}
