package tilejudge.reference;

import java.util.Arrays;

/**
 * Numbers the outlines of so many tiles on a board. An outline is the set of cells that the tiles
 * fill, with the region of free cells that the blank is in. Sets of cells are bit masks.
 */
final class Outlines {
  final int tiles;

  private final int columns;
  private final int allCells;
  private int leftColumn;
  private int darkCells;

  /** At {@code 16 * filled + blank}. */
  private final char[] numbers;

  /** By number: the filled cells, and above them the blank's region. */
  private int[] outlines = new int[64];

  private int count;

  Outlines(int rows, int columns, int tiles) {
    this.tiles = tiles;
    this.columns = columns;
    allCells = (1 << (rows * columns)) - 1;
    for (int cell = 0; cell < rows * columns; cell++) {
      leftColumn |= cell % columns == 0 ? 1 << cell : 0;
      darkCells |= ((cell / columns + cell % columns) % 2) << cell;
    }
    numbers = new char[16 * (allCells + 1)];
    for (int filled = 0; filled <= allCells; filled++) {
      if (Integer.bitCount(filled) == tiles) {
        addRegions(filled);
      }
    }
  }

  private void addRegions(int filled) {
    for (int free = allCells & ~filled; free != 0; count++) {
      int region = regionOf(filled, Integer.numberOfTrailingZeros(free));
      for (int rest = region; rest != 0; rest &= rest - 1) {
        numbers[16 * filled + Integer.numberOfTrailingZeros(rest)] = (char) count;
      }
      outlines = count < outlines.length ? outlines : Arrays.copyOf(outlines, 2 * count);
      outlines[count] = filled | region << 16;
      free &= ~region;
    }
  }

  int count() {
    return count;
  }

  int numberOf(int filled, int blank) {
    return numbers[16 * filled + blank];
  }

  int filled(int number) {
    return outlines[number] & 0xffff;
  }

  /** Each move from an outline as {@code 16 * from + to}, where a tile goes from and to. */
  int[] moves(int number) {
    int[] moves = new int[4 * tiles];
    int found = 0;
    for (int rest = filled(number); rest != 0; rest &= rest - 1) {
      int from = Integer.numberOfTrailingZeros(rest);
      for (int to = around(1 << from) & (outlines[number] >>> 16); to != 0; to &= to - 1) {
        moves[found++] = 16 * from + Integer.numberOfTrailingZeros(to);
      }
    }
    return Arrays.copyOf(moves, found);
  }

  /**
   * The parity of the number of moves between two sets of filled cells: each move takes a tile to
   * the other colour of a chessboard.
   */
  int parityBetween(int filled, int other) {
    return Integer.bitCount((filled ^ other) & darkCells) % 2;
  }

  private int regionOf(int filled, int cell) {
    int before;
    int region = 1 << cell;
    do {
      before = region;
      region |= around(region) & ~filled;
    } while (region != before);
    return region;
  }

  private int around(int cells) {
    int sideways = ((cells & ~leftColumn) >> 1) | ((cells << 1) & ~leftColumn);
    return allCells & (sideways | (cells >> columns) | (cells << columns));
  }
}
