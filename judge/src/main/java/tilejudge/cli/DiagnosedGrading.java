package tilejudge.cli;

import java.io.PrintWriter;
import java.util.List;
import tilejudge.grade.Assignment;
import tilejudge.grade.FollowUp;
import tilejudge.grade.Graded;
import tilejudge.grade.Judge;
import tilejudge.intake.Submission;
import tilejudge.problem.Problem;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.diagnose.Diagnoser;
import tilejudge.terminal.ProgressBar;

/** Grading followed by diagnosis, as {@code grade} and {@code check} both do it. */
final class DiagnosedGrading {
  private DiagnosedGrading() {}

  static List<Graded<Diagnosis>> run(
      Judge judge, Problem problem, List<Submission> submissions, PrintWriter err) {
    Assignment assignment = Assignments.of(problem, judge);
    FollowUp<Diagnosis> diagnosis =
        new FollowUp<>(Diagnosis.class, new Diagnoser(assignment)::diagnose, Notes.to(err));
    JudgeOptions.warnIfGuardAlone(judge, err);
    try (ProgressBar progress = new ProgressBar(err, "Grading", submissions.size())) {
      return judge.gradeAll(assignment, submissions, diagnosis, () -> progress.advance(1));
    }
  }
}
