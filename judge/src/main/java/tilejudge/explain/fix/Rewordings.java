package tilejudge.explain.fix;

import com.github.difflib.DiffUtils;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Line;
import tilejudge.language.edit.Literal;
import tilejudge.language.edit.Slip;
import tilejudge.language.edit.Workbench;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;

/**
 * Edits that make a program's texts say what the right answers and the inputs say. A word is taken
 * only if it belongs to the task and not to one secret case: it is in a sample, or in several
 * cases.
 */
final class Rewordings {
  private static final Pattern WORD = Pattern.compile("\\p{L}+|\\d+|\\s+|.");
  private static final Pattern FIELD = Pattern.compile("%[-+,#\\d.]*[a-zA-Z]");
  private static final Pattern INPUT_WORD = Pattern.compile("\\p{L}[\\p{L}\\d_]{1,19}");
  private static final int LONGEST_OUTPUT = 2_000;
  private static final int MOST_PROBES = 12;
  static final int COST = 8;

  private final Set<String> common = new HashSet<>();
  private final Set<String> inputWords = new TreeSet<>();
  private final List<String> smallestInputs;
  private final boolean drawn;
  private final Workbench bench;

  /**
   * {@code open} are the inputs that a student may see, the smallest first. If inputs can be {@code
   * drawn}, any of them can set a word of the program's own right.
   */
  Rewordings(List<TestCase> answered, List<TestCase> open, boolean drawn, Workbench bench) {
    this.bench = bench;
    this.drawn = drawn;
    common.addAll(shared(answered, each -> wordsOf(head(each.answer()))));
    shared(answered, each -> Tokens.of(head(each.input()))).stream()
        .filter(INPUT_WORD.asMatchPredicate())
        .forEach(inputWords::add);
    smallestInputs =
        open.stream().limit(3).map(each -> String.join("", Tokens.of(head(each.input())))).toList();
  }

  private static Set<String> shared(List<TestCase> inputs, Function<TestCase, List<String>> words) {
    Set<String> once = new HashSet<>();
    Set<String> shared = new HashSet<>();
    Set<String> distinct = new HashSet<>();
    for (TestCase each : inputs) {
      if (distinct.add(each.input())) {
        Set.copyOf(words.apply(each)).stream()
            .filter(word -> each.sample() || !once.add(word))
            .forEach(shared::add);
      }
    }
    return shared;
  }

  /** Whether two words differ only in their case and in a letter or two. */
  private static boolean isMisspelling(String one, String other) {
    List<Character> letters = Lists.charactersOf(one.toLowerCase(Locale.ROOT));
    return Math.abs(one.length() - other.length()) <= 1
        && DiffUtils.diff(letters, Lists.charactersOf(other.toLowerCase(Locale.ROOT)))
                .getDeltas()
                .stream()
                .mapToInt(delta -> Math.max(delta.getSource().size(), delta.getTarget().size()))
                .sum()
            <= Math.min(2, one.length() / 3);
  }

  List<Edit> of(Version version, List<Literal> literals) {
    Map<Change, Edit> edits = new LinkedHashMap<>();
    BiConsumer<Literal, String> propose =
        (literal, value) -> {
          boolean fits = !literal.place().text().startsWith("'") || value.length() == 1;
          if (fits && !value.equals(literal.value())) {
            Change change = literal.place().withText(bench.quote(value, literal));
            Slip slip = value.isBlank() ? Slip.EXTRA_OUTPUT : Slip.TEXT;
            edits.putIfAbsent(
                change,
                new Edit(
                    slip,
                    value.isBlank() ? 2 * COST : COST,
                    patternOf(literal.value(), value),
                    List.of(change)));
          }
        };
    Set<Set<Line>> ways = new HashSet<>();
    version.failing().stream()
        .filter(probe -> ways.add(version.traceOf(probe).missed()) || ways.size() < 3)
        .limit(MOST_PROBES)
        .forEach(
            probe -> {
              String output = head(version.traceOf(probe).trial().output());
              List<Change> differences = differences(output, head(probe.testCase.answer()));
              literals.forEach(
                  literal ->
                      reworded(literal.value(), output, differences)
                          .forEach(value -> propose.accept(literal, value)));
            });
    Set<String> words = new TreeSet<>(inputWords);
    version.failing().stream()
        .limit(drawn ? MOST_PROBES : 0)
        .flatMap(probe -> Tokens.of(head(probe.input())).stream().limit(MOST_PROBES))
        .filter(INPUT_WORD.asMatchPredicate())
        .forEach(words::add);
    for (Literal literal : literals) {
      words.stream()
          .filter(word -> isMisspelling(literal.value(), word))
          .limit(3)
          .forEach(word -> propose.accept(literal, word));
      // A goal that was copied in the wrong order is the input that needs no work.
      smallestInputs.stream()
          .filter(
              input ->
                  input.length() > 3
                      && Arrays.equals(
                          input.chars().sorted().toArray(),
                          literal.value().chars().sorted().toArray()))
          .forEach(input -> propose.accept(literal, input));
    }
    return List.copyOf(edits.values());
  }

  private static String head(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_OUTPUT));
  }

  private static List<String> wordsOf(String text) {
    return WORD.matcher(text).results().map(MatchResult::group).toList();
  }

  private static String patternOf(String old, String value) {
    return differences(old, value).stream()
        .map(change -> old.substring(change.start(), change.end()) + " -> " + change.text())
        .collect(Collectors.joining(", "));
  }

  /** What turns one text into the other, word by word. Any white space is as good as any other. */
  private static List<Change> differences(String text, String wanted) {
    List<String> words = wordsOf(text.stripTrailing());
    int[] starts = new int[words.size() + 1];
    for (int i = 0; i < words.size(); i++) {
      starts[i + 1] = starts[i] + words.get(i).length();
    }
    List<String> others =
        wordsOf(text.substring(0, text.length() - text.stripLeading().length()) + wanted.strip());
    return DiffUtils.diff(
            words, others, (one, other) -> one.equals(other) || (one.isBlank() && other.isBlank()))
        .getDeltas()
        .stream()
        .map(
            delta -> {
              int first = delta.getSource().getPosition();
              String added = String.join("", delta.getTarget().getLines());
              return new Change(
                  0, starts[first], starts[first + delta.getSource().size()], added, 0);
            })
        .toList();
  }

  /** The literal with each of its stretches mended, where the output holds that stretch. */
  private Set<String> reworded(String value, String output, List<Change> differences) {
    Set<String> values = new LinkedHashSet<>();
    List<Change> everywhere = new ArrayList<>();
    for (String piece : FIELD.split(value, -1)) {
      int offset = value.indexOf(piece);
      for (int at :
          piece.isEmpty()
              ? new int[0]
              : IntStream.of(output.indexOf(piece), output.lastIndexOf(piece))
                  .filter(each -> each >= 0)
                  .distinct()
                  .toArray()) {
        List<Change> inside = new ArrayList<>();
        for (Change change : differences) {
          int start = Math.max(at, change.start());
          int end = Math.min(at + piece.length(), change.end());
          boolean within = start == change.start() && end == change.end();
          if ((within || start < end)
              && wordsOf(change.text()).stream()
                  .allMatch(word -> word.isBlank() || common.contains(word))) {
            inside.add(new Change(0, start - at + offset, end - at + offset, change.text(), 0));
          }
        }
        values.add(Change.apply(inside, value, 0, value.length()));
        inside.stream()
            .limit(4)
            .forEach(change -> values.add(Change.apply(List.of(change), value, 0, value.length())));
        inside.stream()
            .filter(change -> everywhere.stream().noneMatch(change::overlaps))
            .forEach(everywhere::add);
      }
    }
    values.add(Change.apply(everywhere, value, 0, value.length()));
    return values;
  }
}
