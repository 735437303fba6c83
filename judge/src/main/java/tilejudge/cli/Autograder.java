package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import tilejudge.export.GradescopeResults;
import tilejudge.export.OpenDiagnoser;
import tilejudge.files.AtomicFiles;
import tilejudge.grade.Assignment;
import tilejudge.grade.FollowUp;
import tilejudge.grade.Graded;
import tilejudge.grade.Judge;
import tilejudge.grade.Walls;
import tilejudge.intake.Intake;
import tilejudge.intake.Submission;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.puzzle.Diagnosis;

/**
 * What an exported {@code run_autograder} starts. If this fails it writes nothing, and Gradescope
 * tells the student that the autograder failed and shows the teacher why.
 */
public final class Autograder {
  private Autograder() {}

  /** The arguments are the problem's folder, the submission's folder and the file to write. */
  public static void main(String[] arguments) throws IOException {
    Locale.setDefault(Locale.ROOT);
    Problem problem = Problems.load(Path.of(arguments[0]));
    List<Submission> submission = List.of(Intake.readOne(Path.of(arguments[1])));
    // Gradescope's containers have no user namespaces, so trying the OS sandbox only takes time.
    try (Judge judge = new Judge(Judge.Settings.defaults(), Walls.guardAlone())) {
      Assignment assignment = Assignments.of(problem, judge);
      OpenDiagnoser diagnoser = new OpenDiagnoser(assignment);
      FollowUp<Diagnosis> followUp =
          new FollowUp<>(
              Diagnosis.class,
              diagnoser::diagnose,
              Notes.to(new PrintWriter(System.err, true, UTF_8)));
      Graded<Diagnosis> graded = judge.gradeAll(assignment, submission, followUp, () -> {}).get(0);
      AtomicFiles.write(
          Path.of(arguments[2]), GradescopeResults.of(problem, graded, diagnoser).getBytes(UTF_8));
    }
  }
}
