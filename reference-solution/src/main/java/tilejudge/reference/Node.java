package tilejudge.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A board that a search has reached, and how it got there. */
record Node(Board board, int moves, @Nullable Node parent) {
  static Node root(Board board) {
    return new Node(board, 0, null);
  }

  Node child(Board next) {
    return new Node(next, moves + 1, this);
  }

  /** The boards from the root to this one, in a new list. */
  List<Board> path() {
    List<Board> path = new ArrayList<>();
    for (Node node = this; node != null; node = node.parent) {
      path.add(node.board);
    }
    Collections.reverse(path);
    return path;
  }
}
