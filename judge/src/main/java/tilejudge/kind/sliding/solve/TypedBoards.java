package tilejudge.kind.sliding.solve;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.sliding.InputForm;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.PuzzleSpec;
import tilejudge.problem.Tokens;
import tilejudge.reference.Board;

/** Reads a puzzle's boards in the problem's own format or in any that {@link Board} knows. */
public final class TypedBoards {
  private final Puzzle puzzle;
  private final PuzzleSpec spec;

  /** Null if each start is followed by its goal. */
  private final @Nullable Board goal;

  /**
   * @param goalText replaces the problem's goal, or the goal in each input
   */
  public TypedBoards(Puzzle puzzle, @Nullable String goalText) {
    this.puzzle = puzzle;
    this.spec = puzzle.spec();
    try {
      goal = goalText == null ? puzzle.fixedGoal().orElse(null) : board(goalText);
    } catch (IllegalArgumentException e) {
      throw new UnusableInputException("--goal is not a board: " + e.getMessage(), e);
    }
  }

  /** Whether the text is a 4x4 board, or a try at one. */
  public static boolean looksLikeFifteen(String text) {
    return text.chars().filter(Character::isDigit).limit(20).count() > 18;
  }

  public Instance parse(String text) {
    try {
      return instance(text);
    } catch (IllegalArgumentException e) {
      throw refusal(Tokens.quote(text), e);
    }
  }

  /** A board is one line, or as many as it takes in the problem's input files. */
  Instance next(IncomingLines lines) throws IOException {
    String line = firstLineOfBoard(lines);
    try {
      return instance(line);
    } catch (IllegalArgumentException notWhole) {
      String place = "line " + lines.number();
      String one = puzzle.tiles(Board.ordered(spec.rows(), spec.columns()));
      List<String> model = one.repeat(goal == null ? 2 : 1).lines().toList();
      if (model.size() == 1 || values(model.get(0)).size() != values(line).size()) {
        throw refusal(place, notWhole);
      }
      StringBuilder text = new StringBuilder(line);
      for (int read = 1; read < model.size(); read++) {
        text.append(' ').append(lines.next().orElse(""));
      }
      try {
        return instance(text.toString());
      } catch (IllegalArgumentException e) {
        throw refusal("the text from " + place, e);
      }
    }
  }

  /** Passes over a line with the number of boards, and one with the size, where there are such. */
  private String firstLineOfBoard(IncomingLines lines) throws IOException {
    String line = lines.next().orElseThrow();
    if (spec.input().boards() == InputForm.Boards.COUNTED && line.matches("\\d{1,3}|1000")) {
      line = lines.next().orElse("");
    }
    return spec.input().size() && Tokens.of(line).equals(spec.sizeWords())
        ? lines.next().orElse("")
        : line;
  }

  private List<String> values(String text) {
    return Tokens.of(text.replace(spec.blank(), "0").replace(',', ' '));
  }

  /** A board on one line may have its size before it too. */
  private String withoutSize(String text) {
    List<String> values = values(text);
    int size = spec.sizeWords().size();
    int tiles = spec.rows() * spec.columns() * (goal == null ? 2 : 1);
    return size > 0
            && values.size() == size + tiles
            && values.subList(0, size).equals(spec.sizeWords())
        ? String.join(" ", values.subList(size, values.size()))
        : text;
  }

  /** Every board that is left, refusing more than {@code most}. */
  public List<Instance> all(IncomingLines lines, int most) throws IOException {
    List<Instance> all = new ArrayList<>();
    while (lines.peek().isPresent()) {
      if (all.size() == most) {
        throw new UnusableInputException("there are more boards than the limit of " + most);
      }
      all.add(next(lines));
    }
    return all;
  }

  /** A solvable instance, drawn evenly. */
  public Instance random(RandomGenerator random) {
    Board end = goal != null ? goal : Board.ordered(spec.rows(), spec.columns()).shuffled(random);
    return new Instance(end.shuffled(random), end);
  }

  private UnusableInputException refusal(String what, IllegalArgumentException cause) {
    String wanted = goal == null ? " is not a start and a goal: " : " is not a board: ";
    return new UnusableInputException(what + wanted + cause.getMessage(), cause);
  }

  private Instance instance(String typed) {
    String text = withoutSize(typed);
    if (goal != null) {
      return new Instance(board(text), goal);
    }
    List<Integer> tiles = Board.tilesIn(text.replace(spec.blank(), "0"), 2);
    int cells = spec.rows() * spec.columns();
    if (tiles.size() != 2 * cells) {
      throw new IllegalArgumentException(
          "the two have %d cells in all, not %d; give both, or the goal with --goal"
              .formatted(2 * cells, tiles.size()));
    }
    return new Instance(
        Board.of(spec.rows(), spec.columns(), tiles.subList(0, cells)),
        Board.of(spec.rows(), spec.columns(), tiles.subList(cells, 2 * cells)));
  }

  private Board board(String text) {
    return Board.parse(spec.rows(), spec.columns(), text.replace(spec.blank(), "0"));
  }
}
