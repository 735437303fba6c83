package tilejudge.reference;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Function;

/**
 * Breadth-first search. The queue holds boards in order of distance from the start, so the first
 * way to the goal is a shortest one. Time and memory grow with the number of boards nearer than the
 * goal: up to 181,440 on 3x3, and about twice as many with each move on 4x4.
 */
final class BreadthFirst implements Solver {
  private final Function<Board, VisitedSet> emptySetFor;

  BreadthFirst(Function<Board, VisitedSet> emptySetFor) {
    this.emptySetFor = emptySetFor;
  }

  @Override
  public List<Board> search(Board start, Board goal, Effort effort) {
    VisitedSet visited = emptySetFor.apply(start);
    visited.add(start);
    Queue<Node> queue = new ArrayDeque<>();
    int kept = 1;
    Node node = Node.root(start);
    while (!node.board().equals(goal)) {
      effort.expandKeeping(kept);
      for (Board next : node.board().neighbours()) {
        if (visited.add(next)) {
          queue.add(node.child(next));
          kept++;
        }
      }
      node = queue.remove();
    }
    return node.path();
  }
}
