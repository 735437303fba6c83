package tilejudge.reference;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

/**
 * Where the blank may go from each cell. A rule is a directed graph on the cells, so it can be the
 * puzzle's own or the one that a faulty program follows. Immutable.
 */
public final class MoveRule {
  private final int rows;
  private final int columns;

  /** Bit {@code to} of element {@code from} is set if that move is allowed. */
  private final int[] targets;

  private MoveRule(int rows, int columns, int[] targets) {
    this.rows = rows;
    this.columns = columns;
    this.targets = targets;
  }

  /** The puzzle's rule: one cell up, down, left or right. */
  public static MoveRule standard(int rows, int columns) {
    Board board = Board.ordered(rows, columns);
    int[] targets = new int[board.cells()];
    for (int from = 0; from < targets.length; from++) {
      for (Board next : board.moveBlankTo(from).neighbours()) {
        targets[from] |= 1 << next.blank();
      }
    }
    return new MoveRule(rows, columns, targets);
  }

  /** The rule with each move between two different cells that {@code allows(from, to)} accepts. */
  public static MoveRule of(int rows, int columns, BiPredicate<Integer, Integer> allows) {
    Board.requireShape(rows, columns);
    int[] targets = new int[rows * columns];
    for (int from = 0; from < targets.length; from++) {
      for (int to = 0; to < targets.length; to++) {
        targets[from] |= from != to && allows.test(from, to) ? 1 << to : 0;
      }
    }
    return new MoveRule(rows, columns, targets);
  }

  public int rows() {
    return rows;
  }

  public int columns() {
    return columns;
  }

  public int cells() {
    return targets.length;
  }

  public boolean allows(int from, int to) {
    return to >= 0 && to < cells() && (targets[from] >> to & 1) != 0;
  }

  /** The cells that the blank may go to, in rising order. */
  public int[] targets(int from) {
    int[] cells = new int[Integer.bitCount(targets[from])];
    for (int i = 0, rest = targets[from]; rest != 0; i++, rest &= rest - 1) {
      cells[i] = Integer.numberOfTrailingZeros(rest);
    }
    return cells;
  }

  /** The {@link #targets(int)} of every cell. */
  public int[][] targets() {
    int[][] all = new int[cells()][];
    for (int from = 0; from < all.length; from++) {
      all[from] = targets(from);
    }
    return all;
  }

  /** The boards one move away under this rule. */
  public List<Board> next(Board board) {
    List<Board> next = new ArrayList<>();
    for (int to : targets(board.blank())) {
      next.add(board.moveBlankTo(to));
    }
    return next;
  }

  /** This rule with one more move, in that direction only. */
  public MoveRule with(int from, int to) {
    return changed(from, to, targets[from] | 1 << to);
  }

  /** This rule without a move, in that direction only. */
  public MoveRule without(int from, int to) {
    return changed(from, to, targets[from] & ~(1 << to));
  }

  private MoveRule changed(int from, int to, int cells) {
    if (from == to || to < 0 || to >= cells()) {
      throw new IllegalArgumentException(from + " -> " + to + " is not a move");
    }
    int[] changed = targets.clone();
    changed[from] = cells;
    return new MoveRule(rows, columns, changed);
  }

  /** The rule with every move turned round. */
  public MoveRule reversed() {
    int[] sources = new int[cells()];
    for (int from = 0; from < cells(); from++) {
      for (int to : targets(from)) {
        sources[to] |= 1 << from;
      }
    }
    return new MoveRule(rows, columns, sources);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof MoveRule rule
        && rows == rule.rows
        && Arrays.equals(targets, rule.targets);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(targets);
  }

  /** Each cell's targets, in cell order. */
  @Override
  public String toString() {
    return Arrays.deepToString(targets());
  }
}
