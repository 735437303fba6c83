package tilejudge.reference;

import java.util.ArrayList;
import java.util.List;

/**
 * {@link IdaStar} with additive pattern databases (Korf and Felner, 2002) in place of the Manhattan
 * distance. The estimate is the greater of two, from a partition of the tiles and from its
 * reflection. A move changes one pattern in each, so it costs an addition and a look-up for each,
 * and the second is not made if the first already rules the move out.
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
    private final int[] directIndexes;
    private final int[] reflectedIndexes;
    private final int[][] targets;
    private final Effort effort;

    /** The blank's cells, last first: filled on the way back from the goal. */
    private final List<Integer> trail = new ArrayList<>();

    Search(Board start, List<Partition> pair, Effort effort) {
      this.start = start;
      this.direct = pair.get(0);
      this.reflected = pair.get(1);
      this.directIndexes = direct.indexes(start);
      this.reflectedIndexes = reflected.indexes(start);
      this.targets = MoveRule.standard(start.rows(), start.columns()).targets();
      this.effort = effort;
    }

    List<Board> run() {
      int first = direct.estimate(directIndexes);
      int second = reflected.estimate(reflectedIndexes);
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
        int p = direct.patternOf[tile];
        int oldP = directIndexes[p];
        int newP = oldP - direct.weights[16 * tile + cell] + direct.weights[16 * tile + blank];
        int nextFirst = first - direct.tables[p][oldP] + direct.tables[p][newP];
        if (nextFirst >= left) {
          continue;
        }
        int q = reflected.patternOf[tile];
        int oldQ = reflectedIndexes[q];
        int newQ =
            oldQ - reflected.weights[16 * tile + cell] + reflected.weights[16 * tile + blank];
        int nextSecond = second - reflected.tables[q][oldQ] + reflected.tables[q][newQ];
        if (nextSecond >= left) {
          continue;
        }
        directIndexes[p] = newP;
        reflectedIndexes[q] = newQ;
        long next = tiles - ((long) tile << (4 * cell)) + ((long) tile << (4 * blank));
        if (descend(next, cell, blank, nextFirst, nextSecond, left - 1)) {
          trail.add(cell);
          return true;
        }
        directIndexes[p] = oldP;
        reflectedIndexes[q] = oldQ;
      }
      return false;
    }
  }
}
