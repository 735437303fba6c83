import java.util.*;

public class Main {
    static final String END = "123804765";
    static final int[][] STEP = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int solve(String start) {
        Map<String, Integer> depth = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        depth.put(start, 0);
        queue.add(start);
        while (!queue.isEmpty()) {
            String board = queue.poll();
            int at = board.indexOf('0');
            for (int[] step : STEP) {
                int row = at / 3 + step[0], col = at % 3 + step[1];
                if (row < 0 || row > 2 || col < 0 || col > 2) continue;
                StringBuilder sb = new StringBuilder(board);
                sb.setCharAt(at, board.charAt(row * 3 + col));
                sb.setCharAt(row * 3 + col, '0');
                String child = sb.toString();
                // testing here saves a whole level of the search
                if (child.equals(END)) return depth.get(board) + 1;
                if (depth.putIfAbsent(child, depth.get(board) + 1) == null) queue.add(child);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.println(solve(new Scanner(System.in).next()));
    }
}
