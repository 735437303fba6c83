package tilejudge.reference;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/** The boards that a search has met. */
interface VisitedSet {
  /** Adds the board, and tells whether it is new. */
  boolean add(Board board);

  /** The library's hash set: the least code, and an object or two for each board. */
  static VisitedSet library() {
    Set<Board> boards = new HashSet<>();
    return boards::add;
  }

  /** One bit for each Cantor rank: no collisions, and 45 KB for 3x3, but 2.6 TB for 4x4. */
  static VisitedSet ranked(Board anyBoard) {
    if (anyBoard.arrangements() > Integer.MAX_VALUE) {
      throw new Effort.Exhausted("too many ranks");
    }
    BitSet ranks = new BitSet((int) anyBoard.arrangements());
    return board -> {
      int rank = (int) board.rank();
      boolean isNew = !ranks.get(rank);
      ranks.set(rank);
      return isNew;
    };
  }
}
