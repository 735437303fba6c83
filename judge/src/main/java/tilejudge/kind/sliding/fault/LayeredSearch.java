package tilejudge.kind.sliding.fault;

import java.util.Arrays;
import tilejudge.reference.Board;

/**
 * A breadth-first search that grows a layer at a time, on {@linkplain Board#packed packed} boards
 * of any size. It costs only as much as it has grown, which a table cannot.
 */
final class LayeredSearch {
  static final int ABSENT = -1;

  private final int[][] targets;

  /** The boards in the order found, with each one's blank cell and distance. */
  private long[] boards = new long[32];

  private byte[] blanks = new byte[32];
  private int[] distances = new int[32];

  /** An open-addressed table of one more than a position in {@code boards}; at most half full. */
  private int[] slots = new int[64];

  private int size;
  private int lastLayerStart;
  private int radius;

  /** Starts from one board; {@code targets} lists the cells that the blank may go to from each. */
  LayeredSearch(int[][] targets, long centre, int blank) {
    this.targets = targets;
    add(centre, blank);
  }

  static Board unpack(int rows, int columns, long packed) {
    int[] tiles = new int[rows * columns];
    Arrays.setAll(tiles, cell -> (int) (packed >>> (4 * cell)) & 15);
    return Board.of(rows, columns, tiles);
  }

  int size() {
    return size;
  }

  int radius() {
    return radius;
  }

  /** The position of the first board of the outermost layer. */
  int lastLayerStart() {
    return lastLayerStart;
  }

  /** How many boards the outermost layer has: none once everything within reach is found. */
  int lastLayerSize() {
    return size - lastLayerStart;
  }

  long board(int position) {
    return boards[position];
  }

  int distanceTo(long board) {
    int entry = slots[slotOf(board)];
    return entry == 0 ? ABSENT : distances[entry - 1];
  }

  /** Whether any board of the outermost layer is in the other search. */
  boolean touches(LayeredSearch other) {
    for (int position = lastLayerStart; position < size; position++) {
      if (other.distanceTo(boards[position]) != ABSENT) {
        return true;
      }
    }
    return false;
  }

  void grow() {
    int first = lastLayerStart;
    lastLayerStart = size;
    radius++;
    for (int position = first; position < lastLayerStart; position++) {
      expand(boards[position], blanks[position]);
    }
  }

  private void expand(long board, int blank) {
    for (int cell : targets[blank]) {
      long tile = board >>> (4 * cell) & 15;
      add(board - (tile << (4 * cell)) + (tile << (4 * blank)), cell);
    }
  }

  private void add(long board, int blank) {
    int slot = slotOf(board);
    if (slots[slot] == 0) {
      boards[size] = board;
      blanks[size] = (byte) blank;
      distances[size] = radius;
      slots[slot] = ++size;
      if (size == boards.length) {
        enlarge();
      }
    }
  }

  private int slotOf(long board) {
    int mask = slots.length - 1;
    int slot = (int) ((board * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && boards[slots[slot] - 1] != board) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void enlarge() {
    int capacity = size * (size < 1 << 13 ? 4 : 2);
    boards = Arrays.copyOf(boards, capacity);
    blanks = Arrays.copyOf(blanks, capacity);
    distances = Arrays.copyOf(distances, capacity);
    slots = new int[2 * capacity];
    for (int position = 0; position < size; position++) {
      slots[slotOf(boards[position])] = position + 1;
    }
  }
}
