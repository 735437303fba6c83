import java.io.*;
import java.util.*;

public class Main {
    enum Side { START, GOAL }

    record Visit(String board, Side side, int depth) {}

    static int shortest(String start, String goal) {
        Map<String, Visit> visits = new HashMap<>();
        Deque<Visit> pending = new ArrayDeque<>(List.of(new Visit(start, Side.START, 0), new Visit(goal, Side.GOAL, 0)));
        while (true) {
            Visit visit = pending.removeFirst();
            Visit earlier = visits.putIfAbsent(visit.board(), visit);
            if (earlier != null) {
                if (earlier.side() != visit.side()) return earlier.depth() + visit.depth();
                continue;
            }
            String s = visit.board();
            int z = s.indexOf('0');
            for (int other : List.of(z - 3, z - 1, z + 1, z + 3)) {
                if (other < 0 || other > 8 || Math.abs(other % 3 - z % 3) == 2) continue;
                int lo = Math.min(z, other), hi = Math.max(z, other);
                String t = s.substring(0, lo) + s.charAt(hi) + s.substring(lo + 1, hi) + s.charAt(lo) + s.substring(hi + 1);
                pending.addLast(new Visit(t, visit.side(), visit.depth() + 1));
            }
        }
    }

    public static void main(String[] args) throws IOException {
        try (var reader = new BufferedReader(new InputStreamReader(System.in))) {
            System.out.println(shortest(reader.readLine().strip(), "123804765"));
        }
    }
}
