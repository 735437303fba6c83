import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        int[][] neighbors = {{1, 3}, {0, 4, 2}, {1, 5}, {0, 4, 6}, {3, 1, 5, 7}, {4, 2, 8}, {3, 7}, {6, 4, 8}, {7, 5}};
        Set<String> begin = Set.of(new BufferedReader(new InputStreamReader(System.in)).readLine().trim());
        Set<String> end = Set.of("123804765"), visited = new HashSet<>();
        int turns = 0;
        search:
        for (; ; turns++) {
            Set<String> temp = new HashSet<>();
            for (String cur : begin) {
                if (end.contains(cur)) break search;
                visited.add(cur);
                int zero = cur.indexOf('0');
                for (int n : neighbors[zero]) {
                    StringBuilder sb = new StringBuilder(cur);
                    sb.setCharAt(zero, cur.charAt(n));
                    sb.setCharAt(n, '0');
                    String next = sb.toString();
                    if (!visited.contains(next)) temp.add(next);
                }
            }
            begin = end;
            end = temp;
        }
        System.out.println(turns);
    }
}
