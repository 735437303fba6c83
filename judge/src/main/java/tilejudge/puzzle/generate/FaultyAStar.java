package tilejudge.puzzle.generate;

import java.util.HashSet;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.Set;
import tilejudge.puzzle.fault.Rated;
import tilejudge.reference.Board;
import tilejudge.reference.DistanceTable;

/** A* on the Manhattan distance, with one bug that now and then costs it the shortest solution. */
record FaultyAStar(Bug bug, MoveOrder order, Ties ties) implements SearchFault {
  /** A board of more than nine cells that takes more than this counts as no catch. */
  private static final int MOST_NODES = 4000;

  enum Bug {
    CLOSED_ON_PUSH("A* closes on push"),
    COUNTS_BLANK("A* counts the blank");

    private final String words;

    Bug(String words) {
      this.words = words;
    }
  }

  /**
   * Which of two boards with the same total is expanded first. Taking the shallower is left out: it
   * hides both bugs.
   */
  enum Ties {
    AS_THE_HEAP_FALLS,
    DEEPEST_FIRST,
    OLDEST_FIRST,
    NEWEST_FIRST;

    int rank(int moves, int serial) {
      return switch (this) {
        case AS_THE_HEAP_FALLS -> 0;
        case DEEPEST_FIRST -> -moves;
        case OLDEST_FIRST -> serial;
        case NEWEST_FIRST -> -serial;
      };
    }
  }

  private record Open(Board board, int moves, int total, int tie) implements Comparable<Open> {
    @Override
    public int compareTo(Open other) {
      return total != other.total ? total - other.total : tie - other.tie;
    }
  }

  @Override
  public String family() {
    return bug.words;
  }

  @Override
  public String variant() {
    return "moves " + order + ", ties " + ties.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  @Override
  public boolean failsOn(Rated rated) {
    if (rated.depth() < 0) {
      return false;
    }
    Board start = rated.instance().start();
    Board goal = rated.instance().goal();
    int[][] targets = order.targets(goal);
    int[][] steps = stepsHome(goal);
    PriorityQueue<Open> open = new PriorityQueue<>();
    Set<Board> closed = new HashSet<>(Set.of(start));
    Open best = new Open(start, 0, estimate(steps, start), 0);
    for (int serial = 1; !best.board.equals(goal); ) {
      for (int cell : targets[best.board.blank()]) {
        Board next = best.board.moveBlankTo(cell);
        if (bug == Bug.CLOSED_ON_PUSH ? closed.add(next) : !closed.contains(next)) {
          open.add(
              new Open(next, best.moves + 1, best.moves + 1 + estimate(steps, next), serial++));
        }
      }
      if (closed.size() > MOST_NODES && goal.cells() > DistanceTable.MOST_CELLS) {
        return false;
      }
      do {
        best = open.remove();
      } while (bug == Bug.COUNTS_BLANK && !closed.add(best.board));
    }
    return best.moves > rated.depth();
  }

  /** By tile and cell. */
  private int[][] stepsHome(Board goal) {
    int[][] steps = new int[goal.cells()][goal.cells()];
    for (int home = 0; home < goal.cells(); home++) {
      if (home != goal.blank() || bug == Bug.COUNTS_BLANK) {
        for (int cell = 0; cell < goal.cells(); cell++) {
          steps[goal.tileAt(home)][cell] = goal.stepsBetween(cell, home);
        }
      }
    }
    return steps;
  }

  private static int estimate(int[][] steps, Board board) {
    int sum = 0;
    for (int cell = 0; cell < steps.length; cell++) {
      sum += steps[board.tileAt(cell)][cell];
    }
    return sum;
  }
}
