package tilejudge.reference;

import java.util.List;
import java.util.Optional;

/** A way to find a shortest solution. Safe to share between threads. */
public interface Solver {
  /** Does now what the first search for this goal would do once, so that it can be timed apart. */
  default void prepare(Board goal) {}

  /**
   * The boards of a shortest solution, from the start to the goal inclusive. The start must be able
   * to reach the goal.
   *
   * @throws Effort.Exhausted if the search passes the effort's budget
   */
  List<Board> search(Board start, Board goal, Effort effort);

  /**
   * A shortest solution, or empty if parity shows that there is none. Afterwards the effort tells
   * how many nodes were expanded.
   *
   * @throws Effort.Exhausted if the search passes the effort's budget
   */
  default Optional<List<Board>> solve(Board start, Board goal, Effort effort) {
    return start.canReach(goal) ? Optional.of(search(start, goal, effort)) : Optional.empty();
  }
}
