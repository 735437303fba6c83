import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Scanner;

public class Puzzle {
    /** The cells next to each cell. */
    static final int[][] NEIGHBOURS = {
        {1, 3}, {0, 2, 4}, {1, 5},
        {0, 4, 6}, {1, 3, 5, 7}, {2, 4, 8},
        {3, 4, 7}, {4, 6, 8}, {5, 7}
    };

    public static void main(String[] args) {
        String first = new Scanner(System.in).next();
        HashMap<String, Integer> moves = new HashMap<>();
        ArrayDeque<String> todo = new ArrayDeque<>();
        moves.put(first, 0);
        todo.add(first);
        while (!todo.isEmpty()) {
            String board = todo.poll();
            int count = moves.get(board);
            if (board.equals("123804765")) {
                System.out.println(count);
                return;
            }
            int gap = board.indexOf('0');
            for (int cell : NEIGHBOURS[gap]) {
                char[] copy = board.toCharArray();
                copy[gap] = copy[cell];
                copy[cell] = '0';
                String after = new String(copy);
                if (moves.putIfAbsent(after, count + 1) == null) {
                    todo.add(after);
                }
            }
        }
    }
}
