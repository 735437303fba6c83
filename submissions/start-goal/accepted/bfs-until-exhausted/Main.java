import java.util.*;

// Needs no parity test: if the queue runs dry, there is no solution.
public class Main {
    static long read(Scanner in) {
        long board = 0;
        for (int i = 0; i < 9; i++) board |= in.nextLong() << 4 * i;
        return board;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        long start = read(in), goal = read(in);
        Map<Long, Integer> moves = new HashMap<>(Map.of(start, 0));
        Queue<Long> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty() && !moves.containsKey(goal)) {
            long board = queue.poll();
            int z = 0, steps = moves.get(board) + 1;
            while ((board >> 4 * z & 15) != 0) z++;
            for (int to : new int[] {z - 3, z + 3, z % 3 > 0 ? z - 1 : -1, z % 3 < 2 ? z + 1 : -1}) {
                if (to < 0 || to > 8) continue;
                long tile = board >> 4 * to & 15;
                long next = board ^ tile << 4 * to ^ tile << 4 * z;
                if (moves.putIfAbsent(next, steps) == null) queue.add(next);
            }
        }
        System.out.println(moves.getOrDefault(goal, -1));
    }
}
