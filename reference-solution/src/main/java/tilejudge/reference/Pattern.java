package tilejudge.reference;

/**
 * Up to seven tiles of a board, named by their cells in the goal. Where they are is an {@linkplain
 * Outlines outline} and a {@link TileOrder}. The tiles take the order's last places and numbers, so
 * their ranks run from 0 without a gap.
 *
 * @param homes bit {@code c} is set if the tile that belongs in cell {@code c} is one of them
 * @param goal the number of the goal's outline
 */
record Pattern(Outlines outlines, int homes, int goal) {
  /** The place in the order of the tile in this cell. */
  static int placeOf(int filled, int cell) {
    return TileOrder.LENGTH - Integer.bitCount(filled >> cell);
  }

  int orders() {
    int count = 1;
    for (int factor = 2; factor <= outlines.tiles; factor++) {
      count *= factor;
    }
    return count;
  }

  /** How many {@code long}s hold a bit for each order. */
  int wordsPerOutline() {
    return (orders() + 63) / 64;
  }

  int words() {
    return outlines.count() * wordsPerOutline();
  }
}
