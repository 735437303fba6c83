package tilejudge.reference;

import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Builds a {@link PatternTable}'s bits by breadth-first search from the goal.
 *
 * <p>A layer is a bit set of orders for each outline, and each outline gathers its next layer from
 * its neighbours' last. A move that keeps the order copies 64 states at a time, and any other works
 * within a few hundred bytes. Neighbours differ in parity, so nothing that a step writes is read in
 * that step, and all cores share it without locks.
 */
final class PatternBuilder {
  private final Pattern pattern;
  private final Outlines outlines;
  private final int width;
  private final long[] layer;
  private final long[] seen;
  private final long[] table;

  /**
   * By the place that a tile leaves, the place that it takes, and the rank before: the rank after.
   */
  private final char[][][] ranksAfter = new char[TileOrder.LENGTH][TileOrder.LENGTH][];

  private PatternBuilder(Pattern pattern) {
    this.pattern = pattern;
    outlines = pattern.outlines();
    width = pattern.wordsPerOutline();
    layer = new long[pattern.words()];
    seen = new long[pattern.words()];
    table = new long[pattern.words()];
    int[] orders = IntStream.range(0, pattern.orders()).map(TileOrder::withRank).toArray();
    for (int from = TileOrder.LENGTH - outlines.tiles; from < TileOrder.LENGTH; from++) {
      for (int to = TileOrder.LENGTH - outlines.tiles; to < TileOrder.LENGTH; to++) {
        ranksAfter[from][to] = new char[orders.length];
        for (int rank = 0; rank < orders.length; rank++) {
          ranksAfter[from][to][rank] =
              (char) TileOrder.rank(TileOrder.move(orders[rank], from, to));
        }
      }
    }
  }

  /** {@code progress} is told how many states each layer holds. */
  static long[] build(Pattern pattern, LongConsumer progress) {
    return new PatternBuilder(pattern).search(progress);
  }

  private long[] search(LongConsumer progress) {
    layer[pattern.goal() * width] = 1;
    seen[pattern.goal() * width] = 1;
    long found = 1;
    for (int depth = 1; found > 0; depth++) {
      progress.accept(found);
      found = step(depth);
    }
    return table;
  }

  private long step(int depth) {
    return IntStream.range(0, outlines.count())
        .parallel()
        .filter(each -> outlines.parityBetween(outlines.filled(each), pattern.homes()) == depth % 2)
        .mapToLong(each -> record(each, gather(each), depth))
        .sum();
  }

  /** The orders in this outline that are one move from the last layer. */
  private long[] gather(int outline) {
    long[] reached = new long[width];
    int filled = outlines.filled(outline);
    for (int move : outlines.moves(outline)) {
      int before = filled ^ (1 << (move / 16)) ^ (1 << (move % 16));
      int source = outlines.numberOf(before, move / 16) * width;
      int fromPlace = Pattern.placeOf(before, move % 16);
      int toPlace = Pattern.placeOf(filled, move / 16);
      if (fromPlace == toPlace) {
        for (int word = 0; word < width; word++) {
          reached[word] |= layer[source + word];
        }
      } else {
        addReordered(source, ranksAfter[fromPlace][toPlace], reached);
      }
    }
    return reached;
  }

  private void addReordered(int source, char[] rankAfter, long[] reached) {
    for (int word = 0; word < width; word++) {
      for (long rest = layer[source + word]; rest != 0; rest &= rest - 1) {
        int rank = rankAfter[64 * word + Long.numberOfTrailingZeros(rest)];
        reached[rank >> 6] |= 1L << (rank & 63);
      }
    }
  }

  /** Makes the new ones the outline's layer, and tells how many they are. */
  private int record(int outline, long[] reached, int depth) {
    int found = 0;
    for (int word = 0, at = outline * width; word < width; word++, at++) {
      layer[at] = reached[word] & ~seen[at];
      seen[at] |= layer[at];
      table[at] |= (depth & 2) == 0 ? 0 : layer[at];
      found += Long.bitCount(layer[at]);
    }
    return found;
  }
}
