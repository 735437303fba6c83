package tilejudge.kind.sliding.diagnose;

import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilejudge.kind.sliding.OutputTemplate;
import tilejudge.kind.sliding.OutputTemplate.Parts;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.PuzzleSpec.Answer;
import tilejudge.kind.sliding.Reply;

/**
 * A way to get the solver's own result out of an output. It sets aside the bugs in printing, so
 * that they cannot hide a bug in the search.
 *
 * @param offset what the program adds to every count
 */
record OutputReading(Quirk quirk, UnaryOperator<String> extract, int offset) {
  /** What is wrong with the way that the result is printed. */
  enum Quirk {
    NONE,
    EXTRA_TEXT,
    /** The result is there, without the fixed text that the problem wants around it. */
    OTHER_FORM,
    /** The count that goes with a path is not that path's. */
    MISCOUNTED_PATH,
    BACKWARDS,
    OPPOSITE_DIRECTIONS
  }

  static final OutputReading PLAIN = new OutputReading(Quirk.NONE, UnaryOperator.identity(), 0);

  /** How many numbers or lines from either end of an output the result is looked for. */
  private static final int PLACES = 4;

  /** Stands for a result that was not found. Empty text would be a path of no moves. */
  private static final String UNREADABLE = "\0";

  private static final Pattern WORD = Pattern.compile("\\p{L}{2}");
  private static final Pattern INTEGER = Pattern.compile("(?<!\\d)-?\\d++");

  /** Programs that print much else mostly put a word such as "moves" next to their count. */
  private static final List<Pattern> LABELLED_COUNTS =
      List.of(
          Pattern.compile("(?i)(?:moves|steps|cost|depth|length)[^\\d\\n-]{0,24}+(-?\\d++)"),
          Pattern.compile("(?i)(?<!\\d)(\\d++) (?:move|step)"));

  /** The likeliest first. */
  static List<OutputReading> all(Puzzle puzzle) {
    List<OutputReading> readings = new ArrayList<>(List.of(PLAIN));
    for (int offset : puzzle.printsPath() ? new int[] {0} : new int[] {0, 1, -1}) {
      if (offset != 0) {
        readings.add(new OutputReading(Quirk.NONE, UnaryOperator.identity(), offset));
      }
      OutputTemplate template = puzzle.template().orElse(null);
      if (template != null) {
        if (puzzle.printsPath()) {
          readings.add(new OutputReading(Quirk.MISCOUNTED_PATH, text -> result(puzzle, text), 0));
        }
        readings.add(
            new OutputReading(
                Quirk.EXTRA_TEXT,
                text -> template.readAmongText(text).map(Parts::result).orElse(UNREADABLE),
                offset));
      }
      Quirk quirk = template == null ? Quirk.EXTRA_TEXT : Quirk.OTHER_FORM;
      for (UnaryOperator<String> part : puzzle.printsPath() ? pathParts(puzzle) : countParts()) {
        readings.add(new OutputReading(quirk, part, offset));
      }
    }
    Answer answer = puzzle.spec().answer();
    if (puzzle.printsPath()) {
      readings.add(
          new OutputReading(
              Quirk.BACKWARDS, text -> puzzle.paths().backwards(result(puzzle, text)), 0));
    }
    if (answer == Answer.DIRECTIONS || answer == Answer.WORDS) {
      readings.add(
          new OutputReading(
              Quirk.OPPOSITE_DIRECTIONS, text -> puzzle.paths().opposite(result(puzzle, text)), 0));
    }
    return readings;
  }

  private static String result(Puzzle puzzle, String text) {
    return puzzle
        .template()
        .map(form -> form.read(text).map(Parts::result).orElse(UNREADABLE))
        .orElse(text);
  }

  private static List<UnaryOperator<String>> countParts() {
    List<UnaryOperator<String>> parts = new ArrayList<>();
    places().forEach(place -> parts.add(text -> integerAt(text, place)));
    for (Pattern label : LABELLED_COUNTS) {
      parts.add(text -> label.matcher(text).results().findFirst().map(m -> m.group(1)).orElse(""));
      parts.add(
          text ->
              label
                  .matcher(text)
                  .results()
                  .reduce((earlier, later) -> later)
                  .map(m -> m.group(1))
                  .orElse(""));
    }
    return parts;
  }

  private static List<UnaryOperator<String>> pathParts(Puzzle puzzle) {
    List<UnaryOperator<String>> parts = new ArrayList<>();
    for (int place : places()) {
      parts.add(text -> lineAt(text, place));
      parts.add(
          text -> lineAt(text, place).replaceFirst("^.*[:=]", "").replaceAll("[\\[\\],]", " "));
    }
    parts.add(text -> text.strip().replaceFirst("^\\S+", ""));
    parts.add(text -> text.strip().replaceFirst("^.*", ""));
    parts.add(UnaryOperator.identity());
    switch (puzzle.spec().answer()) {
      case TILES -> parts.add(text -> text.replaceAll("\\D+", " "));
      case BOARDS ->
          parts.add(
              text ->
                  text.lines().filter(line -> !WORD.matcher(line).find()).collect(joining("\n")));
      default -> parts.add(text -> text.replaceAll("[^a-zA-Z]+", " "));
    }
    return parts;
  }

  /** The problem's own text for "no solution" is recognised under every reading. */
  Reply read(Puzzle puzzle, Instance instance, String output) {
    Reply reply = puzzle.readOutput(instance, output);
    if (quirk != Quirk.NONE && !(reply instanceof Reply.NoSolution)) {
      reply = puzzle.readResult(instance, extract.apply(output));
    }
    return reply instanceof Reply.Count count && count.moves() >= 0
        ? new Reply.Count(count.moves() - offset)
        : reply;
  }

  /** From the start if 0 or more, and from the end if negative. */
  private static List<Integer> places() {
    List<Integer> places = new ArrayList<>();
    for (int place = 0; place < PLACES; place++) {
      places.add(-1 - place);
      places.add(place);
    }
    return places;
  }

  private static String integerAt(String text, int place) {
    Deque<String> latest = new ArrayDeque<>();
    Matcher integers = INTEGER.matcher(text);
    for (int seen = 0; integers.find(); seen++) {
      if (seen == place) {
        return integers.group();
      }
      latest.addLast(integers.group());
      if (latest.size() > Math.abs(place)) {
        latest.removeFirst();
      }
    }
    return latest.size() == -place && place < 0 ? latest.getFirst() : "";
  }

  private static String lineAt(String text, int place) {
    List<String> lines = text.lines().toList();
    int index = place < 0 ? lines.size() + place : place;
    return index >= 0 && index < lines.size() ? lines.get(index) : "";
  }
}
