import java.io.*;
import java.util.*;

public class EightPuzzle {
    private static final String GOAL = "123804765";
    private static final int[] OFFSETS = {-3, 3, -1, 1};

    private record State(String tiles, int cost, int estimate) {}

    private static int manhattan(String tiles) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            if (tiles.charAt(i) == '0') continue;
            int home = GOAL.indexOf(tiles.charAt(i));
            sum += Math.abs(i / 3 - home / 3) + Math.abs(i % 3 - home % 3);
        }
        return sum;
    }

    public static void main(String[] args) throws IOException {
        String start = new BufferedReader(new InputStreamReader(System.in)).readLine().trim();
        PriorityQueue<State> open = new PriorityQueue<>(Comparator.comparingInt(State::estimate));
        Set<String> closed = new HashSet<>();
        open.add(new State(start, 0, manhattan(start)));
        while (!open.isEmpty()) {
            State state = open.poll();
            if (state.tiles().equals(GOAL)) {
                System.out.println(state.cost());
                return;
            }
            if (!closed.add(state.tiles())) continue;
            int blank = state.tiles().indexOf('0');
            for (int offset : OFFSETS) {
                int target = blank + offset;
                if (target < 0 || target >= 9) continue;
                StringBuilder next = new StringBuilder(state.tiles());
                next.setCharAt(blank, next.charAt(target));
                next.setCharAt(target, '0');
                String tiles = next.toString();
                if (!closed.contains(tiles)) {
                    open.add(new State(tiles, state.cost() + 1, state.cost() + 1 + manhattan(tiles)));
                }
            }
        }
    }
}
