import java.util.*;

public class Game {
    /** Grows one side of the search by a level, and returns the total if it meets the other. */
    static int grow(Queue<String> queue, Map<String, Integer> mine, Map<String, Integer> theirs) {
        for (int n = queue.size(); n > 0; n--) {
            String s = queue.poll();
            if (theirs.containsKey(s)) return mine.get(s) + theirs.get(s);
            int i = s.indexOf('0');
            for (int j : new int[] {i - 3, i - 1, i + 1, i + 3}) {
                if (j < 0 || j > 8 || (i / 3 != j / 3 && i % 3 != j % 3)) continue;
                char[] c = s.toCharArray();
                c[i] = c[j];
                c[j] = '0';
                String t = new String(c);
                if (mine.putIfAbsent(t, mine.get(s) + 1) == null) queue.add(t);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        System.out.print("Enter the 9 digits of the board: ");
        String start = new Scanner(System.in).next();
        String goal = "123804765";
        Map<String, Integer> a = new HashMap<>(Map.of(start, 0)), b = new HashMap<>(Map.of(goal, 0));
        Queue<String> qa = new ArrayDeque<>(a.keySet()), qb = new ArrayDeque<>(b.keySet());
        int moves = -1;
        while (moves < 0 && !qa.isEmpty()) {
            moves = grow(qa, a, b);
            if (moves < 0) moves = grow(qb, b, a);
        }
        System.out.println("Solved in " + moves + " moves, after " + (a.size() + b.size()) + " states.");
    }
}
