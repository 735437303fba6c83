package tilejudge.problem;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Limits;
import tilejudge.limits.Seconds;
import tilejudge.limits.Size;
import tilejudge.problem.PuzzleSpec.Answer;
import tilejudge.problem.PuzzleSpec.Layout;

/** Reads {@code problem.yaml}, whose keys {@code docs/problems.md} lists. */
final class SettingsReader {
  static final int FORMAT_VERSION = 1;

  /** The value of {@code puzzle.goal} when each input gives its own. */
  static final String GOAL_IN_INPUT = "input";

  private static final double MOST_POINTS = 1e9;

  private SettingsReader() {}

  static ProblemSettings read(Yaml yaml, Path folder, String name) {
    requireKnownVersion(yaml.get("formatVersion"));
    yaml.allowing(
        "formatVersion",
        "title",
        "java",
        "limits",
        "scoring",
        "groups",
        "comparison",
        "checker",
        "puzzle",
        "seed");
    Map<String, Double> points = points(yaml.get("groups"));
    Scoring scoring = points.isEmpty() ? Scoring.PER_CASE : Scoring.GROUPS;
    PuzzleSpec puzzle = yaml.get("puzzle").isPresent() ? puzzle(yaml.get("puzzle")) : null;
    Yaml seed = yaml.get("seed");
    return new ProblemSettings(
        yaml.get("title").or(name, Yaml::text),
        limits(yaml.get("limits")),
        yaml.get("java").or(ProblemSettings.DEFAULT_JAVA_RELEASE, java -> (int) java.whole(8, 99)),
        yaml.get("scoring").or(scoring, value -> value.choice(Scoring.values())),
        points,
        puzzle,
        comparison(yaml, folder, puzzle),
        seed.isPresent() ? seed.whole(Long.MIN_VALUE, Long.MAX_VALUE) : null);
  }

  private static void requireKnownVersion(Yaml version) {
    if (!version.isPresent()) {
      throw version.error(
          "is missing: begin the file with \"formatVersion: " + FORMAT_VERSION + "\"");
    } else if (version.whole(1, Integer.MAX_VALUE) > FORMAT_VERSION) {
      throw version.error(
          "is "
              + version.text()
              + ", but this tilejudge reads only version "
              + FORMAT_VERSION
              + "; install a newer tilejudge");
    }
  }

  private static Limits limits(Yaml limits) {
    limits.allowing("cpuSeconds", "heapMegabytes", "stackMegabytes", "outputMegabytes");
    Duration cpu =
        limits.get("cpuSeconds").or(Limits.DEFAULT.cpu(), time -> Seconds.of(time.number()));
    Size heap = limits.get("heapMegabytes").or(Limits.DEFAULT.heap(), SettingsReader::megabytes);
    Size stack = limits.get("stackMegabytes").or(Limits.DEFAULT.stack(), SettingsReader::megabytes);
    Size output =
        limits.get("outputMegabytes").or(Limits.DEFAULT.output(), SettingsReader::megabytes);
    return limits.checked(() -> new Limits(cpu, heap, stack, output));
  }

  static Size megabytes(Yaml value) {
    return Size.megabytes(value.whole(1, Integer.MAX_VALUE));
  }

  private static Map<String, Double> points(Yaml groups) {
    Map<String, Double> points = new LinkedHashMap<>();
    groups.entries().forEach((name, value) -> points.put(name, pointsIn(value)));
    return points;
  }

  static double pointsIn(Yaml value) {
    if (value.number() < 0 || value.number() > MOST_POINTS) {
      throw value.error("must be points from 0 to 1000000000, not " + value.text());
    }
    return value.number();
  }

  private static Comparison comparison(Yaml yaml, Path folder, @Nullable PuzzleSpec puzzle) {
    Yaml tokens =
        yaml.get("comparison")
            .allowing("caseSensitive", "spaceSensitive", "absoluteTolerance", "relativeTolerance");
    Yaml checker = yaml.get("checker").allowing("program", "flags");
    if (checker.isPresent() && (tokens.isPresent() || puzzle != null)) {
      throw checker.error(
          "cannot be used together with " + (puzzle == null ? "comparison" : "puzzle"));
    } else if (tokens.isPresent() && puzzle != null && puzzle.answer() != Answer.COUNT) {
      throw tokens.error("does not apply, because a path is checked by replaying it");
    } else if (checker.isPresent()) {
      Yaml program = checker.get("program");
      Path path = program.checked(() -> folder.resolve(program.text()));
      if (!path.toAbsolutePath().normalize().startsWith(folder.toAbsolutePath().normalize())) {
        throw program.error("must be inside the problem's folder");
      }
      return CustomChecker.read(path, checker.get("flags").arguments());
    }
    Yaml absolute = tokens.get("absoluteTolerance");
    Yaml relative = tokens.get("relativeTolerance");
    return tokens.checked(
        () ->
            new TokenChecker(
                tokens.get("caseSensitive").or(true, Yaml::flag),
                tokens.get("spaceSensitive").or(false, Yaml::flag),
                absolute.isPresent() ? absolute.number() : null,
                relative.isPresent() ? relative.number() : null));
  }

  private static PuzzleSpec puzzle(Yaml puzzle) {
    puzzle.allowing(
        "rows", "columns", "goal", "layout", "blank", "answer", "shortest", "unsolvable");
    int rows = puzzle.get("rows").or(3, size -> (int) size.whole(2, 4));
    int columns = puzzle.get("columns").or(3, size -> (int) size.whole(2, 4));
    Layout layout = puzzle.get("layout").or(Layout.SPACED, value -> value.choice(Layout.values()));
    if (layout == Layout.JOINED && rows * columns > 10) {
      throw puzzle.get("layout").error("cannot be joined, because some tiles have two digits");
    }
    String blank = puzzle.get("blank").or("0", Yaml::text);
    if (!blank.matches("[!-~&&[^1-9]]")) {
      throw puzzle.get("blank").error("must be 0 or one character that is no digit, such as x");
    }
    Answer answer = puzzle.get("answer").or(Answer.COUNT, value -> value.choice(Answer.values()));
    boolean shortest = puzzle.get("shortest").or(true, Yaml::flag);
    if (!shortest && answer == Answer.COUNT) {
      throw puzzle.get("shortest").error("can be false only if the answer is tiles or directions");
    }
    List<Integer> goal = goal(puzzle.get("goal"), rows * columns, blank);
    String unsolvable = unsolvable(puzzle.get("unsolvable"), answer);
    return new PuzzleSpec(rows, columns, goal, layout, blank, answer, shortest, unsolvable);
  }

  private static @Nullable String unsolvable(Yaml value, Answer answer) {
    if (!value.isPresent()) {
      return null;
    }
    String text = String.join(" ", Tokens.of(value.text()));
    String solution =
        switch (answer) {
          case COUNT -> "|0|[1-9]\\d?";
          case TILES -> "|[1-9][\\d ]*";
          case DIRECTIONS -> "[udlrUDLR ]*";
        };
    if (text.matches(solution)) {
      throw value.error("could be mistaken for a solution; use text such as -1 or unsolvable");
    }
    return text;
  }

  private static @Nullable List<Integer> goal(Yaml value, int cells, String blank) {
    List<String> words = value.words();
    if (words.isEmpty()) {
      throw value.error("is missing: give the tiles row by row, or \"" + GOAL_IN_INPUT + "\"");
    } else if (String.join(" ", words).toLowerCase(Locale.ROOT).equals(GOAL_IN_INPUT)) {
      return null;
    }
    if (words.size() != cells && String.join("", words).length() == cells) {
      words = String.join("", words).chars().mapToObj(Character::toString).toList();
    }
    if (words.size() != cells) {
      throw value.error("must list the " + cells + " cells of the board, with spaces between them");
    }
    List<Integer> tiles = new ArrayList<>();
    for (String word : words) {
      int tile = word.equals(blank) ? 0 : word.matches("\\d\\d?") ? Integer.parseInt(word) : cells;
      if (tile >= cells) {
        throw value.error(
            "has " + Tokens.quote(word) + ", which is no tile from 0 to " + (cells - 1));
      } else if (tiles.contains(tile)) {
        throw value.error("has " + word + " twice");
      }
      tiles.add(tile);
    }
    return tiles;
  }
}
