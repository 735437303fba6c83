import java.util.*;

// Checks three of the four edges: the blank can step below the last row.
public class Main {
    public static void main(String[] args) {
        List<String> layer = List.of(new Scanner(System.in).next());
        Set<String> seen = new HashSet<>(layer);
        int moves = 0;
        for (; !seen.contains("123804765"); moves++) {
            List<String> next = new ArrayList<>();
            for (String s : layer) {
                int z = s.indexOf('0');
                for (int[] d : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                    int row = z / 3 + d[0], col = z % 3 + d[1];
                    if (row < 0 || row > 3 || col < 0 || col > 2) continue;
                    char[] c = s.toCharArray();
                    c[z] = c[row * 3 + col];
                    c[row * 3 + col] = '0';
                    if (seen.add(new String(c))) next.add(new String(c));
                }
            }
            layer = next;
        }
        System.out.println(moves);
    }
}
