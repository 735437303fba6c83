package tilejudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalTextTest {
  private static String table(Classroom classroom) {
    return new ClassText(classroom.results(), new Colours(false)).text();
  }

  private static String check(Classroom classroom) {
    return CheckText.of(Classroom.PROBLEM, classroom.graded().get(0));
  }

  @Test
  void theClassTableEndsWithThoseToReviewAndTheBugs() {
    assertThat(
            table(
                new Classroom().scoring(100, "ada").scoring(20, "王小明", "bob").withoutSource("cy")))
        .isEqualTo(
            """
            Student  Verdict  Score  Passed  Slowest  Notes
            ada      AC         100     4/4    40 ms
            王小明   WA          20     2/4    1.2 s  row-wrap
            bob      WA          20     2/4    1.2 s  row-wrap
            cy       NS           -       -        -  to review

            tiles: 4 submissions, 1 accepted, mean 46.67 and median 20 out of 100

            To review
              cy  NS  no score  Only a PDF.

            Bugs by kind
              2  row-wrap  王小明, bob
            """);
  }

  @Test
  void checkShowsTheFirstFailure() {
    assertThat(check(new Classroom().scoring(0, "ada")))
        .contains(
            """
            First failure: sample/1
              Input     283104765
              Expected  4
              Output    open output
              Judge     open message
              Stderr    open stderr
            """)
        .endsWith("ada: RE (run time error), 0/100 points, 0 of 4 cases passed\n");
  }

  @Test
  void checkCanLeaveOutTheScore() {
    Classroom two = new Classroom().scoring(100, "ada").withoutSource("cy");
    assertThat(CheckText.withoutScore(Classroom.PROBLEM, two.graded().get(0)))
        .endsWith("ada: AC (accepted), 4 of 4 cases passed\n")
        .doesNotContain("point", "100");
    assertThat(CheckText.withoutScore(Classroom.PROBLEM, two.graded().get(1)))
        .endsWith("cy: NS (no source), 0 of 4 cases passed\n");
  }

  @Test
  void checkDrawsTheDiagnosis() {
    assertThat(check(new Classroom().scoring(20, "ada")))
        .contains(DiagnosisText.of(Classroom.ROW_WRAP));
  }

  @Test
  void theClassTableTellsOfDoubtOverridesFilesLeftOutAndEveryBug(@TempDir Path folder)
      throws IOException {
    String text =
        PageFixtures.publish(
            Classroom.PROBLEM,
            PageFixtures.students(),
            folder.resolve("out"),
            PageFixtures.OVERRIDES);

    assertThat(text.replaceAll(" +", " "))
        .containsSubsequence(
            "doubted AC 100 4/4 40 ms to review\n",
            "slow TLE 10 2/4 stopped overridden;",
            "row-wrap, off-by-one\n",
            "To review\n doubted AC 100 points " + PageFixtures.DOUBT,
            "undecided UD no score It may hold the answers. " + PageFixtures.LONG_LINE,
            "Overridden\n settled The judge gave 100 points. You set the score to 90.\n",
            "slow The judge gave 20 points. You took off 10 points, which leaves 10.\n",
            "left out\n untidy Ran class Solver. Left out: Scratch.java, old/Main.java.\n",
            "1 off-by-one two bugs\n 1 row-wrap two bugs\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          broken    | What the compiler said:
          no main   | What the judge said:
          slow      | stopped at the time limit
          slow      | the rest of its group is not run
          greedy    | ran out of memory
          doubted   | To review: Fails 1 of 8
          undecided | undecided: UD (undecided), not scored
          untidy    | Ran class Solver. Left out: Scratch.java, old/Main.java.
          """)
  void checkSaysWhoSpokeAndWhatHappened(String student, String words) {
    assertThat(CheckText.of(Classroom.PROBLEM, PageFixtures.named(student)))
        .contains(words)
        .doesNotContain("5.02 s", "35 MB");
  }

  @Test
  void controlCharactersNeverReachTheTerminal() {
    Classroom hostile = new Classroom().saying("a\u001b[2J\u0007\r\u009b\u202eb");
    assertThat(table(hostile) + check(hostile))
        .contains("\\u001b[2J")
        .doesNotContainPattern("[\\p{Cc}\u202e&&[^\n]]");
  }
}
