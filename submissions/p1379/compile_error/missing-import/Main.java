import java.util.HashMap;
import java.util.Scanner;

// ArrayDeque is never imported.
public class Main {
    public static void main(String[] args) {
        String start = new Scanner(System.in).next();
        HashMap<String, Integer> moves = new HashMap<>();
        ArrayDeque<String> queue = new ArrayDeque<>();
        moves.put(start, 0);
        for (String s = start; !s.equals("123804765"); s = queue.poll()) {
            int z = s.indexOf('0');
            for (int i = 0; i < 9; i++) {
                if (Math.abs(i / 3 - z / 3) + Math.abs(i % 3 - z % 3) != 1) continue;
                String t = s.replace(s.charAt(i), '_').replace('0', s.charAt(i)).replace('_', '0');
                if (moves.putIfAbsent(t, moves.get(s) + 1) == null) queue.add(t);
            }
        }
        System.out.println(moves.get("123804765"));
    }
}
