package tilejudge.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Breadth-first search from both ends, a whole layer at a time, until the two meet. Each goes half
 * the way, so together they meet about the square root of the boards that one search would.
 *
 * <p>The first meeting is on a shortest path. Before it the two sides, of depths a and b, share no
 * board, so every path is longer than a + b; and the meeting gives one of a + b + 1.
 */
final class Bidirectional implements Solver {
  @Override
  public List<Board> search(Board start, Board goal, Effort effort) {
    if (start.equals(goal)) {
      return List.of(start);
    }
    Side forward = new Side(start);
    Side backward = new Side(goal);
    while (true) {
      Side side = forward.layer.size() <= backward.layer.size() ? forward : backward;
      Side other = side == forward ? backward : forward;
      List<Node> nextLayer = new ArrayList<>();
      for (Node node : side.layer) {
        effort.expandKeeping(forward.reached.size() + backward.reached.size());
        for (Board board : node.board().neighbours()) {
          Node meeting = other.reached.get(board);
          if (meeting != null) {
            return side == forward ? join(node, meeting) : join(meeting, node);
          }
          Node next = node.child(board);
          if (side.reached.putIfAbsent(board, next) == null) {
            nextLayer.add(next);
          }
        }
      }
      side.layer = nextLayer;
    }
  }

  private static List<Board> join(Node fromStart, Node fromGoal) {
    List<Board> path = fromStart.path();
    List<Board> rest = fromGoal.path();
    Collections.reverse(rest);
    path.addAll(rest);
    return path;
  }

  private static final class Side {
    final Map<Board, Node> reached = new HashMap<>();
    List<Node> layer;

    Side(Board end) {
      layer = List.of(Node.root(end));
      reached.put(end, layer.get(0));
    }
  }
}
