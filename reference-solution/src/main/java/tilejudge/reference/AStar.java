package tilejudge.reference;

import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Function;

/**
 * A*: always expands the board with the least moves made plus moves estimated. It keeps every board
 * that it meets, and the better the heuristic, the fewer those are.
 *
 * <p>A board is closed when it is taken from the queue, not when it is put in: until then a shorter
 * way to it may still turn up.
 */
final class AStar implements Solver {
  private final Function<Board, Heuristic> heuristicFor;

  AStar(Function<Board, Heuristic> heuristicFor) {
    this.heuristicFor = heuristicFor;
  }

  @Override
  public List<Board> search(Board start, Board goal, Effort effort) {
    Heuristic heuristic = heuristicFor.apply(goal);
    PriorityQueue<Open> open = new PriorityQueue<>();
    Set<Board> closed = new HashSet<>();
    Open best = new Open(Node.root(start), heuristic.estimate(start));
    while (!best.node.board().equals(goal)) {
      Board board = best.node.board();
      if (closed.add(board)) {
        effort.expandKeeping(closed.size() + open.size());
        for (Board next : board.neighbours()) {
          if (!closed.contains(next)) {
            open.add(new Open(best.node.child(next), heuristic.after(board, best.estimate, next)));
          }
        }
      }
      best = open.remove();
    }
    return best.node.path();
  }

  /** Of two with the same total, the one nearer the goal comes first. */
  private record Open(Node node, int estimate) implements Comparable<Open> {
    @Override
    public int compareTo(Open other) {
      int order = Integer.compare(node.moves() + estimate, other.node.moves() + other.estimate);
      return order != 0 ? order : Integer.compare(estimate, other.estimate);
    }
  }
}
