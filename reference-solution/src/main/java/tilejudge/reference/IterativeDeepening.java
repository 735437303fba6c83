package tilejudge.reference;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Depth-first search to depth 0, then 1, then 2, until one finds the goal. It keeps only the
 * current path, and pays by meeting the same boards again and again: time grows about 1.7 times
 * with each move on 3x3, and 2.1 times on 4x4.
 */
final class IterativeDeepening implements Solver {
  @Override
  public List<Board> search(Board start, Board goal, Effort effort) {
    Deque<Board> path = new ArrayDeque<>();
    int limit = 0;
    while (!descend(start, -1, limit, goal, path, effort)) {
      limit++;
    }
    return List.copyOf(path);
  }

  /** Fills the path, from its end, on the way back from the goal. */
  private static boolean descend(
      Board board, int cameFrom, int movesLeft, Board goal, Deque<Board> path, Effort effort) {
    boolean found = board.equals(goal);
    if (!found && movesLeft > 0) {
      effort.expand();
      for (Board next : board.neighbours()) {
        if (!found && next.blank() != cameFrom) {
          found = descend(next, board.blank(), movesLeft - 1, goal, path, effort);
        }
      }
    }
    if (found) {
      path.addFirst(board);
    }
    return found;
  }
}
