package tilejudge.explain.fix;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Workbench;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/** Builds a changed program as real source, and has the ordinary judge test it. */
final class Proof {
  /** What came of one attempt. */
  sealed interface Outcome {}

  record Proved(Fix fix) implements Outcome {}

  record Refuted(Probe probe) implements Outcome {}

  record NoProgram() implements Outcome {}

  private static final int LEAST_UNSEEN = 200;

  /** For a program that costs little to run. */
  static final int MOST_UNSEEN = 1_000;

  /** In steps, on the average of so many small inputs. */
  private static final long LIGHT = 5_000;

  private static final int SAMPLED = 12;

  private static final int MOST_AT_EDGES = 250;
  static final int MOST_LARGE = 300;
  private static final long STEPS_FOR_LARGE = 3_000_000;

  /**
   * Where the submitted program passed nearly all small inputs, those say little of a change, such
   * as one that only makes a search's estimate wrong less often.
   */
  private static final long STEPS_FOR_HUNTED = 250_000_000;

  private static final long A_CHARACTER = 5;

  /**
   * A process for each new input would take minutes. So after this many, the real source answers
   * the rest in the workbench, and the judge is asked only about those that it does not pass there.
   */
  private static final int MOST_FRESH = 3;

  /** In steps: a build and its JVM, and a run that passed a limit. */
  private static final long AN_ATTEMPT = 12_000_000;

  private static final long A_LIMIT = 150_000_000;

  private final Assignment assignment;
  private final SourceJudge judge;
  private final Workbench bench;
  private final Inputs inputs;

  /** The inputs that the search began with. */
  private final Set<String> searched;

  /** The likeliest to refute a change: one that the program failed, and all that refuted one. */
  private final List<TestCase> traps;

  /** Whether the submitted program failed a fair share of the small inputs. */
  private final boolean failedSmall;

  private long work;
  private boolean light;

  /** The first of the search's {@code probes} is one that the program failed. */
  Proof(
      Assignment assignment,
      SourceJudge judge,
      Workbench bench,
      Inputs inputs,
      List<Probe> probes,
      boolean failedSmall) {
    this.failedSmall = failedSmall;
    this.assignment = assignment;
    this.judge = judge;
    this.inputs = inputs;
    this.bench = bench;
    this.searched = probes.stream().map(Probe::input).collect(Collectors.toSet());
    this.traps = new ArrayList<>(List.of(probes.get(0).testCase));
  }

  long work() {
    return work;
  }

  /** {@code trial} runs the changed program for so many steps. */
  Outcome of(List<Version.Step> history, BiFunction<String, Long, Trial> trial) {
    work += AN_ATTEMPT;
    List<SourceFile> changed = Version.resultOf(history);
    if (!(judge.build(changed) instanceof Build.Ready ready)) {
      return new NoProgram();
    }
    List<TestCase> cases = assignment.problem().cases();
    List<TestCase> unseen = unseenFor(changed, trial);
    // With so few inputs in all, what is left is part of the proof though it is not new.
    List<TestCase> rest = unseen.size() < LEAST_UNSEEN ? inputs.forSearch() : List.of();
    List<TestCase> left = Stream.of(traps, unseen, rest).flatMap(List::stream).toList();
    try (JudgedSession session = assignment.open(ready.program())) {
      for (int freshRuns = 0; freshRuns < MOST_FRESH && !left.isEmpty(); freshRuns++) {
        List<CaseResult> results = judge.runWhileQuickAndRight(ready, session, left);
        Verdict last = results.get(results.size() - 1).verdict();
        if (last != Verdict.AC) {
          return refutedBy(left.get(results.size() - 1), last);
        }
        left = left.subList(results.size(), left.size());
      }
      Optional<Workbench.Tracer> reused = left.isEmpty() ? Optional.empty() : bench.tracer(changed);
      for (TestCase each : left) {
        if (reused.filter(tracer -> passes(tracer, each)).isEmpty()) {
          JudgedRun run = session.run(each);
          if (!run.passed()) {
            return refutedBy(each, run.result().verdict());
          }
        }
      }
      List<CaseResult> results = judge.runCases(ready, session);
      for (int i = 0; i < cases.size(); i++) {
        if (results.get(i).verdict() != Verdict.AC) {
          return refutedBy(cases.get(i), results.get(i).verdict());
        }
      }
    }
    return new Proved(FixWording.fixOf(history, cases.size(), unseen.size()));
  }

  private boolean passes(Workbench.Tracer tracer, TestCase input) {
    Trial trial = tracer.run(input.input(), STEPS_FOR_LARGE).trial();
    return new Probe(input, false, assignment.checker()).distanceOf(trial) == 0;
  }

  private boolean isNew(TestCase input) {
    return !searched.contains(input.input()) && !traps.contains(input);
  }

  /** Small inputs and large ones: as many as the program gets through in a counted time. */
  private List<TestCase> unseenFor(
      List<SourceFile> changed, BiFunction<String, Long, Trial> trial) {
    light = isLight(trial);
    Set<TestCase> large = light || failedSmall ? largeFor(trial) : manyFor(trial);
    Stream<TestCase> atEdges =
        inputs.atEdges(changed, light ? MOST_AT_EDGES : LEAST_UNSEEN / 4, 1).stream();
    Stream<TestCase> small =
        Stream.concat(atEdges, inputs.small.stream())
            .filter(each -> isNew(each) && !large.contains(each))
            .distinct()
            .limit(light ? MOST_UNSEEN - large.size() : LEAST_UNSEEN);
    return Stream.concat(small, large.stream()).toList();
  }

  private boolean isLight(BiFunction<String, Long, Trial> trial) {
    long left = SAMPLED * LIGHT;
    for (TestCase each : inputs.small.stream().limit(SAMPLED).toList()) {
      left -= left > 0 ? trial.apply(each.input(), left).steps() : 0;
    }
    return left > 0;
  }

  private Set<TestCase> largeFor(BiFunction<String, Long, Trial> trial) {
    Set<TestCase> large = new LinkedHashSet<>();
    long left = STEPS_FOR_LARGE;
    Iterator<TestCase> more = inputs.large.stream().filter(this::isNew).iterator();
    // Trials are for their cost, so once they have shown it to be slight they can be left out.
    long steps = 0;
    while (left > 0 && large.size() < MOST_LARGE && more.hasNext()) {
      TestCase next = more.next();
      if (large.size() < SAMPLED || steps > LIGHT * large.size()) {
        long own = trial.apply(next.input(), left).steps();
        steps += own;
        left -= own;
      }
      left -= A_CHARACTER * next.input().length();
      large.add(next);
    }
    return large;
  }

  /** A hunt's inputs beside the large ones, as many as the cost of the first few allows. */
  private Set<TestCase> manyFor(BiFunction<String, Long, Trial> trial) {
    List<TestCase> sample = inputs.hunted.stream().limit(SAMPLED).toList();
    long steps = 1;
    for (TestCase each : sample) {
      steps +=
          trial.apply(each.input(), STEPS_FOR_LARGE).steps() + A_CHARACTER * each.input().length();
    }
    Set<TestCase> many = largeFor(trial);
    long affordable = STEPS_FOR_HUNTED * sample.size() / steps;
    inputs.hunted.stream()
        .filter(this::isNew)
        .limit(Math.min(affordable, MOST_UNSEEN - LEAST_UNSEEN - many.size()))
        .forEach(many::add);
    return many;
  }

  private Outcome refutedBy(TestCase testCase, Verdict verdict) {
    work += verdict.isOverLimit() ? A_LIMIT : light ? 0 : 3 * AN_ATTEMPT;
    traps.remove(testCase);
    traps.add(0, testCase);
    return new Refuted(new Probe(testCase, true, assignment.checker()));
  }
}
