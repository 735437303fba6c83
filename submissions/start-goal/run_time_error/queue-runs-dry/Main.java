import java.util.*;

// Assumes a solution, so on an unsolvable pair it takes from an empty queue.
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        String start = "", goal = "";
        for (int i = 0; i < 9; i++) start += in.next();
        for (int i = 0; i < 9; i++) goal += in.next();
        Map<String, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<String> queue = new ArrayDeque<>();
        for (String s = start; !s.equals(goal); s = queue.remove()) {
            int z = s.indexOf('0');
            for (int i = 0; i < 9; i++) {
                if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) != 1) continue;
                char[] c = s.toCharArray();
                c[z] = c[i];
                c[i] = '0';
                String t = new String(c);
                if (moves.putIfAbsent(t, moves.get(s) + 1) == null) queue.add(t);
            }
        }
        System.out.println(moves.get(goal));
    }
}
