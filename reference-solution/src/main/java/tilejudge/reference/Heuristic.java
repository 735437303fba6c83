package tilejudge.reference;

/**
 * An estimate of the moves from a board to one goal. Each of these is 0 at the goal and changes by
 * at most 1 with a move, so it is never too high. None counts the blank: it is not a tile, and
 * counting it would make one move worth 2.
 */
interface Heuristic {
  int estimate(Board board);

  /** The estimate for {@code next}, which is one move from a board whose estimate is known. */
  default int after(Board board, int estimate, Board next) {
    return estimate(next);
  }

  /** How many tiles are not in their place. */
  static Heuristic misplacedTiles(Board goal) {
    return board -> {
      int misplaced = 0;
      for (int cell = 0; cell < board.cells(); cell++) {
        misplaced += cell != board.blank() && board.tileAt(cell) != goal.tileAt(cell) ? 1 : 0;
      }
      return misplaced;
    };
  }

  /**
   * The pairs of tiles that read in the other order than in the goal, divided by the most that one
   * move can mend. A tile that moves up or down passes one tile fewer than there are columns, so on
   * 3x3 the count is halved.
   */
  static Heuristic inversions(Board goal) {
    int[] home = new int[goal.cells()];
    for (int cell = 0; cell < home.length; cell++) {
      home[goal.tileAt(cell)] = cell;
    }
    return board -> {
      int inversions = 0;
      int homesPassed = 0;
      for (int cell = 0; cell < board.cells(); cell++) {
        if (cell != board.blank()) {
          inversions += Integer.bitCount(homesPassed >> home[board.tileAt(cell)]);
          homesPassed |= 1 << home[board.tileAt(cell)];
        }
      }
      return (inversions + goal.columns() - 2) / (goal.columns() - 1);
    };
  }
}
