package tilejudge.kind.sliding.fault;

import java.util.List;
import tilejudge.kind.sliding.InputForm;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.PuzzleSpec;
import tilejudge.kind.sliding.PuzzleSpec.Answer;
import tilejudge.kind.sliding.PuzzleSpec.Layout;
import tilejudge.reference.Board;

/** The shipped puzzles and a few that a teacher might configure, without their cases. */
public enum Puzzles {
  P1379(3, 3, "123804765", Layout.JOINED, "0", Answer.COUNT, true, null),
  START_GOAL(3, 3, null, Layout.SPACED, "0", Answer.COUNT, true, "-1"),
  TILE_PATH(3, 3, "123456780", Layout.SPACED, "0", Answer.TILES, true, null),
  FIFTEEN(4, 4, "", Layout.SPACED, "0", Answer.COUNT, true, null),
  FIFTEEN_PATH(4, 4, "", Layout.ROWS, "0", Answer.TILES, true, null),
  ANY_DIRECTIONS(3, 3, "123456780", Layout.SPACED, "x", Answer.DIRECTIONS, false, "unsolvable"),
  CORNER_OR_NONE(3, 3, "123456780", Layout.ROWS, "x", Answer.COUNT, true, "-1"),
  TWO_BY_FOUR(2, 4, "01234567", Layout.SPACED, "0", Answer.COUNT, true, null);

  private final PuzzleSpec spec;

  /** An empty goal is the tiles in order. */
  Puzzles(
      int rows,
      int columns,
      String goal,
      Layout layout,
      String blank,
      Answer answer,
      boolean shortest,
      String unsolvable) {
    Board board = Board.ordered(rows, columns);
    if (goal != null && !goal.isEmpty()) {
      board = Board.parse(rows, columns, goal);
    }
    spec =
        new PuzzleSpec(
            rows,
            columns,
            goal == null ? null : board.tiles(),
            layout,
            blank,
            answer,
            shortest,
            unsolvable,
            new InputForm(false, InputForm.Boards.ONE, 1, false),
            List.of("up", "down", "left", "right"),
            null);
  }

  public Puzzle puzzle() {
    return Puzzle.of(spec);
  }
}
