import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Scanner;

class Main {
    record State(String tiles, int blank, int moves) {
        State slide(int to) {
            char[] cells = tiles.toCharArray();
            cells[blank] = cells[to];
            cells[to] = '0';
            return new State(new String(cells), to, moves + 1);
        }

        List<State> successors() {
            List<State> result = new ArrayList<>();
            if (blank % 3 > 0) {
                result.add(slide(blank - 1));
            }
            if (blank % 3 < 2) {
                result.add(slide(blank + 1));
            }
            if (blank / 3 > 0) {
                result.add(slide(blank - 3));
            }
            if (blank / 3 < 2) {
                result.add(slide(blank + 3));
            }
            return result;
        }
    }

    public static void main(String[] args) {
        try (var scanner = new Scanner(System.in)) {
            var text = scanner.next();
            var frontier = new ArrayDeque<State>();
            var explored = new HashSet<String>();
            explored.add(text);
            var current = new State(text, text.indexOf('0'), 0);
            while (!current.tiles().equals("123804765")) {
                for (var child : current.successors()) {
                    if (explored.add(child.tiles())) {
                        frontier.add(child);
                    }
                }
                current = frontier.remove();
            }
            System.out.println(current.moves());
        }
    }
}
