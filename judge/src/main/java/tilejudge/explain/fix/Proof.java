package tilejudge.explain.fix;

import java.util.ArrayList;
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

  /** It does not build, or could pass by luck. */
  record Dropped() implements Outcome {}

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
  private final Luck luck;

  /** The inputs that the search began with. */
  private final Set<String> searched;

  /** The likeliest to refute a change: one that the program failed, and all that refuted one. */
  private final List<TestCase> traps;

  private long work;

  /** The first of the search's {@code probes} is one that the program failed. */
  Proof(
      Assignment assignment,
      SourceJudge judge,
      Workbench bench,
      Inputs inputs,
      List<Probe> probes,
      Luck luck) {
    this.luck = luck;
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
    List<TestCase> required = luck.inputsFor(history, trial).orElse(null);
    if (required == null) {
      return new Dropped();
    }
    work += AN_ATTEMPT;
    List<SourceFile> changed = Version.resultOf(history);
    if (!(judge.build(changed) instanceof Build.Ready ready)) {
      return new Dropped();
    }
    List<TestCase> cases = assignment.problem().cases();
    ProofInputs chooser = new ProofInputs(inputs, this::isNew, trial);
    List<TestCase> unseen = chooser.choose(changed, required);
    long aRefutation = chooser.light ? 0 : 3 * AN_ATTEMPT;
    // With so few inputs in all, what is left is part of the proof though it is not new.
    List<TestCase> rest = unseen.size() < ProofInputs.LEAST ? inputs.forSearch() : List.of();
    List<TestCase> left = Stream.of(traps, unseen, rest).flatMap(List::stream).toList();
    try (JudgedSession session = assignment.open(ready.program())) {
      for (int freshRuns = 0; freshRuns < MOST_FRESH && !left.isEmpty(); freshRuns++) {
        List<CaseResult> results = judge.runWhileQuickAndRight(ready, session, left);
        Verdict last = results.get(results.size() - 1).verdict();
        if (last != Verdict.AC) {
          return refutedBy(left.get(results.size() - 1), last, aRefutation);
        }
        left = left.subList(results.size(), left.size());
      }
      Optional<Workbench.Tracer> reused = left.isEmpty() ? Optional.empty() : bench.tracer(changed);
      for (TestCase each : left) {
        if (reused.filter(tracer -> passes(tracer, each)).isEmpty()) {
          JudgedRun run = session.run(each);
          if (!run.passed()) {
            return refutedBy(each, run.result().verdict(), aRefutation);
          }
        }
      }
      List<CaseResult> results = judge.runCases(ready, session);
      for (int i = 0; i < cases.size(); i++) {
        if (results.get(i).verdict() != Verdict.AC) {
          return refutedBy(cases.get(i), results.get(i).verdict(), aRefutation);
        }
      }
    }
    return new Proved(FixWording.fixOf(history, cases.size(), unseen.size()));
  }

  private boolean passes(Workbench.Tracer tracer, TestCase input) {
    Trial trial = tracer.run(input.input(), ProofInputs.STEPS_FOR_LARGE).trial();
    return new Probe(input, false, assignment.checker()).distanceOf(trial) == 0;
  }

  private boolean isNew(TestCase input) {
    return !searched.contains(input.input()) && !traps.contains(input);
  }

  private Outcome refutedBy(TestCase testCase, Verdict verdict, long steps) {
    work += verdict.isOverLimit() ? A_LIMIT : steps;
    traps.remove(testCase);
    traps.add(0, testCase);
    return new Refuted(new Probe(testCase, true, assignment.checker()));
  }
}
