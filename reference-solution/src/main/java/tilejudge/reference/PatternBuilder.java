package tilejudge.reference;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;

/**
 * Works out, for every placement of a pattern's tiles, the fewest moves of those tiles that bring
 * them home. The other tiles are alike and move for nothing, so the tables of patterns that share
 * no tile can be added.
 *
 * <p>This is a breadth-first search from home over a placement and the blank's cell, each layer on
 * all cores. The blank reaches all free cells around it for nothing, so they are handled at once,
 * as a mask. The search starts with the blank anywhere, so one table serves every goal.
 */
final class PatternBuilder {
  private static final int CHUNK = 1 << 12;

  private final Pattern pattern;
  private final int[] neighbours;
  private final int allCells;
  private final int leftColumn;
  private final int rightColumn;
  private final int darkCells;
  private final byte[] moves;

  /** For each index, the blank's cells that are done with, and above them those that wait. */
  private final AtomicIntegerArray blanks;

  private PatternBuilder(Pattern pattern) {
    this.pattern = pattern;
    MoveRule rule = MoveRule.standard(pattern.rows(), pattern.columns());
    neighbours = new int[rule.cells()];
    int left = 0;
    int dark = 0;
    for (int cell = 0; cell < rule.cells(); cell++) {
      for (int target : rule.targets(cell)) {
        neighbours[cell] |= 1 << target;
      }
      left |= cell % pattern.columns() == 0 ? 1 << cell : 0;
      dark |= ((cell / pattern.columns() + cell % pattern.columns()) % 2) << cell;
    }
    darkCells = dark;
    allCells = (1 << rule.cells()) - 1;
    leftColumn = left;
    rightColumn = left << (pattern.columns() - 1);
    moves = new byte[pattern.indexes()];
    blanks = new AtomicIntegerArray(pattern.indexes());
  }

  /**
   * The pattern's table. {@code progress} is told, from any thread, of each batch of placements.
   */
  static byte[] build(Pattern pattern, LongConsumer progress) {
    return new PatternBuilder(pattern).search(progress);
  }

  private byte[] search(LongConsumer progress) {
    int home = 0;
    for (int cell = 0; cell < neighbours.length; cell++) {
      home |= (pattern.homes() >> cell & 1) == 0 ? 0 : cell << pattern.shiftOf(cell);
    }
    blanks.set(home, (allCells & ~pattern.homes()) << 16);
    int depth = 0;
    while (layer(depth, progress) > 0) {
      depth++;
    }
    return moves;
  }

  /** Expands all that wait at this depth, and tells how many that was. */
  private int layer(int depth, LongConsumer progress) {
    return IntStream.range(0, Math.max(1, moves.length / CHUNK))
        .parallel()
        .map(chunk -> chunk(chunk * CHUNK, depth, progress))
        .sum();
  }

  private int chunk(int first, int depth, LongConsumer progress) {
    int expanded = 0;
    int placed = 0;
    for (int index = first, end = Math.min(first + CHUNK, moves.length); index < end; index++) {
      int state = blanks.getPlain(index);
      if (state >>> 16 != 0 && canBeAt(depth, index)) {
        expanded++;
        placed += (char) state == 0 ? 1 : 0;
        expand(index, state, depth);
      }
    }
    if (placed > 0) {
      progress.accept(placed);
    }
    return expanded;
  }

  /**
   * Each move takes a tile to the other colour of a chessboard. So a layer never writes to an index
   * that it expands, and what waits for the next layer is told from what waits for this one.
   */
  private boolean canBeAt(int depth, int index) {
    return Integer.bitCount((occupied(index) ^ pattern.homes()) & darkCells) % 2 == depth % 2;
  }

  private int occupied(int index) {
    int cells = 0;
    for (int shift = 4 * pattern.tiles() - 4; shift >= 0; shift -= 4) {
      cells |= 1 << (index >> shift & 15);
    }
    return cells;
  }

  private void expand(int index, int state, int depth) {
    int reached = flood(state >>> 16, allCells & ~occupied(index));
    int done = (char) state;
    if (done == 0) {
      moves[index] = (byte) depth;
    }
    blanks.setPlain(index, done | reached);
    for (int shift = 4 * pattern.tiles() - 4; shift >= 0; shift -= 4) {
      int from = index >> shift & 15;
      for (int rest = neighbours[from] & reached; rest != 0; rest &= rest - 1) {
        int next = index + ((Integer.numberOfTrailingZeros(rest) - from) << shift);
        int seen = blanks.getPlain(next);
        while ((seen & (0x10001 << from)) == 0
            && !blanks.compareAndSet(next, seen, seen | (0x10000 << from))) {
          seen = blanks.get(next);
        }
      }
    }
  }

  /** All the free cells that are joined to these. */
  private int flood(int cells, int free) {
    int before;
    int region = cells;
    do {
      before = region;
      int sideways = ((region & ~leftColumn) >> 1) | ((region & ~rightColumn) << 1);
      region |= free & (sideways | (region >> pattern.columns()) | (region << pattern.columns()));
    } while (region != before);
    return region;
  }
}
