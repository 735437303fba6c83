package tilejudge.kind.sliding;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.ProblemKind;
import tilejudge.language.Toolchains;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Yaml;

/**
 * The {@code puzzle} section of {@code problem.yaml}.
 *
 * @param goal the tiles row by row with 0 for the blank, or null if the input gives the goal after
 *     the start
 * @param blank how an input writes the blank
 * @param shortest whether a printed path must be a shortest one
 * @param unsolvable what is printed for a board with no solution, or null if none is ever given
 * @param words for the blank's moves up, down, left and right, where the answer is words
 * @param output an {@link OutputTemplate}, or null if the answer stands alone
 */
public record PuzzleSpec(
    int rows,
    int columns,
    @Nullable List<Integer> goal,
    Layout layout,
    String blank,
    Answer answer,
    boolean shortest,
    @Nullable String unsolvable,
    InputForm input,
    List<String> words,
    @Nullable String output)
    implements ProblemKind.Settings {
  static final String KEY = "puzzle";

  /** The value of {@code goal} when each input gives its own. */
  static final String GOAL_IN_INPUT = "input";

  static final List<String> USUAL_WORDS = List.of("up", "down", "left", "right");

  public PuzzleSpec {
    goal = goal == null ? null : List.copyOf(goal);
    words = List.copyOf(words);
  }

  public PuzzleSpec withGoal(List<Integer> tiles) {
    return new PuzzleSpec(
        rows, columns, tiles, layout, blank, answer, shortest, unsolvable, input, words, output);
  }

  /** What stands before a board: nothing, the side of a square, or the rows and the columns. */
  public List<String> sizeWords() {
    List<String> both = List.of(Integer.toString(rows), Integer.toString(columns));
    return both.subList(0, !input.size() ? 0 : rows == columns ? 1 : 2);
  }

  @Override
  public ProblemKind open(ProblemSettings settings, Toolchains toolchains) {
    return new SlidingPuzzle(Puzzle.of(settings).orElseThrow());
  }

  @Override
  public Map<String, Object> toYaml() {
    Map<String, Object> keys = new LinkedHashMap<>();
    keys.put("rows", rows);
    keys.put("columns", columns);
    keys.put(
        "goal",
        goal == null ? GOAL_IN_INPUT : goal.stream().map(String::valueOf).collect(joining(" ")));
    keys.put("layout", Yaml.spelling(layout));
    keys.put("blank", blank);
    keys.put("size", input.size() ? true : null);
    if (input.hasMany()) {
      keys.put("boards", Yaml.spelling(input.boards()));
      keys.put("mostBoards", input.mostBoards());
      keys.put("emptyLines", input.emptyLines());
    }
    keys.put("answer", Yaml.spelling(answer));
    keys.put("words", answer == Answer.WORDS ? String.join(" ", words) : null);
    keys.put("output", output);
    keys.put("shortest", answer == Answer.COUNT ? null : shortest);
    keys.put("unsolvable", unsolvable);
    keys.values().removeIf(Objects::isNull);
    return Map.of(KEY, keys);
  }

  /** How an input writes a board. */
  public enum Layout {
    JOINED,
    SPACED,
    ROWS,
    COMMAS,
    COMMA_ROWS;

    /** Whether each row has a line. */
    public boolean hasRows() {
      return this == ROWS || this == COMMA_ROWS;
    }

    boolean hasCommas() {
      return this == COMMAS || this == COMMA_ROWS;
    }

    String separator() {
      return this == JOINED ? "" : hasCommas() ? "," : " ";
    }
  }

  /** What a solution prints. */
  public enum Answer {
    COUNT,
    TILES,
    DIRECTIONS,
    WORDS,
    BOARDS
  }
}
