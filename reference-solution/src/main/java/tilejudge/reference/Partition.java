package tilejudge.reference;

import java.util.Arrays;
import java.util.List;

/**
 * A split of a goal's tiles into patterns, ready for look-ups: the two halves of the board, less
 * the blank, and on 4x4 less a tile that is left on its own, since a pattern holds seven. Each
 * pattern is turned or mirrored into a standard position, so that those of one shape share a table.
 * With the blank first, a partition and its reflection are:
 *
 * <pre>
 * . a a a      . a b c
 * a a a a      a a b b
 * b b b b      a a b b
 * c b b b      a a b b
 * </pre>
 */
final class Partition {
  private static final int PATTERNS = 3;
  private static final int FLIP_ROWS = 1;
  private static final int FLIP_COLUMNS = 2;
  private static final int TRANSPOSE = 4;

  /** The far corner on the blank's side. Of the four choices this one leaves the fewest nodes. */
  private static final int LONE_CELL = 12;

  private final Board goal;
  private final PatternTable[] tables = new PatternTable[PATTERNS];

  /** By tile. */
  private final int[] patternOf = new int[Board.MOST_CELLS];

  /** At {@code 16 * pattern + cell}: where the cell lies in the pattern's standard position. */
  private final int[] standardCells = new int[PATTERNS * Board.MOST_CELLS];

  private Partition(Board goal, int symmetry, PatternTables source) {
    this.goal = goal;
    int near = image(firstHalf(), symmetry);
    int far = ((1 << goal.cells()) - 1) & ~near;
    int alone = goal.cells() < Board.MOST_CELLS ? 0 : image(1 << LONE_CELL, symmetry);
    add(0, near & ~(1 << goal.blank()), source);
    add(1, far & ~alone, source);
    add(2, alone, source);
  }

  /** Two partitions, one the reflection of the other. Both have the blank in the first half. */
  static List<Partition> pairFor(Board goal, PatternTables source) {
    int towardsBlank =
        (2 * (goal.blank() / goal.columns()) >= goal.rows() ? FLIP_ROWS : 0)
            | (2 * (goal.blank() % goal.columns()) >= goal.columns() ? FLIP_COLUMNS : 0);
    int reflection = goal.rows() == goal.columns() ? TRANSPOSE : 0;
    return List.of(
        new Partition(goal, towardsBlank, source),
        new Partition(goal, towardsBlank | reflection, source));
  }

  /** Cut across the board's short side. */
  private int firstHalf() {
    int half = 0;
    for (int i = 0; i < (goal.cells() + 1) / 2; i++) {
      boolean tall = goal.rows() >= goal.columns();
      half |= 1 << (tall ? i : i % goal.rows() * goal.columns() + i / goal.rows());
    }
    return half;
  }

  private void add(int pattern, int homes, PatternTables source) {
    int standard = 0;
    for (int symmetry = 1; symmetry < (goal.rows() == goal.columns() ? 8 : 4); symmetry++) {
      standard = image(homes, symmetry) < image(homes, standard) ? symmetry : standard;
    }
    tables[pattern] =
        source.of(goal.rows(), goal.columns(), image(homes, standard), map(goal.blank(), standard));
    for (int cell = 0; cell < goal.cells(); cell++) {
      standardCells[16 * pattern + cell] = map(cell, standard);
      if ((homes >> cell & 1) != 0) {
        patternOf[goal.tileAt(cell)] = pattern;
      }
    }
  }

  private int image(int cells, int symmetry) {
    int image = 0;
    for (int rest = cells; rest != 0; rest &= rest - 1) {
      image |= 1 << map(Integer.numberOfTrailingZeros(rest), symmetry);
    }
    return image;
  }

  private int map(int cell, int symmetry) {
    boolean transposed = (symmetry & TRANSPOSE) != 0;
    int row = transposed ? cell % goal.columns() : cell / goal.columns();
    int column = transposed ? cell / goal.columns() : cell % goal.columns();
    return ((symmetry & FLIP_ROWS) == 0 ? row : goal.rows() - 1 - row) * goal.columns()
        + ((symmetry & FLIP_COLUMNS) == 0 ? column : goal.columns() - 1 - column);
  }

  int patternOf(int tile) {
    return patternOf[tile];
  }

  /** Each pattern's {@linkplain PatternTable state} on this board. */
  long[] states(Board board) {
    long[] states = new long[PATTERNS];
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      int[] homeOf = new int[board.cells()];
      Arrays.fill(homeOf, -1);
      for (int tile = 1; tile < board.cells(); tile++) {
        if (patternOf[tile] == pattern) {
          homeOf[standard(pattern, board.cellOf(tile))] = standard(pattern, goal.cellOf(tile));
        }
      }
      states[pattern] = tables[pattern].stateOf(homeOf, standard(pattern, board.blank()));
    }
    return states;
  }

  /** A pattern's state after one of its tiles moves. */
  long move(int pattern, long state, int from, int to) {
    return tables[pattern].move(state, standard(pattern, from), standard(pattern, to));
  }

  private int standard(int pattern, int cell) {
    return standardCells[16 * pattern + cell];
  }
}
