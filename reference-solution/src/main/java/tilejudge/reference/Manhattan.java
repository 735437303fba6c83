package tilejudge.reference;

/** The sum, over the tiles, of the rows and columns between each and its place in the goal. */
final class Manhattan implements Heuristic {
  /** By tile, then by the cell that it is in. The blank's are 0. */
  private final int[][] steps;

  Manhattan(Board goal) {
    steps = new int[goal.cells()][goal.cells()];
    for (int tile = 1; tile < goal.cells(); tile++) {
      int home = goal.cellOf(tile);
      for (int cell = 0; cell < goal.cells(); cell++) {
        steps[tile][cell] = goal.stepsBetween(cell, home);
      }
    }
  }

  @Override
  public int estimate(Board board) {
    int sum = 0;
    for (int cell = 0; cell < board.cells(); cell++) {
      sum += steps[board.tileAt(cell)][cell];
    }
    return sum;
  }

  /** Only the tile that moved has changed its distance. */
  @Override
  public int after(Board board, int estimate, Board next) {
    int[] ofTile = steps[board.tileAt(next.blank())];
    return estimate - ofTile[next.blank()] + ofTile[board.blank()];
  }
}
