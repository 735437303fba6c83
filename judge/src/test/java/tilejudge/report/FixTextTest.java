package tilejudge.report;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.report.FeedbackFixtures.problem;
import static tilejudge.report.FeedbackFixtures.students;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilejudge.explain.fix.Fix;
import tilejudge.export.GradescopeResults;
import tilejudge.language.SourceLine;

class FixTextTest {
  private static Fix.Lines edit(String removed, String added) {
    return new Fix.Lines("Main.java", 1, List.of(removed), List.of(added));
  }

  @Test
  void checkEndsWithTheSentenceTheChangeAndTheProof() {
    assertThat(CheckText.of(problem(null), FeedbackFixtures.ada()))
        .endsWith(
            """
            On line 4, the walker can leave the maze: `>` should be `>=`.
              -  if (r < 0 || c < 0 || r >= rows || c > columns) continue;
              +  if (r < 0 || c < 0 || r >= rows || c >= columns) continue;
            With this change, all 50 cases and 1,000 new inputs pass.

            ada: RE (run time error), 50/100 points, 1 of 5 cases passed
            """)
        .contains("  Line 5 of src/Main.java:\n  >  seen[r][c] = true;\n");
  }

  @Test
  void eachOfSeveralEditsSaysWhereItGoes() {
    assertThat(FixText.of(students().get(2).fix()))
        .containsSubsequence(
            "Line 4 of src/Main.java:\n  -  if",
            "Before line 6 of src/Main.java:\n  +  queue.add",
            "Only those were checked.");
  }

  @Test
  void oneCaseIsNotCalledAllCases() {
    assertThat(new Fix(1, 0, List.of(), "", List.of()).proof())
        .isEqualTo("With this change, the one case passes. Only that was checked.");
  }

  @Test
  void sourceCannotControlTheTerminal() {
    Fix fix = new Fix(1, 0, List.of(edit("a\u001b[2J", "b\u001b[2J")), "\u001b[2J", List.of());
    assertThat(FixText.of(fix)).doesNotContain("\u001b");
  }

  @Test
  void theChangedPartIsWholeWords() {
    assertThat(ChangedLine.of(edit("x = rows + 10;", "x = rowsLeft + 20;")))
        .extracting(ChangedLine::changed)
        .containsExactly("rows + 10", "rowsLeft + 20");
  }

  @Test
  void aLongLineIsCutAroundItsChange() {
    String rest = "f();".repeat(5000);
    assertThat(
            FixText.of(
                new Fix(
                    1,
                    0,
                    List.of(edit(rest + "a" + ";" + rest, rest + "b;" + rest)),
                    "",
                    List.of())))
        .contains("();a;f", "();b;f")
        .hasSizeLessThan(1000);
  }

  @Test
  void onlyALineOfTheStudentsOwnIsMarked() {
    StudentResult ada = StudentResult.of(FeedbackFixtures.ada());
    assertThat(
            List.of(
                new SourceLine("Driver.java", 5),
                new SourceLine("ain.java", 5),
                new SourceLine("Main.java", 99)))
        .allSatisfy(place -> assertThat(MarkedLine.of(place, ada)).isEmpty());
    assertThat(MarkedLine.of(new Fix.Lines("src/Main.java", 9, List.of(), List.of("}")), ada))
        .extracting(MarkedLine::number)
        .containsExactly(8);
  }

  @Test
  void aLongInputIsCutInTheTerminalAndWholeOnGradescope() {
    assertThat(CheckText.of(problem(null), students().get(3)))
        .contains("... (the start of 101 lines, 14,965 characters)")
        .doesNotContain("last row");
    assertThat(GradescopeResults.of(problem(null), students().get(3))).contains("last row");
  }

  @Test
  void theTeacherIsToldWhoIsOneLineFromRightAndWhichFixesRecur() {
    assertThat(
            new ClassText(
                    Results.of(problem(null), "class", List.of(), students()), new Colours(false))
                .text())
        .contains("Java; fix at line 4; crash", "Java; fix in 2 places; crash", "C++; crash")
        .endsWith(
            """
            One line from right
              ada  On line 4, the walker can leave the maze: `>` should be `>=`.
              bob  On line 4, the walker can leave the maze: `>` should be `>=`.

            Fixes by kind
              3  boundary           ada, bob, cy (2 need `>=` in place of `>`)
              1  missing-statement  cy
            """);
  }
}
