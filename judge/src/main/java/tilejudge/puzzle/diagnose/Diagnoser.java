package tilejudge.puzzle.diagnose;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.grade.Assignment;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Grade;
import tilejudge.grade.Session;
import tilejudge.grade.Verdict;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.fault.Atlas;

/** Diagnoses the submissions to one assignment, sharing its tables among them. Thread-safe. */
public final class Diagnoser {
  private final Assignment assignment;
  private @Nullable Atlas atlas;

  public Diagnoser(Assignment assignment) {
    this.assignment = assignment;
  }

  /**
   * Empty unless the problem is a sliding puzzle and the program gave a wrong answer, crashed, or
   * ran over a limit only on boards that have no solution.
   */
  public Optional<Diagnosis> diagnose(Grade grade, Session session) {
    if (grade.verdict() == Verdict.AC || grade.verdict().needsReview()) {
      return Optional.empty();
    }
    return diagnose(assignment.problem().cases(), grade.cases(), session);
  }

  /** The same from any cases of this problem, each with its result. One failure is enough. */
  public Optional<Diagnosis> diagnose(
      List<TestCase> graded, List<CaseResult> results, Session session) {
    return atlas()
        .flatMap(
            shared -> {
              GradedCases cases =
                  GradedCases.of(shared, graded, results, assignment.problem().limits());
              Lab lab = new Lab(shared, assignment.checker(), session, cases.probeBudget());
              return Investigation.diagnose(lab, cases);
            });
  }

  private synchronized Optional<Atlas> atlas() {
    if (atlas == null) {
      atlas = Puzzle.of(assignment.problem()).map(Atlas::new).orElse(null);
    }
    return Optional.ofNullable(atlas);
  }
}
