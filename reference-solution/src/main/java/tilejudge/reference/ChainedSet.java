package tilejudge.reference;

import org.jspecify.annotations.Nullable;

/**
 * A hash table written out, with a linked list in each bucket. The hash only picks the bucket.
 * Different boards can share one, so the list keeps whole boards and compares them.
 */
final class ChainedSet implements VisitedSet {
  /** A prime, so that every tile has a say in the bucket. */
  private static final int BUCKETS = 1_000_003;

  private record Link(long tiles, @Nullable Link next) {}

  private final @Nullable Link[] buckets = new Link[BUCKETS];

  @Override
  public boolean add(Board board) {
    int bucket = Math.floorMod(board.packed(), BUCKETS);
    for (Link link = buckets[bucket]; link != null; link = link.next()) {
      if (link.tiles() == board.packed()) {
        return false;
      }
    }
    buckets[bucket] = new Link(board.packed(), buckets[bucket]);
    return true;
  }
}
