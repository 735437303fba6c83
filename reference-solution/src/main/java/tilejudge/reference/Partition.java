package tilejudge.reference;

import java.util.ArrayList;
import java.util.List;

/**
 * A split of a goal's tiles into three patterns, ready for look-ups. Each pattern is first turned
 * or mirrored into a standard position, so that patterns of the same shape share one table.
 */
final class Partition {
  static final int PATTERNS = 3;

  /** On 4x4: the top row, and the left and right halves of the rest. */
  private static final int[] REGIONS_4X4 = {0x000f, 0x3330, 0xccc0};

  private static final int MOST_TILES = 6;

  private static final int FLIP_ROWS = 1;
  private static final int FLIP_COLUMNS = 2;
  private static final int TRANSPOSE = 4;

  /** By pattern. */
  final byte[][] tables = new byte[PATTERNS][];

  /** By tile. */
  final int[] patternOf = new int[Board.MOST_CELLS];

  /** At {@code 16 * tile + cell}: what the tile adds to its pattern's index when in that cell. */
  final int[] weights = new int[Board.MOST_CELLS * Board.MOST_CELLS];

  private final Board goal;

  private Partition(Board goal, int[] regions, int symmetry, PatternTables source) {
    this.goal = goal;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      add(pattern, image(regions[pattern], symmetry) & ~(1 << goal.blank()), source);
    }
  }

  /**
   * Two partitions, one the reflection of the other. On 4x4 both put the row or column that is a
   * region of its own on the blank's side, so a goal with the blank in a corner is split 6-6-3.
   */
  static List<Partition> pairFor(Board goal, PatternTables source) {
    boolean square = goal.rows() == goal.columns();
    int[] regions = square && goal.rows() == 4 ? REGIONS_4X4 : slices(goal);
    int towardsBlank =
        (2 * (goal.blank() / goal.columns()) >= goal.rows() ? FLIP_ROWS : 0)
            | (2 * (goal.blank() % goal.columns()) >= goal.columns() ? FLIP_COLUMNS : 0);
    int reflection = square ? TRANSPOSE : FLIP_ROWS | FLIP_COLUMNS;
    List<Partition> pair = new ArrayList<>();
    pair.add(new Partition(goal, regions, towardsBlank, source));
    pair.add(new Partition(goal, regions, towardsBlank ^ reflection, source));
    return pair;
  }

  /** For other shapes: runs of cells, taken across the board's short side. */
  private static int[] slices(Board goal) {
    int[] regions = new int[PATTERNS];
    int size = Math.min(MOST_TILES, (goal.cells() + 1) / 2);
    for (int i = 0; i < goal.cells(); i++) {
      int cell =
          goal.rows() >= goal.columns() ? i : i % goal.rows() * goal.columns() + i / goal.rows();
      regions[(goal.cells() - 1 - i) / size] |= 1 << cell;
    }
    return regions;
  }

  private void add(int number, int homes, PatternTables source) {
    int standard = 0;
    for (int symmetry = 1; symmetry < (goal.rows() == goal.columns() ? 8 : 4); symmetry++) {
      standard = image(homes, symmetry) < image(homes, standard) ? symmetry : standard;
    }
    Pattern pattern = new Pattern(goal.rows(), goal.columns(), image(homes, standard));
    tables[number] = source.of(pattern);
    for (int rest = homes; rest != 0; rest &= rest - 1) {
      int home = Integer.numberOfTrailingZeros(rest);
      int tile = goal.tileAt(home);
      patternOf[tile] = number;
      for (int cell = 0; cell < goal.cells(); cell++) {
        weights[16 * tile + cell] = map(cell, standard) << pattern.shiftOf(map(home, standard));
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

  /** Each pattern's index on this board. */
  int[] indexes(Board board) {
    int[] indexes = new int[PATTERNS];
    for (int cell = 0; cell < board.cells(); cell++) {
      indexes[patternOf[board.tileAt(cell)]] += weights[16 * board.tileAt(cell) + cell];
    }
    return indexes;
  }

  /** The fewest moves that the patterns need between them. */
  int estimate(int[] indexes) {
    int sum = 0;
    for (int pattern = 0; pattern < PATTERNS; pattern++) {
      sum += tables[pattern][indexes[pattern]];
    }
    return sum;
  }
}
