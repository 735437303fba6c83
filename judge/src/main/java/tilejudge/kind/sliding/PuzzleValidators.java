package tilejudge.kind.sliding;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilejudge.files.Template;

/** A puzzle's validators as Java programs that need nothing of tilejudge: sources by file name. */
final class PuzzleValidators {
  private PuzzleValidators() {}

  static Map<String, String> forInput(PuzzleSpec puzzle) {
    return sources("BoardValidator.java.txt", puzzle);
  }

  static Map<String, String> forPath(PuzzleSpec puzzle) {
    return sources("PathValidator.java.txt", puzzle);
  }

  private static Map<String, String> sources(String template, PuzzleSpec puzzle) {
    return Map.of(
        "Main.java", Template.text(PuzzleValidators.class, template), "Rules.java", rules(puzzle));
  }

  private static String rules(PuzzleSpec puzzle) {
    List<Integer> goal = puzzle.goal();
    return Template.filled(
        PuzzleValidators.class,
        "Rules.java.txt",
        ImmutableMap.<String, Object>builder()
            .put("rows", puzzle.rows())
            .put("columns", puzzle.columns())
            .put(
                "goal",
                goal == null
                    ? "null"
                    : goal.stream().map(String::valueOf).collect(joining(", ", "{", "}")))
            .put("separator", literal(puzzle.layout().separator()))
            .put("rowALine", puzzle.layout().hasRows())
            .put("blank", literal(puzzle.blank()))
            .put("size", literal(String.join(" ", puzzle.sizeWords())))
            .put("boards", literal(puzzle.input().boards().name()))
            .put("mostBoards", puzzle.input().mostBoards())
            .put("emptyLines", puzzle.input().emptyLines())
            .put("answer", literal(puzzle.answer().name()))
            .put("words", literal(String.join(" ", puzzle.words())))
            .put("listMarks", literal(PathFormat.LIST_MARKS))
            .put(
                "output",
                literal(Puzzle.of(puzzle).template().map(OutputTemplate::regex).orElse(null)))
            .put(
                "printsCount",
                puzzle.output() != null && puzzle.output().contains(OutputTemplate.COUNT))
            .put("shortest", puzzle.shortest())
            .put("unsolvable", literal(puzzle.unsolvable()))
            .put("mostMoves", Puzzle.MOST_MOVES)
            .buildOrThrow());
  }

  /**
   * In ASCII, so that it compiles alike in any encoding. The text holds no line break, since white
   * space in settings is made single spaces.
   */
  private static String literal(@Nullable String text) {
    return text == null
        ? "null"
        : text.replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .chars()
            .mapToObj(c -> c < 128 ? Character.toString(c) : "\\u%04x".formatted(c))
            .collect(joining("", "\"", "\""));
  }
}
