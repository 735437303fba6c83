package tilejudge.grade;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import tilejudge.explain.Explainer;
import tilejudge.explain.fix.Fixer;
import tilejudge.explain.fix.SearchResult;
import tilejudge.kind.Assignment;
import tilejudge.kind.Diagnosis;
import tilejudge.language.Build;
import tilejudge.language.ProgramInfo;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Scores;
import tilejudge.verdict.Verdict;

/** Grades the submissions to one assignment. Thread-safe. */
final class Pipeline {
  private final Assignment assignment;
  private final Function<Submission, Build> builder;
  private final IdleThreads idle;
  private final UnseenInputs unseenInputs;
  private final Explainer explainer;
  private final Editing editing;
  private final Fixer fixer;

  Pipeline(
      Assignment assignment,
      Function<Submission, Build> builder,
      Editing editing,
      IdleThreads idle) {
    this.assignment = assignment;
    this.builder = builder;
    this.idle = idle;
    this.unseenInputs = new UnseenInputs(assignment);
    this.explainer = new Explainer(assignment);
    this.editing = editing;
    this.fixer = new Fixer(assignment);
  }

  /** Build, run the cases, score, explain. The last step may be left for {@link #explain}. */
  GradedSubmission grade(Submission submission, Progress progress, boolean explains) {
    Problem problem = assignment.problem();
    Build build = builder.apply(submission);
    if (!(build instanceof Build.Ready ready)) {
      return new GradedSubmission(submission, Scores.of(problem, (Build.Refused) build), null);
    }
    try (JudgedSession session = assignment.open(ready.program())) {
      CaseRunner cases = new CaseRunner(assignment, ready, idle, progress);
      List<CaseResult> results =
          idle.alongside(() -> unseenInputs.firstFor(submission), () -> cases.run(session));
      Grade grade = withDoubts(Scores.of(problem, results), ready, submission, session);
      return explains
          ? explained(submission, ready.info(), grade, session)
          : new GradedSubmission(submission, grade.abridged(), ready.info(), null, null);
    }
  }

  /** The last step alone, which has to build the program again. */
  GradedSubmission explain(GradedSubmission scored) {
    if (scored.program() == null
        || scored.grade().verdict() == Verdict.AC
        || !(builder.apply(scored.submission()) instanceof Build.Ready ready)) {
      return scored;
    }
    try (JudgedSession session = assignment.open(ready.program())) {
      return explained(scored.submission(), ready.info(), scored.grade(), session);
    }
  }

  /** Whether it ran, failed and has a score. */
  static boolean mayHaveFix(GradedSubmission graded) {
    return graded.program() != null
        && !graded.grade().verdict().needsReview()
        && graded.grade().cases().stream().anyMatch(result -> result.verdict().isFailure());
  }

  /** The step after all others: the line and its fix. It never changes a grade, even by failing. */
  GradedSubmission fix(GradedSubmission graded, BooleanSupplier cancelled) {
    List<TestCase> cases = assignment.problem().cases();
    List<TestCase> failed =
        IntStream.range(0, cases.size())
            .filter(i -> graded.grade().cases().get(i).verdict().isFailure())
            .mapToObj(cases::get)
            .toList();
    Fixer.Failing failing =
        new Fixer.Failing(
            graded.submission().sources(), graded.grade().verdict(), failed, graded.diagnosis());
    try {
      return graded.with(fix(failing, Objects.requireNonNull(graded.program()), cancelled));
    } catch (RuntimeException failure) {
      String note =
          graded.submission().name()
              + " is graded, but the search for a fix failed: "
              + JudgeFailure.causeOf(failure);
      return new GradedSubmission(
          graded.submission(), graded.grade(), graded.program(), graded.diagnosis(), note);
    }
  }

  SearchResult fix(Fixer.Failing failing, ProgramInfo program, BooleanSupplier cancelled) {
    return editing
        .with(
            failing.sources(),
            program,
            (sources, bench) ->
                idle.alongside(
                    fixer::newInputs,
                    () -> fixer.find(failing.in(sources), bench, editing, cancelled)))
        .orElse(new SearchResult(null, failing.diagnosis()));
  }

  /** Where the judge is in doubt, the teacher decides. */
  private Grade withDoubts(
      Grade grade, Build.Ready ready, Submission submission, JudgedSession session) {
    return Optional.ofNullable(ready.doubt())
        .filter(any -> grade.verdict() != Verdict.AC)
        .or(() -> assignment.checker().doubt().filter(any -> grade.verdict() == Verdict.WA))
        .map(grade::undecided)
        .orElseGet(() -> unseenInputs.test(grade, submission, session));
  }

  /** An explanation never changes a grade, even by failing. */
  private GradedSubmission explained(
      Submission submission, ProgramInfo program, Grade grade, JudgedSession session) {
    Diagnosis diagnosis = null;
    String note = null;
    try {
      if (!grade.verdict().needsReview()) {
        diagnosis =
            explainer
                .explain(assignment.problem().cases(), grade.cases(), session, submission.sources())
                .orElse(null);
      }
    } catch (RuntimeException failure) {
      note =
          submission.name()
              + " is graded, but the search for its bug failed: "
              + JudgeFailure.causeOf(failure);
    }
    return new GradedSubmission(submission, grade.abridged(), program, diagnosis, note);
  }
}
