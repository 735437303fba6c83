package tilejudge.reference;

/**
 * A pattern database: wherever a pattern's tiles and the blank are, the fewest moves of those tiles
 * that bring them home. The other tiles are alike and move for nothing, so the tables of patterns
 * that share no tile can be added.
 *
 * <p>Because the table knows the blank's region, a move changes the distance by exactly 1. So one
 * bit of it, the bit worth 2, is enough to tell up from down, and is all that is stored.
 *
 * <p>A state is a {@code long}: the filled cells in 16 bits, the order in 24, then the distance.
 */
final class PatternTable {
  private static final int ORDER_SHIFT = 16;
  private static final int DISTANCE_SHIFT = ORDER_SHIFT + TileOrder.BITS;

  private final Outlines outlines;
  private final int homes;
  private final int width;
  private final long[] bits;

  PatternTable(Pattern pattern, long[] bits) {
    this.outlines = pattern.outlines();
    this.homes = pattern.homes();
    this.width = pattern.wordsPerOutline();
    this.bits = bits;
  }

  static int distanceOf(long state) {
    return (int) (state >> DISTANCE_SHIFT);
  }

  /** The state after one of the pattern's tiles moves. */
  long move(long state, int from, int to) {
    int filled = (int) state & 0xffff;
    int nextFilled = filled ^ (1 << from) ^ (1 << to);
    int order =
        TileOrder.move(
            (int) (state >> ORDER_SHIFT) & ((1 << TileOrder.BITS) - 1),
            Pattern.placeOf(filled, from),
            Pattern.placeOf(nextFilled, to));
    int up = distanceOf(state) + 1;
    int distance = up - ((up ^ twosBit(nextFilled, order, from)) & 2);
    return pack(nextFilled, order, distance);
  }

  /**
   * The state of a position. Its distance is found by walking downhill to the goal.
   *
   * @param homeOf for each cell, the home of the pattern's tile in it, or -1
   */
  long stateOf(int[] homeOf, int blank) {
    int filled = 0;
    int order = TileOrder.RISING & ((1 << (3 * (TileOrder.LENGTH - outlines.tiles))) - 1);
    for (int cell = homeOf.length - 1; cell >= 0; cell--) {
      if (homeOf[cell] >= 0) {
        filled |= 1 << cell;
        order |= Pattern.placeOf(homes, homeOf[cell]) << (3 * Pattern.placeOf(filled, cell));
      }
    }
    int modulo4 = twosBit(filled, order, blank) + outlines.parityBetween(filled, homes);
    return pack(filled, order, stepsDown(pack(filled, order, modulo4), blank));
  }

  /** Needs the state's distance to be right only modulo 4. */
  private int stepsDown(long state, int blank) {
    for (int move : outlines.moves(outlines.numberOf((int) state & 0xffff, blank))) {
      long next = move(state, move / 16, move % 16);
      if (distanceOf(next) < distanceOf(state)) {
        return 1 + stepsDown(next, move / 16);
      }
    }
    return 0;
  }

  private int twosBit(int filled, int order, int blank) {
    int rank = TileOrder.rank(order);
    return 2 * ((int) (bits[outlines.numberOf(filled, blank) * width + (rank >> 6)] >>> rank) & 1);
  }

  private static long pack(int filled, int order, int distance) {
    return filled | (long) order << ORDER_SHIFT | (long) distance << DISTANCE_SHIFT;
  }
}
