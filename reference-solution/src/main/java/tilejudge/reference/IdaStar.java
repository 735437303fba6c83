package tilejudge.reference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * IDA* with the Manhattan distance: iterative deepening that turns back as soon as the estimate
 * exceeds the moves left. It keeps only the current path. A 3x3 board takes a few thousand nodes,
 * and a random 4x4 board a few hundred million.
 */
public final class IdaStar implements Solver {
  @Override
  public List<Board> search(Board start, Board goal, Effort effort) {
    Search search = new Search(goal, effort);
    int estimate = search.manhattan.estimate(start);
    // Every move changes the distance by exactly 1, so a solution's length has the same parity.
    int bound = estimate;
    while (!search.descend(start, -1, estimate, bound)) {
      bound += 2;
    }
    search.path.addFirst(start);
    return List.copyOf(search.path);
  }

  private static final class Search {
    final Manhattan manhattan;
    final int[][] targets;
    final Effort effort;

    /** Filled from its end, on the way back from the goal. */
    final Deque<Board> path = new ArrayDeque<>();

    Search(Board goal, Effort effort) {
      this.manhattan = new Manhattan(goal);
      this.targets = MoveRule.standard(goal.rows(), goal.columns()).targets();
      this.effort = effort;
    }

    boolean descend(Board board, int cameFrom, int estimate, int movesLeft) {
      if (estimate == 0) {
        return true;
      }
      effort.expand();
      for (int cell : targets[board.blank()]) {
        if (cell != cameFrom) {
          Board next = board.moveBlankTo(cell);
          int nextEstimate = manhattan.after(board, estimate, next);
          if (nextEstimate < movesLeft
              && descend(next, board.blank(), nextEstimate, movesLeft - 1)) {
            path.addFirst(next);
            return true;
          }
        }
      }
      return false;
    }
  }
}
