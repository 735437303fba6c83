package tilejudge.explain;

import com.google.common.base.Suppliers;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import tilejudge.kind.Assignment;
import tilejudge.kind.CaseResults;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.InputSpace;
import tilejudge.language.Crash;
import tilejudge.language.SourceFile;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/**
 * Explains the failures of the submissions to one assignment: by the name that the problem's kind
 * has for the bug, or else by a small failing input and what is plain from the run on it.
 * Thread-safe.
 */
public final class Explainer {
  private final Assignment assignment;
  private final Predicate<String> mayShow;
  private final Supplier<Optional<InputSpace.Draws>> draws;

  public Explainer(Assignment assignment) {
    this.assignment = assignment;
    this.mayShow = StudentView.showableInputs(assignment);
    this.draws =
        Suppliers.memoize(
            () ->
                assignment
                    .kind()
                    .inputs()
                    .map(inputs -> inputs.draws(assignment.problem().cases())));
  }

  /**
   * From any cases of the problem, each with its result. One failure is enough. The sources are
   * those of the session's program.
   */
  public Optional<Diagnosis> explain(
      List<TestCase> cases,
      List<CaseResult> results,
      JudgedSession session,
      List<SourceFile> sources) {
    boolean empty = !sources.isEmpty() && sources.stream().allMatch(each -> each.text().isBlank());
    return diagnose(cases, results, session, sources)
        .map(found -> empty ? FailureWording.ofEmptySource(found) : found);
  }

  private Optional<Diagnosis> diagnose(
      List<TestCase> cases,
      List<CaseResult> results,
      JudgedSession session,
      List<SourceFile> sources) {
    List<Failure> failures =
        IntStream.range(0, cases.size())
            .filter(i -> results.get(i).verdict().isFailure())
            .mapToObj(
                i -> new Failure(cases.get(i), results.get(i), null, true, Failure.Growth.UNKNOWN))
            .toList();
    if (failures.isEmpty()) {
      return Optional.empty();
    }
    List<Optional<OutputMistake>> mistakes =
        failures.stream()
            .filter(each -> each.result().verdict() == Verdict.WA && !each.result().outputCut())
            .map(Explainer::mistakeIn)
            .toList();
    boolean onlySpelling =
        mistakes.size() == failures.size()
            && mistakes.stream()
                .allMatch(each -> each.filter(OutputMistake::isOnlySpelling).isPresent());
    Diagnosis named =
        onlySpelling
            ? null
            : assignment
                .kind()
                .diagnose(
                    new CaseResults(cases, results, assignment.problem().limits()),
                    session,
                    mayShow)
                .map(found -> found.markingSecrets(mayShow))
                .orElse(null);
    if (named != null) {
      boolean crashes = failures.stream().anyMatch(each -> each.result().verdict() == Verdict.RE);
      TestCase shown = new TestCase("named", false, named.input() + "\n", named.expected());
      Diagnosis found = crashes ? withCrash(named, shown, session, sources) : named;
      // A bug that the kind has named is already shown by runs on many inputs.
      return Optional.of(
          investigated(found, shown, !named.namesABug(), failures, session, sources));
    }
    // One output can have any shape by chance, so half of the wrong ones must have it.
    Optional<OutputMistake> common =
        Arrays.stream(OutputMistake.values())
            .filter(
                each ->
                    failures.get(0).result().verdict() == Verdict.WA
                        && 2 * Collections.frequency(mistakes, Optional.of(each))
                            >= Math.max(1, mistakes.size()))
            .findFirst();
    Failure small = smallest(failures, common, results, session).placedIn(sources);
    return Optional.of(
        investigated(
            FailureWording.of(small, common), small.testCase(), true, failures, session, sources));
  }

  /**
   * With what the language's slower checks find on the diagnosis's input, or else what other runs
   * on it show. Failing that, a crash on another case may still be given its line.
   */
  private Diagnosis investigated(
      Diagnosis found,
      TestCase shown,
      boolean mayRename,
      List<Failure> failures,
      JudgedSession session,
      List<SourceFile> sources) {
    Reruns reruns = new Reruns(session, shown, assignment.problem().limits().cpu(), sources);
    Supplier<Optional<Diagnosis>> rerun = () -> mayRename ? reruns.rename(found) : Optional.empty();
    if (found.place() != null) {
      return rerun.get().orElse(found);
    }
    String input = shown.input();
    Function<String, Optional<Crash>> faultOn =
        each ->
            session
                .investigate(each)
                .map(fault -> fault.placedIn(sources))
                .filter(fault -> fault.line() > 0);
    return faultOn
        .apply(input)
        .map(fault -> FailureWording.withFault(found, fault, true))
        .or(rerun)
        .or(
            () ->
                failures.stream()
                    .filter(each -> each.result().verdict() == Verdict.RE)
                    .map(each -> each.testCase().input())
                    .findFirst()
                    .filter(other -> !other.equals(input))
                    .flatMap(faultOn)
                    .map(fault -> FailureWording.withFault(found, fault, false)))
        .orElse(found);
  }

  private static Optional<OutputMistake> mistakeIn(Failure failure) {
    return OutputMistake.in(
            failure.testCase().answer(), Objects.requireNonNullElse(failure.result().output(), ""))
        .filter(any -> !failure.result().outputCut());
  }

  /**
   * If the program crashes on the kind's input, that gives a line, and a name where there is none.
   */
  private Diagnosis withCrash(
      Diagnosis named, TestCase shown, JudgedSession session, List<SourceFile> sources) {
    JudgedRun run = session.run(shown);
    if (run.result().verdict() != Verdict.RE) {
      return named;
    }
    Diagnosis crash =
        FailureWording.of(
            Failure.of(run, named.secret(), Failure.Growth.UNKNOWN).placedIn(sources),
            Optional.empty());
    return named.withCause(named.namesABug() ? named : crash, crash.place());
  }

  /** With the verdict of the first failure, which is the submission's. */
  private Failure smallest(
      List<Failure> failures,
      Optional<OutputMistake> mistake,
      List<CaseResult> results,
      JudgedSession session) {
    Verdict verdict = failures.get(0).result().verdict();
    Failure failed =
        failures.stream()
            .filter(
                each ->
                    each.result().verdict() == verdict
                        && (mistake.isEmpty() || mistake.equals(mistakeIn(each))))
            .min(
                Comparator.<Failure, Boolean>comparing(each -> !each.testCase().sample())
                    .thenComparingInt(each -> each.testCase().input().length()))
            .orElseThrow();
    Duration usual =
        Duration.ofMillis(
            results.stream()
                .filter(each -> !each.verdict().isOverLimit())
                .map(CaseResult::cpuMillis)
                .filter(Objects::nonNull)
                .min(Long::compare)
                .orElse(0L));
    return draws
        .get()
        .flatMap(
            drawn ->
                new SmallInputSearch(
                        assignment.kind().inputs().orElseThrow(),
                        drawn,
                        session,
                        mayShow,
                        verdict,
                        mistake,
                        usual)
                    .improveOn(failed.testCase()))
        .orElseGet(
            () ->
                new Failure(
                    failed.testCase(),
                    failed.result(),
                    verdict == Verdict.RE ? session.run(failed.testCase()).run().crash() : null,
                    !mayShow.test(failed.testCase().input()),
                    Failure.Growth.UNKNOWN));
  }
}
