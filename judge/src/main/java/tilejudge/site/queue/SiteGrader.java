package tilejudge.site.queue;

import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import tilejudge.grade.AssignmentGrader;
import tilejudge.grade.GradedSubmission;
import tilejudge.grade.GradingService;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.EncodingAdvice;
import tilejudge.language.Languages;
import tilejudge.language.Session;
import tilejudge.language.Toolchains;
import tilejudge.report.LiveReport;
import tilejudge.report.StudentResult;
import tilejudge.site.course.OpenProblems;
import tilejudge.site.store.StoredAssignment;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Scores;
import tilejudge.verdict.Verdict;

/** The site's uses of the grading service. */
final class SiteGrader {
  private final GradingService service;
  private final Lanes lanes;
  private final OpenProblems problems;
  private final Consumer<Throwable> onFailure;

  SiteGrader(
      GradingService service,
      Toolchains toolchains,
      OpenProblems problems,
      Consumer<Throwable> onFailure) {
    this.onFailure = onFailure;
    this.service = service;
    this.lanes = new Lanes(toolchains);
    this.problems = problems;
  }

  StudentResult score(StoredAssignment assignment, Submission work, Progress progress) {
    try {
      return step(
          assignment,
          grader -> {
            CompletableFuture<GradedSubmission> scored = grader.score(work, progress::record);
            service.expect(problems.of(assignment), Languages.of(work.sources()));
            return scored;
          });
    } catch (RuntimeException failure) {
      Build.Refused refused =
          new Build.Refused(
              Build.Cause.JUDGE_FAILED,
              "The judge could not be made ready for this problem. Whoever runs the site can see why in its output.");
      onFailure.accept(failure);
      return LiveReport.resultOf(
          new GradedSubmission(work, Scores.of(problems.of(assignment), refused), null));
    }
  }

  /** For the bug, or else for its fix. Neither changes a grade, even by failing. */
  StudentResult search(
      StoredAssignment assignment, Submission work, StudentResult scored, boolean forFix) {
    GradedSubmission graded = LiveReport.graded(work, scored);
    try {
      return step(assignment, grader -> forFix ? grader.fix(graded) : grader.explain(graded));
    } catch (RuntimeException failure) {
      onFailure.accept(failure);
      return scored;
    }
  }

  private StudentResult step(
      StoredAssignment assignment,
      Function<AssignmentGrader, CompletableFuture<GradedSubmission>> step) {
    GradedSubmission graded = lanes.run(assignment.id(), problems.ready(assignment), step);
    return LiveReport.resultOf(
        new GradedSubmission(
            graded.submission(),
            withSiteAdvice(graded.grade()),
            graded.program(),
            graded.diagnosis(),
            graded.note(),
            graded.fix()));
  }

  private static Grade withSiteAdvice(Grade grade) {
    if (grade.message() == null) {
      return grade;
    }

    return new Grade(
        grade.verdict(),
        grade.score(),
        grade.maxScore(),
        EncodingAdvice.forUpload(grade.message()),
        grade.fromCompiler(),
        grade.review(),
        grade.cases());
  }

  /** In a process of its own, and the same whether or not the input is a secret case's. */
  OwnInputRun tryOut(StoredAssignment assignment, Submission work, String input) {
    Assignment ready = problems.ready(assignment);
    Build build = service.build(ready.problem(), work);
    if (build instanceof Build.Refused refused) {
      return new OwnInputRun.NotBuilt(Verdict.of(refused), refused.message());
    }
    try (Session session = ((Build.Ready) build).program().open()) {
      return new OwnInputRun.Ran(
          session.runFresh(input),
          ready.kind().inputs().flatMap(inputs -> inputs.fault(input)).orElse(null));
    }
  }
}
