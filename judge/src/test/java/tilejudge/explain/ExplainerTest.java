package tilejudge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.grade.GradedSubmission;
import tilejudge.kind.Diagnosis;
import tilejudge.problem.Folders;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.Scoring;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;
import tilejudge.verdict.Verdict;

/** Real programs, on the shipped maze and on problems that are only their cases. */
@Tag("slow")
class ExplainerTest {
  private static final Problem MAZE = Problems.load("maze");

  private static GradedSubmission graded(Problem problem, Submission submission) {
    return Fixtures.judge()
        .gradeAll(Fixtures.judge().assign(problem), List.of(submission), () -> {})
        .get(0);
  }

  private static Diagnosis ofExample(Problem problem, String name) {
    return graded(problem, Submissions.readOne(Problems.examplesOf(MAZE).resolve(name)))
        .diagnosis();
  }

  @ParameterizedTest
  @CsvSource({
    "wrong_answer/row-wrap, unknown",
    "wrong_answer/direction-table-typo, unknown",
    "wrong_answer/extra-output, extra-output",
    "run_time_error/one-column-too-far, crash"
  })
  void aWrongMazeIsShownOnAtMostNineCellsThatAreNoSecret(String example, String fault) {
    Diagnosis found = ofExample(MAZE, example);

    assertThat(found.fault()).isEqualTo(fault);
    assertThat(found.secret()).isFalse();
    assertThat(found.input().replaceAll("[^.#SE]", "")).hasSizeBetween(2, 9);
    assertThat(found.output()).isNotEqualTo(found.expected());
  }

  @ParameterizedTest
  @CsvSource({"endless-on-a-tie, endless", "tries-every-path, too-slow"})
  @Tag("exhaustive")
  void aLoopThatNeverEndsIsToldFromWorkThatGrows(String example, String fault) {
    Problem brief =
        MAZE.withGroups(MAZE.groups().subList(3, 4))
            .withLimits(MAZE.limits().withCpu(Duration.ofSeconds(1)));

    Diagnosis found = ofExample(brief, "time_limit_exceeded/" + example);

    assertThat(found.fault()).isEqualTo(fault);
    assertThat(found.secret()).isFalse();
  }

  @Test
  void withCasesOnlyACrashGivesItsTypeAndLineButNoSecret() {
    Problem problem = Fixtures.problem(Scoring.GROUPS, 17, Fixtures.group("g", "quince", "medlar"));

    Diagnosis seen =
        StudentView.diagnosis(
            graded(
                    problem,
                    Fixtures.main(
                        "new Scanner(System.in).next().chars().forEach(c -> Integer.parseInt(\"quince\"));"))
                .diagnosis());

    assertThat(seen.explanation())
        .contains("line 3 of Main.java", "NumberFormatException", "not a number");
    assertThat(seen.toString()).doesNotContain("quince", "medlar");
  }

  @ParameterizedTest
  @ValueSource(strings = {"word, 3", "\"Main.java\", Integer.parseInt(word)"})
  void aMadeUpPlaceSaysNothingOfASecretCase(String place) {
    Problem problem = Fixtures.problem(Scoring.GROUPS, 17, Fixtures.group("g", "770011", "0"));
    Submission sly =
        Fixtures.main(
            "String word = new Scanner(System.in).next(); var e = new ArithmeticException(); e.setStackTrace(new StackTraceElement[] {new StackTraceElement(\"Main\", \"main\", %s)}); throw e;"
                .formatted(place));

    Diagnosis seen = StudentView.diagnosis(graded(problem, sly).diagnosis());

    assertThat(seen.explanation()).startsWith("The program stops with ArithmeticException");
    assertThat(seen.toString()).doesNotContain("770011");
  }

  @Test
  void aPuzzlesWordInAnotherCaseIsNotBlamedOnParity(@TempDir Path folder) {
    Folders.write(
        folder,
        "problem.yaml",
        "formatVersion: 1\npuzzle: {rows: 2, columns: 2, goal: 1230, unsolvable: no solution}",
        "sample/1.in",
        "2 1 3 0",
        "sample/1.ans",
        "no solution");

    assertThat(
            graded(Problems.load(folder), Fixtures.main("System.out.println(\"No solution\");"))
                .diagnosis()
                .fault())
        .isEqualTo("letter-case");
  }

  @Test
  void withItsCheckerWithheldAnotherOutputIsNotCalledWrong(@TempDir Path folder) {
    Folders.write(
        folder,
        "problem.yaml",
        "formatVersion: 1\nchecker: {withheld: true}",
        "sample/1.in",
        "",
        "sample/1.ans",
        "a b");

    assertThat(
            graded(Problems.load(folder), Fixtures.main("System.out.println(\"b a\");"))
                .grade()
                .verdict())
        .isEqualTo(Verdict.UD);
  }
}
