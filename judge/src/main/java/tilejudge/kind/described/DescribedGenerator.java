package tilejudge.kind.described;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.CaseGenerator;
import tilejudge.kind.InputSpace;
import tilejudge.kind.described.InputSource.Wanted;
import tilejudge.problem.Group;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.TestCase;

/** Chooses a described problem's cases: the boundaries on purpose, then inputs of every size. */
final class DescribedGenerator implements CaseGenerator {
  private static final int MOST_CASES = 10_000;

  /** The rest are ordinary inputs, which find the ordinary bugs. */
  private static final double BOUNDARY_SHARE = 0.6;

  /** One case in so many may be beside a step of the answer. */
  private static final int STEP_SHARE = 8;

  /** Of these, the one with the rarest answer is taken, so that few cases answer "none". */
  private static final int CANDIDATES = 6;

  private static final int LONGEST_INPUT_COMPARED = 20_000;
  private static final int MOST_FRUITLESS_DRAWS = 200;
  private static final int SAMPLE_SIZE = 7;
  private static final int[] ORDINARY_SIZES = {6, 9, 12, 16, 5, 8, 11, 14, 25, 40, 60};

  /** Each such group tests another method, so it needs enough cases by itself. */
  private static final int CASES_A_NAMED_GROUP = 10;

  private static final int[] SIZES_IN_A_GROUP = {16, 100, 3, 40, 8};

  private final InputSource source;
  private final Solution solution;
  private final List<String> groups;

  DescribedGenerator(InputSource source, Solution solution, ProblemSettings settings) {
    this.source = source;
    this.solution = solution;
    groups =
        settings.points().keySet().stream().filter(name -> !name.equals(Group.SAMPLE)).toList();
  }

  static Optional<String> drawFixed(Wanted wanted) {
    return wanted.draw().apply(new Random(0));
  }

  /** Of a few small inputs, a short one whose answer is its own and so says something. */
  @Override
  public Optional<String> sampleInput() {
    Random random = new Random(1);
    List<String> inputs =
        Stream.generate(() -> source.draw(SAMPLE_SIZE, random))
            .limit(3 * CANDIDATES)
            .flatMap(Optional::stream)
            .toList();
    List<String> answers = inputs.stream().map(solution::answer).toList();
    double usual = inputs.stream().mapToInt(String::length).average().orElse(0);
    return inputs.stream()
        .min(
            Comparator.<String>comparingInt(
                    input -> Collections.frequency(answers, solution.answer(input)))
                .thenComparingDouble(input -> Math.abs(input.length() - usual)));
  }

  @Override
  public List<TestCase> secretCases(List<TestCase> samples, Count count, long seed) {
    int least = samples.size() + Math.max(2, groups.size());
    if (count.exact() && (count.cases() < least || count.cases() > MOST_CASES)) {
      throw new UnusableInputException(
          "--count must be from %d to %d for this problem, not %d"
              .formatted(least, MOST_CASES, count.cases()));
    }
    int wanted = Math.min(MOST_CASES, Math.max(least, count.cases())) - samples.size();
    Choice choice = new Choice(samples, new Random(seed));
    if (inputsNameGroups()) {
      return byFirstWord(
          choice, count.exact() ? wanted : Math.max(wanted, CASES_A_NAMED_GROUP * groups.size()));
    }
    List<Wanted> boundaries = source.boundaries();
    for (int i = 0;
        i < boundaries.size()
            && (choice.cases.size() < wanted * BOUNDARY_SHARE || boundaries.get(i).fixed());
        i++) {
      choice.add(boundaries.get(i));
    }
    // A generator cannot tell whether a changed input is valid.
    if (source instanceof DescribedInputs) {
      int most = Math.min(wanted / STEP_SHARE, wanted - choice.cases.size());
      for (String input : new AnswerSteps(source, solution::answer, new Random(~seed)).find(most)) {
        choice.add(
            new Wanted(InputSource.EDGES, "answer-changes", true, any -> Optional.of(input)));
      }
    }
    for (int turn = 0, fruitless = 0;
        choice.cases.size() < wanted && fruitless < MOST_FRUITLESS_DRAWS;
        turn++) {
      int size = ORDINARY_SIZES[turn % ORDINARY_SIZES.length];
      Wanted ordinary =
          new Wanted(
              size <= InputSpace.SMALL_SIZE ? InputSource.SMALL : InputSource.LARGE,
              "size-" + size,
              false,
              random -> source.draw(size, random));
      fruitless = choice.add(ordinary) ? 0 : fruitless + 1;
    }
    return named(choice.cases);
  }

  /** As for a driver, whose input begins with the method to call and to score. */
  private boolean inputsNameGroups() {
    Random random = new Random(0);
    return !groups.isEmpty()
        && Stream.generate(() -> source.draw(SAMPLE_SIZE, random).orElse(""))
            .limit(CANDIDATES)
            .allMatch(input -> Group.namedBy(input, groups).isPresent());
  }

  /** Each group in turn gets an input that begins with its name. */
  private List<TestCase> byFirstWord(Choice choice, int wanted) {
    source.boundaries().stream().filter(Wanted::fixed).forEach(choice::add);
    for (int turn = 0; choice.cases.size() < wanted && turn < 2 * wanted; turn++) {
      String group = groups.get(turn % groups.size());
      int size = SIZES_IN_A_GROUP[turn / groups.size() % SIZES_IN_A_GROUP.length];
      choice.add(
          new Wanted(
              group,
              "size-" + size,
              false,
              random ->
                  Stream.generate(() -> source.draw(size, random).orElse(""))
                      .limit(MOST_FRUITLESS_DRAWS)
                      .filter(input -> Group.namedBy(input, List.of(group)).isPresent())
                      .findFirst()));
    }
    return named(choice.cases);
  }

  private record Chosen(Wanted wanted, String input, String answer) {}

  /** The cases so far. */
  private final class Choice {
    final List<Chosen> cases = new ArrayList<>();
    private final Set<String> inputs = new HashSet<>();
    private final Map<String, Integer> usesOfAnswer = new HashMap<>();
    private final Random random;

    Choice(List<TestCase> samples, Random random) {
      this.random = random;
      samples.forEach(sample -> inputs.add(sample.input()));
    }

    /** Tells whether a new input was found. */
    boolean add(Wanted wanted) {
      Chosen best = null;
      for (int i = 0;
          i < CANDIDATES
              && (best == null || (uses(best) > 0 && best.input.length() < LONGEST_INPUT_COMPARED));
          i++) {
        String input =
            (wanted.fixed() ? drawFixed(wanted) : wanted.draw().apply(random))
                .filter(text -> !inputs.contains(text))
                .orElse(null);
        Chosen candidate = input == null ? null : new Chosen(wanted, input, solution.answer(input));
        best =
            candidate != null && (best == null || uses(candidate) < uses(best)) ? candidate : best;
      }
      if (best != null) {
        cases.add(best);
        inputs.add(best.input);
        usesOfAnswer.merge(best.answer, 1, Integer::sum);
      }
      return best != null;
    }

    private int uses(Chosen candidate) {
      return usesOfAnswer.getOrDefault(candidate.answer, 0);
    }
  }

  /** Groups that the teacher has named in other ways share the cases evenly, the shortest first. */
  private List<TestCase> named(List<Chosen> chosen) {
    boolean usualGroups =
        groups.isEmpty()
            || Set.copyOf(groups)
                .equals(chosen.stream().map(each -> each.wanted.group()).collect(toSet()));
    List<Chosen> byLength =
        chosen.stream().sorted(Comparator.comparingInt(each -> each.input.length())).toList();
    Map<String, Integer> usesOfName = new HashMap<>();
    List<TestCase> cases = new ArrayList<>();
    for (Chosen each : byLength) {
      String group =
          Group.namedBy(each.input, groups)
              .orElseGet(
                  () ->
                      usualGroups
                          ? each.wanted.group()
                          : groups.get(cases.size() * groups.size() / byLength.size()));
      String name =
          Group.SECRET + "/" + (group.equals(Group.SECRET) ? "" : group + "/") + each.wanted.name();
      int uses = usesOfName.merge(name, 1, Integer::sum);
      cases.add(new TestCase(uses == 1 ? name : name + "-" + uses, false, each.input, each.answer));
    }
    return cases;
  }

  @Override
  public String plainStatement(String title, TestCase sample) {
    return StatementText.plain(title, source.words(), sample);
  }

  @Override
  public boolean isPlainStatement(String text) {
    return text.contains(StatementText.TASK);
  }

  @Override
  public String withFormat(String statement) {
    return source
        .words()
        .map(words -> StatementText.withFormat(statement, words))
        .orElse(statement);
  }

  @Override
  public FaultCheck check(List<TestCase> cases) {
    return new FaultCheck(0, List.of(), List.of(), List.of(), List.of());
  }
}
