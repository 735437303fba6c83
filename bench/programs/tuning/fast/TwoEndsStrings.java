import java.util.*;

public class Main {
    static int[] dx = {0, 0, -1, 1}, dy = {-1, 1, 0, 0};

    static int extend(Queue<String> q, Map<String, Integer> mine, Map<String, Integer> theirs) {
        for (int n = q.size(); n > 0; n--) {
            String s = q.poll();
            int z = s.indexOf('0');
            for (int i = 0; i < 4; i++) {
                int x = z / 3 + dx[i], y = z % 3 + dy[i];
                if (x < 0 || y < 0 || x > 2 || y > 2) continue;
                char[] c = s.toCharArray();
                c[z] = c[x * 3 + y];
                c[x * 3 + y] = '0';
                String t = new String(c);
                if (theirs.containsKey(t)) return mine.get(s) + 1 + theirs.get(t);
                if (mine.containsKey(t)) continue;
                mine.put(t, mine.get(s) + 1);
                q.add(t);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        String a = new Scanner(System.in).next(), b = "123804765";
        Queue<String> qa = new LinkedList<>(List.of(a)), qb = new LinkedList<>(List.of(b));
        Map<String, Integer> da = new HashMap<>(Map.of(a, 0)), db = new HashMap<>(Map.of(b, 0));
        int answer = a.equals(b) ? 0 : -1;
        while (answer == -1) answer = qa.size() <= qb.size() ? extend(qa, da, db) : extend(qb, db, da);
        System.out.println(answer);
    }
}
