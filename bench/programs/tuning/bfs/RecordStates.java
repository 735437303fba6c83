import java.util.*;

public class Main {
    record State(String tiles, int moves) {
        State slide(int from) {
            char tile = tiles.charAt(from);
            return new State(tiles.replace('0', '*').replace(tile, '0').replace('*', tile), moves + 1);
        }
    }

    public static void main(String[] args) {
        var queue = new ArrayDeque<State>();
        var done = new HashSet<String>();
        try (var in = new Scanner(System.in)) {
            queue.add(new State(in.next(), 0));
        }
        while (!queue.peek().tiles().equals("123804765")) {
            var state = queue.poll();
            if (!done.add(state.tiles())) continue;
            int gap = state.tiles().indexOf('0');
            if (gap >= 3) queue.add(state.slide(gap - 3));
            if (gap <= 5) queue.add(state.slide(gap + 3));
            if (gap % 3 != 0) queue.add(state.slide(gap - 1));
            if (gap % 3 != 2) queue.add(state.slide(gap + 1));
        }
        System.out.println(queue.peek().moves());
    }
}
