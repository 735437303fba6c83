package tilejudge.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code puzzle} section of {@code problem.yaml}.
 *
 * @param goal the tiles row by row with 0 for the blank, or null if the input gives the goal after
 *     the start
 * @param blank how an input writes the blank
 * @param shortest whether a printed path must be a shortest one
 * @param unsolvable what is printed for a board with no solution, or null if none is ever given
 */
public record PuzzleSpec(
    int rows,
    int columns,
    @Nullable List<Integer> goal,
    Layout layout,
    String blank,
    Answer answer,
    boolean shortest,
    @Nullable String unsolvable) {
  public PuzzleSpec {
    goal = goal == null ? null : List.copyOf(goal);
  }

  /** How an input writes a board. */
  public enum Layout {
    JOINED,
    SPACED,
    ROWS
  }

  /** What a solution prints. */
  public enum Answer {
    COUNT,
    TILES,
    DIRECTIONS
  }
}
