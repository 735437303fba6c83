import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

class Main {
    private static final int[][] NEIGHBORS = {
        {1, 3}, {0, 2, 4}, {1, 5}, {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8}, {3, 7}, {4, 6, 8}, {5, 7}
    };

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(slidingPuzzle(in.nextLine().trim()));
    }

    private static int slidingPuzzle(String board) {
        Deque<String> q = new ArrayDeque<>();
        Set<String> visited = new HashSet<>();
        q.addLast(board);
        visited.add(board);
        int step = 0;
        while (!q.isEmpty()) {
            int size = q.size();
            for (int i = 0; i < size; i++) {
                String s = q.pollFirst();
                if ("123804765".equals(s)) {
                    return step;
                }
                int zero = s.indexOf('0');
                for (int adj : NEIGHBORS[zero]) {
                    String t = swap(s, zero, adj);
                    if (visited.add(t)) {
                        q.addLast(t);
                    }
                }
            }
            step++;
        }
        return -1;
    }

    private static String swap(String s, int i, int j) {
        char[] chars = s.toCharArray();
        char temp = chars[i];
        chars[i] = chars[j];
        chars[j] = temp;
        return String.valueOf(chars);
    }
}
