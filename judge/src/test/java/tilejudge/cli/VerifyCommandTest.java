package tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.problem.Folders.cases;
import static tilejudge.problem.Folders.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.files.Installation;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;

@Tag("slow")
class VerifyCommandTest {
  private static final String ECHO =
      "class Main { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }";

  /**
   * Those that only verify judges behind the guard alone, and those that decide its check of time.
   */
  private static final String KEPT = "restricted_function/.*|accepted/(bfs-streams|astar-python)";

  @TempDir Path folder;

  /** ExamplesTest holds all of p1379's many examples to their verdicts, so few are graded again. */
  @Test
  @Tag("exhaustive")
  void everyShippedProblemHolds() throws IOException {
    for (String part : List.of("cases", "submissions")) {
      PathUtils.copyDirectory(Installation.home().resolve(part), folder.resolve(part));
    }
    for (Submission example : Submissions.readExamples(folder.resolve("submissions/p1379"))) {
      if (!example.name().matches(KEPT)) {
        PathUtils.delete(folder.resolve("submissions/p1379").resolve(example.name()));
      }
    }

    Cli.Outcome outcome = Cli.in(folder).withJvmOption("-Dtilejudge.home=" + folder).run("verify");

    assertThat(outcome.out())
        .as(outcome.err())
        .contains("p1379", "start-goal", "tile-path", "fifteen", "maze", "board-and-solver");
    assertThat(
            outcome
                .out()
                .lines()
                .filter(line -> line.matches("  ok +(inputs|answers|faults|examples|time) .*")))
        .as(outcome.out())
        .hasSize(30);
    assertThat(outcome.status()).isZero();
  }

  @Test
  void everyFaultInAPuzzlesCasesIsListed() {
    write(
        folder,
        "problem.yaml",
        "formatVersion: 1\npuzzle: {goal: 1230, rows: 2, columns: 2}",
        "a.in",
        "1 2 0 3",
        "a.ans",
        "1",
        "b.in",
        "1 2 0 3",
        "b.ans",
        "3",
        "c.in",
        "1 0  3 2",
        "c.ans",
        "1",
        "d.in",
        "1 1 0 3",
        "d.ans",
        "1");
    Cli.Outcome outcome = Cli.in(folder).run("verify", ".");
    assertThat(outcome.status()).as(outcome.err()).isEqualTo(1);
    assertThat(outcome.out())
        .contains(
            "b.in is the same as a.in",
            "c.in has white space",
            "d.in is not valid: tile 1 is repeated")
        .contains("the answer to b is \"3\", but the reference solution gives \"1\"")
        .contains("no case catches start-is-goal", "n/a   examples");
  }

  @Test
  void aKattisPackageHoldsAsItDoesInProblemtools() {
    write(
        cases(folder, "data/secret/small/1"),
        "problem.yaml",
        "limits: {memory: 32}",
        "data/secret/large/1.in",
        "data/secret/small/1\n",
        "data/secret/large/1.ans",
        "data/secret/small/1\n",
        "submissions/mixed/Echo.java",
        ECHO,
        "submissions/run_time_error/Main.java",
        "class Main { public static void main(String[] a) { System.out.println(new long[1 << 26].length); } }");
    Cli.Outcome outcome = Cli.in(folder).run("verify", ".");
    assertThat(outcome.status()).as(outcome.out() + outcome.err()).isZero();
    assertThat(outcome.out())
        .contains(
            "small/1.in is the same as secret/large/1.in", "mixed/Echo is left out", "1 example,");
  }

  @Test
  void anExampleInTheWrongFolderFails() {
    write(
        cases(folder, "a"),
        "submissions/accepted/echo/Main.java",
        ECHO,
        "submissions/accepted/other.hs",
        "");
    assertThat(Cli.in(folder).run("verify", ".").status()).isZero();
    write(
        folder,
        "submissions/wrong_answer/Echo.java",
        ECHO,
        "submissions/wrong-answer/Echo.java",
        ECHO);
    Cli.Outcome outcome = Cli.in(folder).run("verify", ".");
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .contains(
            "wrong_answer/Echo gets AC, not WA",
            "wrong-answer/Echo is in a folder that names no verdict",
            "n/a   answers",
            "is left out");
  }
}
