package tilejudge.reference;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;

/**
 * The fewest moves from every board to one goal, found by one breadth-first search backwards from
 * the goal. For boards of up to {@value #MOST_CELLS} cells under any {@link MoveRule}. A table
 * takes about 2 MB and is safe to share between threads.
 *
 * <p>The search never makes a {@link Board}. A state is an {@code int}: a {@link TileOrder}, and
 * the blank's cell above it. A smaller board is padded with tiles that never move.
 */
public final class DistanceTable {
  public static final int MOST_CELLS = 9;

  /** The distance of a board from which the goal cannot be reached. */
  public static final int UNREACHABLE = -1;

  private static final int ORDERS = 40_320;
  private static final int BLANK_SHIFT = TileOrder.BITS;

  private final Board goal;
  private final MoveRule rule;

  /** For each cell, the cells from which the blank may come. */
  private final int[][] sources;

  /** One more than the distance, so that 0 means not reached. */
  private final char[] marks;

  /** The search's queue: the first {@code size} states, nearest first. */
  private final int[] states;

  private int size;

  /** Where each depth begins in {@code states}, and then {@code size}. */
  private final List<Integer> depthStarts = new ArrayList<>();

  private DistanceTable(Board goal, MoveRule rule, int mostMoves) {
    if (goal.cells() > MOST_CELLS) {
      throw new IllegalArgumentException("a table holds boards of up to " + MOST_CELLS + " cells");
    }
    if (rule.rows() != goal.rows() || rule.columns() != goal.columns()) {
      throw new IllegalArgumentException("the rule and the goal differ in shape");
    }
    this.goal = goal;
    this.rule = rule;
    sources = rule.reversed().targets();
    marks = new char[goal.cells() * ORDERS];
    states = new int[(int) goal.arrangements()];
    search(mostMoves);
  }

  /** The table for the puzzle's own rule. */
  public static DistanceTable to(Board goal) {
    return to(goal, MoveRule.standard(goal.rows(), goal.columns()));
  }

  /** The table for a search that goes from a board towards the goal by this rule's moves. */
  public static DistanceTable to(Board goal, MoveRule rule) {
    return new DistanceTable(goal, rule, Integer.MAX_VALUE);
  }

  /** A cheaper table, in which boards beyond {@code mostMoves} count as unreachable. */
  public static DistanceTable within(int mostMoves, Board goal, MoveRule rule) {
    return new DistanceTable(goal, rule, mostMoves);
  }

  private void search(int mostMoves) {
    states[size++] = stateOf(goal);
    marks[indexOf(states[0])] = 1;
    int head = 0;
    for (int depth = 0; head < size; depth++) {
      depthStarts.add(head);
      if (depth == mostMoves) {
        break;
      }
      // Small batches let the JIT compile the loop as a method, which is sooner than in place.
      for (int end = size; head < end; head = Math.min(end, head + 16)) {
        expand(head, Math.min(end, head + 16), (char) (depth + 2));
      }
    }
    depthStarts.add(size);
  }

  private void expand(int first, int end, char mark) {
    int tail = size;
    for (int i = first; i < end; i++) {
      int state = states[i];
      for (int cell : sources[state >> BLANK_SHIFT]) {
        int next = move(state, cell);
        int index = indexOf(next);
        if (marks[index] == 0) {
          marks[index] = mark;
          states[tail++] = next;
        }
      }
    }
    size = tail;
  }

  /** The tile in cell {@code to} leaves its place in the order and takes the blank's. */
  private static int move(int state, int to) {
    int from = state >> BLANK_SHIFT;
    int order = state & ((1 << BLANK_SHIFT) - 1);
    int moved =
        to > from ? TileOrder.move(order, to - 1, from) : TileOrder.move(order, to, from - 1);
    return moved | to << BLANK_SHIFT;
  }

  private static int indexOf(int state) {
    return (state >> BLANK_SHIFT) * ORDERS + TileOrder.rank(state);
  }

  private static int stateOf(Board board) {
    int state = board.blank();
    for (int place = TileOrder.LENGTH - 1; place >= 0; place--) {
      int cell = place < board.blank() ? place : place + 1;
      state = state << 3 | (cell < board.cells() ? board.tileAt(cell) - 1 : place);
    }
    return state;
  }

  private Board boardOf(int state) {
    int blank = state >> BLANK_SHIFT;
    long packed = 0;
    for (int place = 0; place < goal.cells() - 1; place++) {
      packed |= ((state >> (3 * place) & 7) + 1L) << (4 * (place < blank ? place : place + 1));
    }
    return new Board(goal.rows(), goal.columns(), blank, packed);
  }

  public Board goal() {
    return goal;
  }

  public MoveRule rule() {
    return rule;
  }

  /** The fewest moves from the board to the goal, or {@link #UNREACHABLE}. */
  public int distance(Board board) {
    if (!board.hasShapeOf(goal)) {
      throw new IllegalArgumentException("the board and the goal differ in shape");
    }
    return marks[indexOf(stateOf(board))] - 1;
  }

  /** A shortest solution, from the start to the goal inclusive; empty if there is none. */
  public Optional<List<Board>> path(Board start) {
    int distance = distance(start);
    if (distance == UNREACHABLE) {
      return Optional.empty();
    }
    List<Board> path = new ArrayList<>(List.of(start));
    for (int left = distance - 1; left >= 0; left--) {
      for (Board next : rule.next(path.get(path.size() - 1))) {
        if (distance(next) == left) {
          path.add(next);
          break;
        }
      }
    }
    return Optional.of(List.copyOf(path));
  }

  /** The greatest distance in the table. */
  public int deepest() {
    return depthStarts.size() - 2;
  }

  /** Every board that can reach the goal, nearest first. A view: it costs nothing until read. */
  public List<Board> boards() {
    return new Boards();
  }

  /** The boards at one distance, always in the same order; none if there is no such distance. */
  public List<Board> boardsAt(int distance) {
    return distance < 0 || distance > deepest()
        ? List.of()
        : boards().subList(depthStarts.get(distance), depthStarts.get(distance + 1));
  }

  private final class Boards extends AbstractList<Board> implements RandomAccess {
    @Override
    public Board get(int position) {
      return boardOf(states[Objects.checkIndex(position, size)]);
    }

    @Override
    public int size() {
      return size;
    }
  }
}
