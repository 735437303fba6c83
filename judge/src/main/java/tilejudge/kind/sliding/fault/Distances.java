package tilejudge.kind.sliding.fault;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.reference.Board;
import tilejudge.reference.DistanceTable;
import tilejudge.reference.MoveRule;

/**
 * What a shortest-path program with a given move rule finds, by a search from both ends. The end at
 * the goal is kept and grows with use, so one question takes microseconds and many cost about one
 * table. For one thread at a time.
 */
public final class Distances {
  /** No solution within the limit. */
  public static final int BEYOND = Integer.MAX_VALUE;

  /** The search grew too large to tell. Never on a board of up to nine cells. */
  public static final int UNDECIDED = -1;

  private static final int MOST_BOARDS_OF_A_LARGE_PUZZLE = 20_000;

  private final MoveRule rule;
  private final Board ordered;
  private final int[][] targets;
  private final int[][] sources;
  private final int mostBoards;
  private final int keptBoards;
  private final boolean keepsParity;

  /** By the goal's blank cell: tiles are renamed so that nothing else about a goal matters. */
  private final @Nullable LayeredSearch[] goalEnds;

  /** Boards searched from start ends since a goal end last grew to save such work. */
  private int rent;

  public Distances(MoveRule rule) {
    this(rule, 1 << 17);
  }

  /** Stops growing the goal's end ahead of need at about {@code keptBoards}, at 20 bytes each. */
  Distances(MoveRule rule, int keptBoards) {
    this.rule = rule;
    ordered = Board.ordered(rule.rows(), rule.columns());
    targets = rule.targets();
    sources = rule.reversed().targets();
    goalEnds = new LayeredSearch[rule.cells()];
    mostBoards =
        rule.cells() <= DistanceTable.MOST_CELLS
            ? Integer.MAX_VALUE
            : MOST_BOARDS_OF_A_LARGE_PUZZLE;
    this.keptBoards = Math.min(keptBoards, mostBoards);
    Grid grid = new Grid(rule.rows(), rule.columns());
    boolean changesColour = true;
    for (int from = 0; from < targets.length; from++) {
      for (int to : targets[from]) {
        changesColour &= (grid.rowsApart(from, to) + grid.columnsApart(from, to)) % 2 == 1;
      }
    }
    keepsParity = changesColour;
  }

  public MoveRule rule() {
    return rule;
  }

  /** The fewest moves if that is at most {@code limit}, else {@link #BEYOND}; or undecided. */
  public int of(Instance instance, int limit) {
    Board goal = ordered.moveBlankTo(instance.goal().blank());
    LayeredSearch goalEnd = goalEnds[goal.blank()];
    if (goalEnd == null) {
      goalEnd = new LayeredSearch(sources, goal.packed(), goal.blank());
      goalEnds[goal.blank()] = goalEnd;
    }
    if (rent > 2 * goalEnd.lastLayerSize()
        && goalEnd.size() < keptBoards
        && goalEnd.radius() < limit) {
      goalEnd.grow();
      rent = 0;
    }
    long start = instance.start().renamed(instance.goal(), goal).packed();
    int known = goalEnd.distanceTo(start);
    if (known != LayeredSearch.ABSENT) {
      return known <= limit ? known : BEYOND;
    } else if (goalEnd.radius() >= limit || goalEnd.lastLayerSize() == 0 || isHopeless(instance)) {
      return BEYOND;
    }
    LayeredSearch startEnd = new LayeredSearch(targets, start, instance.start().blank());
    int distance = meet(startEnd, goalEnd, limit);
    rent += startEnd.size();
    return distance;
  }

  /** The ends do not touch yet, so the first layer to touch the other end meets its last layer. */
  private int meet(LayeredSearch startEnd, LayeredSearch goalEnd, int limit) {
    while (startEnd.radius() + goalEnd.radius() < limit) {
      boolean forwards = startEnd.lastLayerSize() < goalEnd.lastLayerSize();
      LayeredSearch smaller = forwards ? startEnd : goalEnd;
      if (smaller.lastLayerSize() == 0) {
        return BEYOND;
      } else if (smaller.size() > mostBoards) {
        return UNDECIDED;
      }
      smaller.grow();
      if (smaller.touches(forwards ? goalEnd : startEnd)) {
        return startEnd.radius() + goalEnd.radius();
      }
    }
    return BEYOND;
  }

  /** Whether parity, or a wrong tile in a cell that the blank cannot pass through, forbids it. */
  private boolean isHopeless(Instance instance) {
    Board start = instance.start();
    int passable = reach(targets, start.blank()) & reach(sources, instance.goal().blank());
    for (int cell = 0; cell < start.cells(); cell++) {
      if ((passable >> cell & 1) == 0 && start.tileAt(cell) != instance.goal().tileAt(cell)) {
        return true;
      }
    }
    return keepsParity && !instance.isSolvable();
  }

  private static int reach(int[][] moves, int origin) {
    int reached = 1 << origin;
    for (int waiting = reached; waiting != 0; ) {
      int cell = Integer.numberOfTrailingZeros(waiting);
      waiting &= waiting - 1;
      for (int next : moves[cell]) {
        waiting |= 1 << next & ~reached;
        reached |= 1 << next;
      }
    }
    return reached;
  }

  /** A solution of exactly the fewest moves, start and goal included; empty if none is found. */
  public List<Board> path(Instance instance, int limit) {
    int distance = of(instance, limit);
    if (distance == BEYOND || distance == UNDECIDED) {
      return List.of();
    }
    List<Board> path = new ArrayList<>(List.of(instance.start()));
    for (int left = distance - 1; left >= 0; left--) {
      for (Board next : rule.next(path.get(path.size() - 1))) {
        if (of(new Instance(next, instance.goal()), left) == left) {
          path.add(next);
          break;
        }
      }
    }
    return path.size() == distance + 1 ? path : List.of();
  }
}
