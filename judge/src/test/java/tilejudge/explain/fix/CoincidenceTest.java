package tilejudge.explain.fix;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilejudge.grade.Fixtures;
import tilejudge.grade.GradedSubmission;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;

/** The task is to count the numbers in a list that are greater than all before them. */
@Tag("slow")
class CoincidenceTest {
  private static final String RECORDS =
      """
      Scanner in = new Scanner(System.in);
      int n = in.nextInt();
      int[] all = new int[n];
      for (int i = 0; i < n; i++)
        all[i] = in.nextInt();
      int count = 1;
      int best = all[0];
      for (int i = 1; i < n; i++) {
        if (%s) {
          count++;
          best = all[i];
        }
      }
      System.out.println(count);""";

  private static GradedSubmission fixed(String test, String... cases) {
    Problem problem = Fixtures.problem(Scoring.GROUPS, 17, Fixtures.group("all", cases));
    return Fixtures.fixed(problem, Fixtures.main(RECORDS.formatted(test)));
  }

  /** The mistake is in the test, but many edits elsewhere make the 4 a 3. */
  @Test
  void oneSmallAnswerIsNoEvidenceAgainstALine() {
    GradedSubmission graded = fixed("Integer.bitCount(all[i]) == 1", "5\n3 4 2 8 7\n", "3");

    assertThat(graded.note()).isNull();
    assertThat(graded.fix()).isNull();
    assertThat(graded.diagnosis().fault()).isEqualTo("unknown");
  }

  @Test
  void aFewCasesThatOnlyOneLineCanMeetGiveAFix() {
    GradedSubmission graded =
        fixed("all[i] < best", "5\n3 4 2 8 7\n", "3", "3\n9 5 1\n", "1", "6\n1 2 3 4 5 6\n", "6");

    assertThat(graded.fix().sentence()).endsWith("`<` should be `>`.");
  }
}
