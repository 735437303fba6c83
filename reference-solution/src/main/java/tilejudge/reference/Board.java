package tilejudge.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;

/**
 * An arrangement of tiles. Cells are numbered row by row from 0, and tile 0 is the blank. What is
 * not a board throws an {@link IllegalArgumentException} whose message is fit for the user.
 */
public final class Board {
  /** As many cells as fit in a {@code long} at four bits each. */
  public static final int MOST_CELLS = 16;

  private final byte rows;
  private final byte columns;
  private final byte blank;
  private final long packed;

  Board(int rows, int columns, int blank, long packed) {
    this.rows = (byte) rows;
    this.columns = (byte) columns;
    this.blank = (byte) blank;
    this.packed = packed;
  }

  /** The board with these tiles, row by row. */
  public static Board of(int rows, int columns, int... tiles) {
    requireShape(rows, columns);
    if (tiles.length != rows * columns) {
      throw new IllegalArgumentException(
          "a %dx%d board has %d cells, not %d: %s"
              .formatted(
                  rows, columns, rows * columns, tiles.length, misfit(tiles, rows * columns)));
    }
    long packed = 0;
    int seen = 0;
    int blank = 0;
    for (int cell = 0; cell < tiles.length; cell++) {
      int tile = tiles[cell];
      if (tile < 0 || tile >= tiles.length || (seen >> tile & 1) != 0) {
        throw new IllegalArgumentException(misfit(tiles, tiles.length));
      }
      seen |= 1 << tile;
      packed |= (long) tile << (4 * cell);
      blank = tile == 0 ? cell : blank;
    }
    return new Board(rows, columns, blank, packed);
  }

  /** The board with these tiles, row by row. */
  public static Board of(int rows, int columns, List<Integer> tiles) {
    int[] array = new int[tiles.size()];
    for (int cell = 0; cell < array.length; cell++) {
      array[cell] = tiles.get(cell);
    }
    return of(rows, columns, array);
  }

  /** The tiles in rising order, then the blank. */
  public static Board ordered(int rows, int columns) {
    requireShape(rows, columns);
    int[] tiles = new int[rows * columns];
    for (int cell = 0; cell < tiles.length - 1; cell++) {
      tiles[cell] = cell + 1;
    }
    return of(rows, columns, tiles);
  }

  /** Reads a square board, whose size follows from the number of tiles. */
  public static Board parse(String text) {
    int[] tiles = TileText.read(text, 1);
    int side = tiles.length > 12 ? 4 : tiles.length > 5 ? 3 : 2;
    return of(side, side, tiles);
  }

  /**
   * Reads tiles as people type them: {@code 283104765}, {@code 283 104 765}, or numbers split by
   * white space, commas or slashes, with {@code 0}, {@code x} or {@code _} for the blank.
   */
  public static Board parse(int rows, int columns, String text) {
    return of(rows, columns, TileText.read(text, 1));
  }

  /** The tiles of several boards that are typed one after another, unchecked. */
  public static List<Integer> tilesIn(String text, int boards) {
    return Arrays.stream(TileText.read(text, boards)).boxed().toList();
  }

  static void requireShape(int rows, int columns) {
    if (rows < 2 || columns < 2 || (long) rows * columns > MOST_CELLS) {
      throw new IllegalArgumentException(
          "a board needs at least 2 rows and 2 columns and at most %d cells, not %dx%d"
              .formatted(MOST_CELLS, rows, columns));
    }
  }

  /** Names the first tile that should not be there and the first that is missing. */
  private static String misfit(int[] tiles, int cells) {
    List<String> faults = new ArrayList<>();
    int seen = 0;
    for (int tile : tiles) {
      boolean exists = tile >= 0 && tile < cells;
      if (faults.isEmpty() && !exists) {
        faults.add("there is no tile " + tile + " (the tiles are 1 to " + (cells - 1) + ")");
      } else if (faults.isEmpty() && (seen >> tile & 1) != 0) {
        faults.add(nameOf(tile) + " is repeated");
      }
      seen |= exists ? 1 << tile : 0;
    }
    if (Integer.bitCount(seen) < cells) {
      faults.add(nameOf(Integer.numberOfTrailingZeros(~seen)) + " is missing");
    }
    return String.join(", and ", faults);
  }

  private static String nameOf(int tile) {
    return tile == 0 ? "the blank" : "tile " + tile;
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public int cells() {
    return rows * columns;
  }

  /** The cell that the blank is in. */
  public int blank() {
    return blank;
  }

  public int tileAt(int cell) {
    return (int) (packed >>> (4 * cell)) & 15;
  }

  public int cellOf(int tile) {
    for (int cell = 0; cell < cells(); cell++) {
      if (tileAt(cell) == tile) {
        return cell;
      }
    }
    throw new IllegalArgumentException("there is no tile " + tile);
  }

  /** Row by row. */
  public List<Integer> tiles() {
    Integer[] tiles = new Integer[cells()];
    for (int cell = 0; cell < tiles.length; cell++) {
      tiles[cell] = tileAt(cell);
    }
    return List.of(tiles);
  }

  /** Four bits a cell, with cell 0 lowest. */
  public long packed() {
    return packed;
  }

  /** The board after the blank changes places with the tile in any cell, adjacent or not. */
  public Board moveBlankTo(int cell) {
    if (cell < 0 || cell >= cells()) {
      throw new IllegalArgumentException("there is no cell " + cell);
    }
    long tile = tileAt(cell);
    return new Board(rows, columns, cell, packed - (tile << (4 * cell)) + (tile << (4 * blank)));
  }

  /** The boards one legal move away: the blank goes up, left, right, down. */
  public List<Board> neighbours() {
    List<Board> next = new ArrayList<>(4);
    if (blank >= columns) {
      next.add(moveBlankTo(blank - columns));
    }
    if (blank % columns > 0) {
      next.add(moveBlankTo(blank - 1));
    }
    if (blank % columns < columns - 1) {
      next.add(moveBlankTo(blank + 1));
    }
    if (blank + columns < cells()) {
      next.add(moveBlankTo(blank + columns));
    }
    return next;
  }

  /** How many rows and columns lie between two cells. */
  public int stepsBetween(int cell, int other) {
    return Math.abs(cell / columns - other / columns) + Math.abs(cell % columns - other % columns);
  }

  /**
   * 0 or 1, and no legal move changes it. A move swaps two cells, which flips the parity of the
   * permutation, and takes the blank to the other colour of a chessboard.
   */
  public int parity() {
    int flips = blank / columns + blank % columns;
    int seen = 0;
    for (int cell = 0; cell < cells(); cell++) {
      flips += Integer.bitCount(seen >> tileAt(cell));
      seen |= 1 << tileAt(cell);
    }
    return flips & 1;
  }

  /** Whether legal moves lead from this board to the goal. */
  public boolean canReach(Board goal) {
    return hasShapeOf(goal) && parity() == goal.parity();
  }

  public boolean hasShapeOf(Board other) {
    return rows == other.rows && columns == other.columns;
  }

  /** This board with its first two tiles swapped, which puts it out of this one's reach. */
  public Board withOtherParity() {
    int first = blank == 0 ? 1 : 0;
    int second = blank <= 1 ? 2 : 1;
    return moveBlankTo(first).moveBlankTo(second).moveBlankTo(blank);
  }

  /**
   * This board with its tiles renamed in the way that turns {@code from} into {@code to}, which
   * must have their blanks in the same cell. The same moves then solve both.
   */
  public Board renamed(Board from, Board to) {
    long names = 0;
    for (int cell = 0; cell < cells(); cell++) {
      names |= (long) to.tileAt(cell) << (4 * from.tileAt(cell));
    }
    long tiles = 0;
    for (int cell = 0; cell < cells(); cell++) {
      tiles |= (names >>> (4 * tileAt(cell)) & 15) << (4 * cell);
    }
    return new Board(rows, columns, blank, tiles);
  }

  /** A board drawn evenly from all that can reach this one. */
  public Board shuffled(RandomGenerator random) {
    int[] tiles = new int[cells()];
    for (int tile = 1; tile < tiles.length; tile++) {
      int cell = random.nextInt(tile + 1);
      tiles[tile] = tiles[cell];
      tiles[cell] = tile;
    }
    Board board = of(rows, columns, tiles);
    return board.canReach(this) ? board : board.withOtherParity();
  }

  /**
   * The Cantor rank: how many arrangements of these tiles come before this one in dictionary order.
   */
  public long rank() {
    long rank = 0;
    int unused = (1 << cells()) - 1;
    for (int cell = 0; cell < cells(); cell++) {
      int bit = 1 << tileAt(cell);
      rank = rank * (cells() - cell) + Integer.bitCount(unused & (bit - 1));
      unused -= bit;
    }
    return rank;
  }

  /** How many ranks there are: the factorial of the number of cells. */
  public long arrangements() {
    long count = 1;
    for (int factor = 2; factor <= cells(); factor++) {
      count *= factor;
    }
    return count;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Board board && packed == board.packed && hasShapeOf(board);
  }

  @Override
  public int hashCode() {
    return (int) ((packed * 0x9E3779B97F4A7C15L) >>> 32);
  }

  /** The tiles as {@link #parse} reads them: joined if each is one digit, else spaced. */
  @Override
  public String toString() {
    StringJoiner text = new StringJoiner(cells() <= 10 ? "" : " ");
    for (int cell = 0; cell < cells(); cell++) {
      text.add(Integer.toString(tileAt(cell)));
    }
    return text.toString();
  }
}
