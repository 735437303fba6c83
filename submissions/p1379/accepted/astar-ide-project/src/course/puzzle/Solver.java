package course.puzzle;

import course.puzzle.model.Board;
import course.puzzle.model.Direction;
import java.util.*;

public class Solver {
    private record Entry(Board board, int moves, int estimate) {}

    private final Map<Board, Integer> best = new HashMap<>();
    private final Queue<Entry> open = new PriorityQueue<>(Comparator.comparingInt(Entry::estimate));

    public int solve(Board start) {
        offer(start, 0);
        while (!open.isEmpty()) {
            Entry entry = open.poll();
            if (entry.board().equals(Board.GOAL)) {
                return entry.moves();
            }
            for (Direction direction : Direction.values()) {
                entry.board().move(direction).ifPresent(next -> offer(next, entry.moves() + 1));
            }
        }
        throw new IllegalArgumentException("no solution");
    }

    private void offer(Board board, int moves) {
        if (moves < best.getOrDefault(board, Integer.MAX_VALUE)) {
            best.put(board, moves);
            open.add(new Entry(board, moves, moves + board.manhattan()));
        }
    }
}
