package tilejudge.grade;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;

/** Takes one program through a problem's cases. A fresh JVM has the last word. */
final class Grading {
  /** Past this share of the time limit, the other heavy cases are in doubt too. */
  private static final double NEAR_LIMIT = 0.8;

  private final Assignment assignment;
  private final Problem problem;
  private final Session session;
  private boolean failureConfirmed;
  private boolean disagreed;

  private Grading(Assignment assignment, Session session) {
    this.assignment = assignment;
    this.problem = assignment.problem();
    this.session = session;
  }

  static Grade grade(Assignment assignment, Session session) {
    Grading grading = new Grading(assignment, session);
    List<CaseResult> results = grading.eachCase(grading::quickly);
    if (grading.disagreed || !grading.heaviestHoldsFresh(results)) {
      results = grading.eachCase(each -> assignment.judge(each, session.runFresh(each.input())));
    }
    return Scores.of(assignment.problem(), results);
  }

  private List<CaseResult> eachCase(Function<TestCase, CaseResult> run) {
    List<CaseResult> results = new ArrayList<>();
    for (Group group : problem.groups()) {
      boolean lost = false;
      for (TestCase testCase : group.cases()) {
        CaseResult result = lost ? Scores.skipped(testCase) : run.apply(testCase);
        lost |= problem.scoring() == Scoring.GROUPS && result.verdict().isOverLimit();
        results.add(result);
      }
    }
    return results;
  }

  /** Runs warm where the session can, and confirms the first warm failure in a fresh JVM. */
  private CaseResult quickly(TestCase testCase) {
    if (disagreed) {
      return Scores.skipped(testCase);
    }
    Run run = session.run(testCase.input());
    CaseResult result = assignment.judge(testCase, run);
    if (run.fresh() || result.verdict() == Verdict.AC || failureConfirmed) {
      return result;
    }
    failureConfirmed = true;
    Run truth = session.runFresh(testCase.input());
    disagreed = truth.ending() != run.ending() || !truth.output().equals(run.output());
    return assignment.judge(testCase, truth);
  }

  private boolean heaviestHoldsFresh(List<CaseResult> results) {
    Optional<String> heaviest = session.heaviestDoubtfulInput();
    if (heaviest.isEmpty()) {
      return true;
    }
    List<TestCase> cases = problem.cases();
    int index = cases.stream().map(TestCase::input).toList().indexOf(heaviest.get());
    Run truth = session.runFresh(heaviest.get());
    return assignment.judge(cases.get(index), truth).verdict() == results.get(index).verdict()
        && truth.cpu().toMillis() < NEAR_LIMIT * problem.limits().cpu().toMillis();
  }
}
