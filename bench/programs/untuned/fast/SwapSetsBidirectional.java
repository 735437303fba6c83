import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

class Main {
    static final int[][] NEAR = {{1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}};

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        Set<String> beginSet = new HashSet<>();
        Set<String> endSet = new HashSet<>();
        Set<String> visited = new HashSet<>();
        beginSet.add(scanner.next());
        endSet.add("123804765");
        int step = 0;
        while (!beginSet.isEmpty()) {
            Set<String> temp = new HashSet<>();
            for (String cur : beginSet) {
                if (endSet.contains(cur)) {
                    System.out.println(step);
                    return;
                }
                visited.add(cur);
                int zero = cur.indexOf('0');
                for (int n : NEAR[zero]) {
                    StringBuilder sb = new StringBuilder(cur);
                    sb.setCharAt(zero, cur.charAt(n));
                    sb.setCharAt(n, '0');
                    String next = sb.toString();
                    if (!visited.contains(next)) {
                        temp.add(next);
                    }
                }
            }
            step++;
            beginSet = endSet;
            endSet = temp;
        }
    }
}
