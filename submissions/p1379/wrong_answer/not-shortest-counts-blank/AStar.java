import java.util.*;

public class AStar {
    static final List<Integer> GOAL = List.of(1, 2, 3, 8, 0, 4, 7, 6, 5);

    record Entry(List<Integer> board, int moves, int priority) {}

    static int distance(int a, int b) {
        return Math.abs(a / 3 - b / 3) + Math.abs(a % 3 - b % 3);
    }

    static int heuristic(List<Integer> board) {
        int total = 0;
        for (int cell = 0; cell < 9; cell++) {
            total += distance(cell, GOAL.indexOf(board.get(cell)));
        }
        return total;
    }

    public static void main(String[] args) {
        List<Integer> start = new Scanner(System.in).next().chars().map(c -> c - '0').boxed().toList();
        Set<List<Integer>> closed = new HashSet<>();
        Queue<Entry> open = new PriorityQueue<>((a, b) -> a.priority() - b.priority());
        open.add(new Entry(start, 0, heuristic(start)));
        while (true) {
            Entry entry = open.remove();
            if (entry.board().equals(GOAL)) {
                System.out.println(entry.moves());
                break;
            }
            if (!closed.add(entry.board())) continue;
            int blank = entry.board().indexOf(0);
            for (int cell = 0; cell < 9; cell++) {
                if (distance(blank, cell) != 1) continue;
                List<Integer> next = new ArrayList<>(entry.board());
                Collections.swap(next, blank, cell);
                int moves = entry.moves() + 1;
                if (!closed.contains(next)) {
                    open.add(new Entry(next, moves, moves + heuristic(next)));
                }
            }
        }
    }
}
