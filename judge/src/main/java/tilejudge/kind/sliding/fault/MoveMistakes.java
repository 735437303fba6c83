package tilejudge.kind.sliding.fault;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import tilejudge.reference.DistanceTable;
import tilejudge.reference.MoveRule;

/**
 * The changes to the move rule that one mistake in a program can make. Each only adds moves or only
 * loses them.
 */
public final class MoveMistakes {
  /**
   * One mistake.
   *
   * @param description completes "the program ..."
   * @param classic whether students are known to make it
   */
  public record Slip(RuleChange change, String description, boolean classic) {}

  private final Grid grid;
  private final Map<MoveRule, Slip> slips = new LinkedHashMap<>();

  private MoveMistakes(Grid grid) {
    this.grid = grid;
  }

  /**
   * Whole families of added moves first, row-wrap at their head. On a board too large for a table,
   * a lone added move must be a wrap or a diagonal, since testing the others costs too much.
   */
  public static List<Slip> on(int rows, int columns) {
    MoveMistakes slips = new MoveMistakes(new Grid(rows, columns));
    slips.addedFamilies();
    slips.lostFamilies();
    slips.loneMoves();
    return new ArrayList<>(slips.slips.values());
  }

  private void addedFamilies() {
    add("wraps between rows", true, grid::wrapsRows);
    add("wraps between rows leftwards only", true, (a, b) -> grid.wrapsRows(a, b) && b < a);
    add("wraps between rows rightwards only", true, (a, b) -> grid.wrapsRows(a, b) && b > a);
    add("wraps as on a torus", true, grid::wrapsAround);
    add("wraps round each row", false, (a, b) -> grid.wrapsAround(a, b) && sameRow(a, b));
    add("wraps round each column", false, (a, b) -> grid.wrapsAround(a, b) && !sameRow(a, b));
    add("wraps off the top and the left", false, (a, b) -> grid.wrapsAround(a, b) && b > a);
    add("wraps off the bottom and the right", false, (a, b) -> grid.wrapsAround(a, b) && b < a);
    add(
        "takes the index modulo the number of cells",
        false,
        (a, b) -> {
          int apart = Math.min(Math.abs(a - b), grid.cells() - Math.abs(a - b));
          return apart == 1 || apart == grid.columns();
        });
    add("moves diagonally", false, grid::diagonal);
    // With a lost direction, each is one wrong entry in a table of directions.
    int columns = grid.columns();
    for (int shift : new int[] {-columns - 1, -columns + 1, columns - 1, columns + 1}) {
      add("moves along one diagonal", false, (a, b) -> grid.diagonal(a, b) && b - a == shift);
    }
  }

  private void lostFamilies() {
    int columns = grid.columns();
    for (int each = 0; each < grid.cells(); each++) {
      int cell = each;
      boolean atAnEnd = cell == 0 || cell == grid.cells() - 1;
      lose("never enters cell " + cell, atAnEnd, (a, b) -> b == cell);
      lose("never leaves cell " + cell, false, (a, b) -> a == cell);
    }
    List<String> directions = List.of("up", "left", "right", "down");
    for (int way = 0; way < directions.size(); way++) {
      int shift = new int[] {-columns, -1, 1, columns}[way];
      String never = "never moves " + directions.get(way);
      BiPredicate<Integer, Integer> line =
          (a, b) ->
              Math.abs(shift) == 1
                  ? b % columns == (shift < 0 ? 0 : columns - 1)
                  : b / columns == (shift < 0 ? 0 : grid.rows() - 1);
      lose(never, false, (a, b) -> b - a == shift);
      lose(never + " to the edge", false, line.and((a, b) -> b - a == shift));
    }
    BiPredicate<Integer, Integer> firstLine = (a, b) -> b % columns == 0 || b < columns;
    lose("never enters the first row or column", false, firstLine);
  }

  private void loneMoves() {
    for (int from = 0; from < grid.cells(); from++) {
      for (int to = 0; to < grid.cells(); to++) {
        loneMove(from, to);
      }
    }
  }

  private void loneMove(int from, int to) {
    BiPredicate<Integer, Integer> oneWay = (a, b) -> a == from && b == to;
    BiPredicate<Integer, Integer> bothWays = oneWay.or((a, b) -> a == to && b == from);
    String move = "from cell " + from + " to " + to;
    String pair = "between cells " + from + " and " + to;
    if (grid.adjacent(from, to)) {
      lose("never moves " + move, true, oneWay);
      lose("never moves " + pair, false, bothWays);
    } else if (grid.wrapsRows(from, to)) {
      add("wraps " + move, true, oneWay);
      add("wraps " + pair, true, bothWays);
    } else if (grid.cells() <= DistanceTable.MOST_CELLS) {
      add("jumps " + move, true, oneWay);
      add("jumps " + pair, false, bothWays);
    } else if (grid.wrapsAround(from, to) || grid.diagonal(from, to)) {
      add("jumps " + move, false, oneWay);
      add("jumps " + pair, false, bothWays);
    }
  }

  private boolean sameRow(int from, int to) {
    return grid.rowsApart(from, to) == 0;
  }

  private void add(String description, boolean classic, BiPredicate<Integer, Integer> extra) {
    put(description, classic, extra.or(grid::adjacent));
  }

  private void lose(String description, boolean classic, BiPredicate<Integer, Integer> gone) {
    put(description, classic, gone.negate().and(grid::adjacent));
  }

  private void put(String description, boolean classic, BiPredicate<Integer, Integer> allows) {
    RuleChange change = RuleChange.of(MoveRule.of(grid.rows(), grid.columns(), allows));
    if (change.size() > 0) {
      slips.putIfAbsent(change.rule(), new Slip(change, description, classic));
    }
  }
}
