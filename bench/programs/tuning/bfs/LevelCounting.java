import java.io.*;
import java.util.*;

public class Main {
    static final int[][] NEXT = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

    static String swap(String s, int i, int j) {
        char[] c = s.toCharArray();
        char t = c[i];
        c[i] = c[j];
        c[j] = t;
        return String.valueOf(c);
    }

    public static void main(String[] args) throws IOException {
        String start = new BufferedReader(new InputStreamReader(System.in)).readLine().trim();
        Deque<String> queue = new ArrayDeque<>();
        Set<String> visited = new HashSet<>();
        queue.add(start);
        visited.add(start);
        for (int level = 0; !queue.isEmpty(); level++) {
            for (int size = queue.size(); size > 0; size--) {
                String s = queue.poll();
                if ("123804765".equals(s)) {
                    System.out.println(level);
                    return;
                }
                int zero = s.indexOf('0');
                for (int to : NEXT[zero]) {
                    String t = swap(s, zero, to);
                    if (visited.add(t)) queue.add(t);
                }
            }
        }
    }
}
