package tilejudge.reference;

/**
 * Some tiles of a board, named by their cells in the goal.
 *
 * @param homes bit {@code c} is set if the tile that belongs in cell {@code c} is one of them
 */
record Pattern(int rows, int columns, int homes) {
  int tiles() {
    return Integer.bitCount(homes);
  }

  /** The size of the pattern's table: an index holds each tile's cell in four bits. */
  int indexes() {
    return 1 << (4 * tiles());
  }

  /** How many of the indexes put no two tiles in one cell. */
  long placements() {
    long count = 1;
    for (int placed = 0; placed < tiles(); placed++) {
      count *= rows * columns - placed;
    }
    return count;
  }

  /** Where in an index the cell of the tile with this home is. */
  int shiftOf(int home) {
    return 4 * Integer.bitCount(homes & ((1 << home) - 1));
  }
}
