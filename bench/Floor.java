import java.nio.file.Path;
import java.util.List;
import tilejudge.grade.Judge;
import tilejudge.grade.Program;
import tilejudge.grade.Session;
import tilejudge.intake.Intake;
import tilejudge.intake.Submission;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;

/** The time that the students' own code needs once it is loaded and compiled to machine code. */
final class Floor {
  private static final int PASSES = 4;

  private Floor() {}

  /** Each program's quickest pass over all cases, run alone, summed and shared among the cores. */
  static double seconds(Path students, Path problemFolder) {
    Problem problem = Problems.load(problemFolder);
    long total = 0;
    try (Judge judge = Judge.open(Judge.Settings.defaults())) {
      for (Submission submission : Intake.readClass(List.of(students))) {
        try (Session session = ((Program.Ready) judge.prepare(problem, submission)).open()) {
          long best = Long.MAX_VALUE;
          for (int pass = 0; pass < PASSES; pass++) {
            long start = System.nanoTime();
            problem.cases().forEach(each -> session.run(each.input()));
            best = Math.min(best, System.nanoTime() - start);
          }
          total += best;
        }
      }
      return total / 1e9 / judge.jobs();
    }
  }
}
