package tilejudge.kind.described;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilejudge.problem.Folders.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.author.generate.Generation;
import tilejudge.author.verify.CaseChecks;
import tilejudge.author.verify.CheckResult;
import tilejudge.grade.Fixtures;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;

/** From a solution and a few lines to a problem's folder, with real programs. */
@Tag("exhaustive")
class DescribedGenerationTest {
  private static final String YAML =
      "formatVersion: 1\nsolution: Sum.java\ninput: |\n  n in 1..1000\n  n integers in -10^9..10^9\n";
  private static final String SUM =
      """
      public class Sum { public static void main(String[] a) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        long sum = 0;
        for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
        System.out.println(sum);
      } }
      """;

  @TempDir Path folder;

  private Generation.Result generate() {
    return new Generation(folder, folder).run(null, 5L);
  }

  @Test
  void itGoesForTheBoundariesAndAnswersWhatTheTeacherWrote() {
    write(
        folder,
        "problem.yaml",
        YAML,
        "Sum.java",
        SUM,
        "secret/mine.in",
        "2\n3 4\n",
        "statement.md",
        "# Sum\n\nAdd them up.\n");

    generate();

    Problem problem = Problems.load(folder);
    assertThat(problem.cases())
        .extracting(TestCase::answer)
        .contains("7\n", "-1000000000\n", "1000000000000\n", "-1000000000000\n");
    assertThat(problem.cases()).extracting(TestCase::input).doesNotHaveDuplicates().hasSize(51);
    assertThat(folder.resolve("statement.md"))
        .content()
        .contains("Add them up.", "`1 <= n <= 1000`");
    assertThat(folder.resolve("problem.yaml")).hasContent(YAML);
    generate();
    assertThat(Problems.load(folder).cases()).isEqualTo(problem.cases());
    assertThat(folder.resolve("Sum.java")).hasContent(SUM);
  }

  @Test
  void itHasBothSidesOfEachStepInTheAnswer() {
    write(
        folder,
        "problem.yaml",
        "formatVersion: 1\nsolution: Sum.java\ninput: n in 0..10^9\n",
        "Sum.java",
        "public class Sum { public static void main(String[] a) {"
            + " System.out.println(new java.util.Scanner(System.in).nextInt() < 777 * 1001); } }");

    assertThat(generate().cases()).extracting(TestCase::input).contains("777776\n", "777777\n");
  }

  @Test
  void casesThatAllHaveOneAnswerAreWarnedOfAndFailTheirCheck() {
    write(
        folder,
        "problem.yaml",
        "formatVersion: 1\nsolution: Sum.java\ninput: word of 20 from \"a-z\"\n",
        "Sum.java",
        "public class Sum { public static void main(String[] a) {"
            + " System.out.println(new java.util.Scanner(System.in).next().hashCode() == 7); } }");
    String words = "always prints \"false\" passes 49 of the 49 secret cases";

    assertThat(generate().notes()).anyMatch(note -> note.contains(words));
    assertThat(CaseChecks.of(Fixtures.judge().assign(Problems.load(folder))))
        .filteredOn(CheckResult::fails)
        .flatMap(CheckResult::details)
        .singleElement()
        .asString()
        .contains(words);
  }

  @Test
  void aSolutionThatDisagreesOrCrashesStopsItAndChangesNothing() {
    write(
        folder,
        "problem.yaml",
        YAML,
        "Sum.java",
        SUM,
        "sample/1.in",
        "1\n5\n",
        "sample/1.ans",
        "6\n");
    assertThatThrownBy(this::generate).hasMessageContainingAll("1.in", "\"5\"", "\"6\"");

    write(
        folder,
        "sample/1.ans",
        "5\n",
        "Sum.java",
        SUM.replace("println(sum)", "println(Math.toIntExact(sum))"));
    assertThatThrownBy(this::generate)
        .hasMessageContainingAll("Sum.java fails", "ArithmeticException", "1000\n1000000000");
    assertThat(folder.resolve("secret")).doesNotExist();
  }

  @Test
  void aBrokenDescriptionIsRefusedWithItsLineInTheFile() {
    write(folder, "problem.yaml", YAML.replace("n integers", "m integers"), "Sum.java", SUM);

    assertThatThrownBy(this::generate)
        .hasMessageContainingAll("problem.yaml, line 5", "m is not given");
  }

  @Test
  void theShippedMazeIsWhatItsSeedGives() {
    Problem maze = Problems.load("maze");

    assertThat(new Generation(maze.folder(), folder).run(null, maze.settings().seed()).cases())
        .containsExactlyInAnyOrderElementsOf(maze.cases());
  }

  @Test
  void aKitHoldsNoSolutionAndNoChecker() {
    write(
        folder,
        "problem.yaml",
        YAML + "checker: {program: Check.java}",
        "Sum.java",
        SUM,
        "Check.java",
        "class Check {}");

    assertThat(ProblemFiles.of(Problems.settings(folder).forStudents(), List.of()))
        .containsOnlyKeys("problem.yaml")
        .allSatisfy(
            (name, text) ->
                assertThat(text).contains("withheld: true").doesNotContain("Sum", "Check"));
  }
}
