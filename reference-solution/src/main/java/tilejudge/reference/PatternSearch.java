package tilejudge.reference;

import static tilejudge.reference.PatternTable.distanceOf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * {@link IdaStar} with additive pattern databases (Korf and Felner, 2002) in place of the Manhattan
 * distance. The estimate is the greater of two, from a partition of the tiles and from its
 * reflection. A move changes one pattern in each, so it costs a look-up for each, and the second is
 * not made if the first already rules the move out.
 */
final class PatternSearch implements Solver {
  private final PatternTables tables;

  PatternSearch(PatternTables tables) {
    this.tables = tables;
  }

  @Override
  public void prepare(Board goal) {
    Partition.pairFor(goal, tables);
  }

  @Override
  public List<Board> search(Board start, Board goal, Effort effort) {
    return new Search(start, Partition.pairFor(goal, tables), effort).run();
  }

  private static final class Search {
    private final Board start;
    private final Partition direct;
    private final Partition reflected;
    private final long[] directStates;
    private final long[] reflectedStates;
    private final int[][] targets;
    private final Effort effort;

    /** The blank's cells, last first: filled on the way back from the goal. */
    private final List<Integer> trail = new ArrayList<>();

    Search(Board start, List<Partition> pair, Effort effort) {
      this.start = start;
      this.direct = pair.get(0);
      this.reflected = pair.get(1);
      this.directStates = direct.states(start);
      this.reflectedStates = reflected.states(start);
      this.targets = MoveRule.standard(start.rows(), start.columns()).targets();
      this.effort = effort;
    }

    List<Board> run() {
      int first = estimate(directStates);
      int second = estimate(reflectedStates);
      // Both estimates have the parity of the Manhattan distance, and so of every solution.
      int bound = Math.max(first, second);
      while (!descend(start.packed(), start.blank(), -1, first, second, bound)) {
        bound += 2;
      }
      List<Board> path = new ArrayList<>(List.of(start));
      for (int i = trail.size() - 1; i >= 0; i--) {
        path.add(path.get(path.size() - 1).moveBlankTo(trail.get(i)));
      }
      return path;
    }

    private static int estimate(long[] states) {
      return Arrays.stream(states).mapToInt(PatternTable::distanceOf).sum();
    }

    private boolean descend(long tiles, int blank, int cameFrom, int first, int second, int left) {
      if (first == 0) {
        return true;
      }
      effort.expand();
      for (int cell : targets[blank]) {
        if (cell == cameFrom) {
          continue;
        }
        int tile = (int) (tiles >>> (4 * cell)) & 15;
        int p = direct.patternOf(tile);
        long oldP = directStates[p];
        long newP = direct.move(p, oldP, cell, blank);
        int nextFirst = first - distanceOf(oldP) + distanceOf(newP);
        if (nextFirst >= left) {
          continue;
        }
        int q = reflected.patternOf(tile);
        long oldQ = reflectedStates[q];
        long newQ = reflected.move(q, oldQ, cell, blank);
        int nextSecond = second - distanceOf(oldQ) + distanceOf(newQ);
        if (nextSecond >= left) {
          continue;
        }
        directStates[p] = newP;
        reflectedStates[q] = newQ;
        long next = tiles - ((long) tile << (4 * cell)) + ((long) tile << (4 * blank));
        if (descend(next, cell, blank, nextFirst, nextSecond, left - 1)) {
          trail.add(cell);
          return true;
        }
        directStates[p] = oldP;
        reflectedStates[q] = oldQ;
      }
      return false;
    }
  }
}
