import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        File local = new File("input.txt");
        InputStream source = local.exists() ? new FileInputStream(local) : System.in;
        StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(source)));
        st.nextToken();
        String start = String.format("%09d", (int) st.nval);

        // One queue for both ends: boards from the start count up from 1, from the goal down from -1.
        Map<String, Integer> mark = new HashMap<>(Map.of("123804765", -1));
        if (mark.put(start, 1) != null) {
            System.out.println(0);
            return;
        }
        Deque<String> q = new ArrayDeque<>(List.of(start, "123804765"));
        for (;;) {
            String s = q.removeFirst();
            int m = mark.get(s), z = s.indexOf('0');
            for (char to : "13 024 15 046 1357 248 37 468 57".split(" ")[z].toCharArray()) {
                char[] c = s.toCharArray();
                c[z] = c[to - '0'];
                c[to - '0'] = '0';
                String t = new String(c);
                Integer other = mark.putIfAbsent(t, m + Integer.signum(m));
                if (other == null) {
                    q.addLast(t);
                } else if (other * m < 0) {
                    System.out.println(Math.abs(m - other) - 1);
                    return;
                }
            }
        }
    }
}
