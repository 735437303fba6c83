package tilejudge.explain.fix;

import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Trace;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Variants;
import tilejudge.language.edit.Workbench;
import tilejudge.problem.TestCase;
import tilejudge.terminal.Printable;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/**
 * Tests a problem's cases with the edits that mend students' programs. Each is made in the
 * teacher's solution, where it is a slip. The cases miss it if they all pass though some other
 * input shows it.
 */
public final class SolutionSlips {
  /**
   * A slip that no case catches.
   *
   * @param change the first lines that it changes
   * @param witness an input that shows it
   */
  public record Missed(Fix.Lines change, TestCase witness) {
    /** One slip is enough for each line and witness. */
    boolean isLike(Missed other) {
      return witness.equals(other.witness) && change.line() == other.change.line();
    }

    /** What the slip is, in a few words. */
    public String words() {
      String added = String.join(" ", change.added().stream().map(String::strip).toList());
      return "line "
          + change.line()
          + " of "
          + change.path()
          + (added.isEmpty() ? " left out" : " as `" + Printable.head(added, 200) + "`");
    }
  }

  /**
   * What came of the test.
   *
   * @param caught by the cases. Any others that were made changed no answer on any input tried
   * @param complete false if the work ran out before all were tried
   */
  public record Result(int caught, List<Missed> missed, boolean complete) {}

  /**
   * What the test is for.
   *
   * @param likeliest inputs to try as witnesses before any are drawn
   * @param confirms whether each miss is confirmed by the ordinary judge
   */
  public record Purpose(List<TestCase> likeliest, int inputsDrawn, boolean confirms) {
    public static final Purpose VERIFY = new Purpose(List.of(), 400, true);

    /** It draws all that {@link #VERIFY} does, so that what it makes is verified. */
    public static Purpose generate(List<TestCase> spare) {
      return new Purpose(spare, 500, false);
    }
  }

  private static final int DEAREST = 20;

  private static final int EDITS_A_BATCH = 500;
  private static final int MOST_CONFIRMED = 20;
  private static final int AT_EDGES = 100;

  /** In steps. Inputs that the solution needs more for are tried last, or else not at all. */
  private static final long LIGHT = 30_000;

  private static final long HEAVIEST = 20_000_000;
  private static final long MOST_WORK = 800_000_000;

  private final Assignment assignment;
  private final List<SourceFile> solution;
  private final Workbench bench;
  private final SourceJudge judge;
  private final Map<TestCase, Trace> traces = new HashMap<>();

  public SolutionSlips(
      Assignment assignment, List<SourceFile> solution, Workbench bench, SourceJudge judge) {
    this.assignment = assignment;
    this.solution = solution;
    this.bench = bench;
    this.judge = judge;
  }

  /** Empty if the solution cannot be edited. */
  public Optional<Result> test(Purpose purpose) {
    Optional<Workbench.Tracer> tracer = bench.tracer(solution);
    if (tracer.isEmpty()) {
      return Optional.empty();
    }
    List<TestCase> cases = traced(tracer.get(), assignment.problem().cases(), HEAVIEST);
    Inputs inputs = new Inputs(assignment);
    List<TestCase> drawn =
        Streams.concat(
                inputs.forSearch().stream(),
                inputs.small.stream().limit(purpose.inputsDrawn),
                inputs.atEdges(List.of(), AT_EDGES, 0).stream())
            .toList();
    List<TestCase> others = traced(tracer.get(), purpose.likeliest, LIGHT);
    others.addAll(traced(tracer.get(), drawn, LIGHT));
    Map<Boolean, List<TestCase>> byLightness =
        cases.stream().collect(Collectors.partitioningBy(each -> stepsOn(each) <= LIGHT));
    List<Edit> edits =
        bench.slips(solution, Set.of()).edits().stream()
            .filter(edit -> edit.cost() <= DEAREST && edit.slip().hasOpposite())
            .sorted(Comparator.comparingInt(Edit::cost))
            .toList();
    int caught = 0;
    List<Missed> missed = new ArrayList<>();
    for (List<Edit> batch : Lists.partition(edits, EDITS_A_BATCH)) {
      for (Iterator<Variants> each = bench.compile(solution, batch);
          hasWorkLeft() && each.hasNext(); ) {
        Variants variants = each.next();
        List<Edit> left = new ArrayList<>(variants.edits());
        caught +=
            removeFailing(variants, left, byLightness.getOrDefault(true, List.of()), true).size();
        // Most that are left change nothing at all, and would cost every heavy case.
        Map<Edit, TestCase> witnesses = removeFailing(variants, left, others, false);
        left = new ArrayList<>(witnesses.keySet());
        caught +=
            removeFailing(variants, left, byLightness.getOrDefault(false, List.of()), true).size();
        for (Edit edit : left) {
          List<SourceFile> slipped = edit.applyTo(solution);
          Missed miss =
              new Missed(
                  FixWording.linesOf(solution, slipped).get(0),
                  Objects.requireNonNull(witnesses.get(edit)));
          if (missed.stream().noneMatch(miss::isLike)
              && (!purpose.confirms
                  || (missed.size() < MOST_CONFIRMED && isMissed(slipped, miss.witness)))) {
            missed.add(miss);
          }
        }
      }
    }
    return Optional.of(new Result(caught, missed, hasWorkLeft()));
  }

  private boolean hasWorkLeft() {
    return bench.work() < MOST_WORK;
  }

  /** Those that the solution passes within so many steps, the lightest first. */
  private List<TestCase> traced(Workbench.Tracer tracer, List<TestCase> inputs, long steps) {
    List<TestCase> passed = new ArrayList<>();
    for (TestCase each : inputs.stream().sorted(Inputs.SMALLEST_FIRST).toList()) {
      if (bench.work() < MOST_WORK / 4) {
        Trace trace = tracer.run(each.input(), steps);
        if (isRight(each, trace.trial())) {
          traces.put(each, trace);
          passed.add(each);
        }
      }
    }
    passed.sort(Comparator.comparingLong(this::stepsOn));
    return passed;
  }

  private long stepsOn(TestCase input) {
    return Objects.requireNonNull(traces.get(input)).trial().steps();
  }

  private boolean isRight(TestCase input, Trial trial) {
    return trial.ending() == Trial.Ending.FINISHED
        && new Probe(input, false, assignment.checker()).isRight(trial.output());
  }

  /** Gives each with the first input that it fails. A slow variant need not be a wrong one. */
  private Map<Edit, TestCase> removeFailing(
      Variants variants, List<Edit> left, List<TestCase> inputs, boolean slowFails) {
    Map<Edit, TestCase> failed = new LinkedHashMap<>();
    for (TestCase input : inputs) {
      List<List<Edit>> choices =
          left.stream()
              .filter(Objects.requireNonNull(traces.get(input))::reaches)
              .map(List::of)
              .toList();
      List<Trial> trials =
          hasWorkLeft()
              ? variants.run(choices, input.input(), 4 * stepsOn(input) + LIGHT)
              : List.of();
      for (int i = 0; i < trials.size(); i++) {
        if (!isRight(input, trials.get(i))) {
          Edit edit = choices.get(i).get(0);
          left.remove(edit);
          if (slowFails || trials.get(i).ending() != Trial.Ending.OUT_OF_STEPS) {
            failed.put(edit, input);
          }
        }
      }
    }
    return failed;
  }

  private boolean isMissed(List<SourceFile> slipped, TestCase witness) {
    if (!(judge.build(slipped) instanceof Build.Ready ready)) {
      return false;
    }
    try (JudgedSession session = assignment.open(ready.program())) {
      return !session.run(witness).passed()
          && judge.runCases(ready, session).stream()
              .allMatch(result -> result.verdict() == Verdict.AC);
    }
  }
}
