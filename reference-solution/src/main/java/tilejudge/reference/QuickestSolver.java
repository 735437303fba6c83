package tilejudge.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Solves any board by whatever is quickest: plain IDA* for the first few small boards and for easy
 * large ones, and otherwise a distance table or the pattern databases.
 *
 * <p>All of those try the blank's moves in the order up, left, right, down and return the first
 * shortest solution in that order, so the result never depends on what was asked before.
 */
public final class QuickestSolver implements Solver {
  /** About as many small boards as IDA* solves in the time that a table takes. */
  private static final int SEARCHES_BEFORE_A_TABLE = 32;

  /** About as many nodes as IDA* expands in the time that the pattern databases take to read. */
  private static final int NODES_BEFORE_PATTERNS = 200_000;

  private final Solver plain = new IdaStar();
  private final Solver patterns;
  private final AtomicInteger smallSearches = new AtomicInteger();
  private volatile boolean patternsInUse;

  /** By goal. Renaming the tiles makes all goals with the blank in one cell the same. */
  private final Map<Board, DistanceTable> tables = new ConcurrentHashMap<>();

  public QuickestSolver(PatternTables patternTables) {
    patterns = new PatternSearch(patternTables);
  }

  /** The fewest moves, or {@link DistanceTable#UNREACHABLE}. */
  public int fewestMoves(Board start, Board goal) {
    if (!start.canReach(goal)) {
      return DistanceTable.UNREACHABLE;
    }
    if (!usesTable(goal)) {
      return searchWithoutTable(start, goal, Effort.unlimited()).size() - 1;
    }
    DistanceTable table = tableFor(goal);
    return table.distance(start.renamed(goal, table.goal()));
  }

  @Override
  public List<Board> search(Board start, Board goal, Effort effort) {
    if (!usesTable(goal)) {
      return searchWithoutTable(start, goal, effort);
    }
    DistanceTable table = tableFor(goal);
    List<Board> path = new ArrayList<>();
    for (Board board : table.path(start.renamed(goal, table.goal())).orElseThrow()) {
      path.add(board.renamed(table.goal(), goal));
    }
    return path;
  }

  private boolean usesTable(Board goal) {
    return goal.cells() <= DistanceTable.MOST_CELLS
        && (smallSearches.get() >= SEARCHES_BEFORE_A_TABLE
            || smallSearches.incrementAndGet() >= SEARCHES_BEFORE_A_TABLE);
  }

  private DistanceTable tableFor(Board goal) {
    Board standard = Board.ordered(goal.rows(), goal.columns()).moveBlankTo(goal.blank());
    return tables.computeIfAbsent(standard, DistanceTable::to);
  }

  private List<Board> searchWithoutTable(Board start, Board goal, Effort effort) {
    if (goal.cells() <= DistanceTable.MOST_CELLS) {
      return plain.search(start, goal, effort);
    }
    if (!patternsInUse) {
      try {
        return plain.search(start, goal, Effort.withinNodes(NODES_BEFORE_PATTERNS));
      } catch (Effort.Exhausted tooHard) {
        patternsInUse = true;
      }
    }
    return patterns.search(start, goal, effort);
  }
}
