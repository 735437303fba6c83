package tilejudge.grade;

import java.util.List;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;

/** From cases' verdicts to a submission's verdict and score. */
final class Scores {
  /** Rounds away the error of adding fractions, and nothing that a gradebook shows. */
  private static final double STEPS_A_POINT = 1e6;

  private Scores() {}

  /** {@code results} has one entry for each of the problem's cases, in order. */
  static Grade of(Problem problem, List<CaseResult> results) {
    double score = 0;
    int first = 0;
    for (Group group : problem.groups()) {
      int size = group.cases().size();
      long passed =
          results.subList(first, first + size).stream()
              .filter(result -> result.verdict() == Verdict.AC)
              .count();
      score += problem.pointsFor(group, passed);
      first += size;
    }
    Verdict verdict =
        results.stream()
            .map(CaseResult::verdict)
            .filter(each -> each != Verdict.AC)
            .findFirst()
            .orElse(Verdict.AC);
    return new Grade(verdict, rounded(score), rounded(problem.maxScore()), null, results);
  }

  static Grade of(Problem problem, Program.Rejected rejected) {
    return new Grade(
        rejected.verdict(),
        rejected.verdict().needsReview() ? null : 0.0,
        rounded(problem.maxScore()),
        rejected.message(),
        problem.cases().stream().map(Scores::skipped).toList());
  }

  static CaseResult skipped(TestCase testCase) {
    return new CaseResult(testCase.name(), Verdict.SKIP, null, null, null, null, null);
  }

  private static double rounded(double points) {
    return Math.round(points * STEPS_A_POINT) / STEPS_A_POINT;
  }
}
