package tilejudge.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.language.Programs;
import tilejudge.language.c.CLanguage;

/**
 * {@code grade}, {@code check} and {@code doctor} as real processes, on a problem of bare pairs.
 */
@Tag("slow")
class GradeCommandTest {
  private static final String SUM =
      "var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt());";

  @TempDir Path folder;

  @BeforeEach
  void layOutAProblemAndAClass() throws IOException {
    write("sum/1.in", "1 2\n");
    write("sum/1.ans", "3\n");
    write("sum/2.in", "2 2\n");
    write("sum/2.out", "4\n");
    write("class/adds.java", program(SUM));
    write("class/multiplies/Main.java", program(SUM.replace('+', '*')));
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private static String program(String body) {
    return "public class Main { public static void main(String[] a) throws Exception { "
        + body
        + " } }";
  }

  private Cli cli() {
    return Cli.in(folder).withVariable("TILEJUDGE_CACHE", folder.resolve("cache").toString());
  }

  private Path resultsFile() {
    return folder.resolve("reports/sum/class/results.json");
  }

  private List<String> verdicts(Path file) throws IOException {
    JsonNode submissions = new ObjectMapper().readTree(file.toFile()).get("submissions");
    return submissions
        .valueStream()
        .map(
            each ->
                each.get("name").asText()
                    + " "
                    + each.get("verdict").asText()
                    + " "
                    + each.get("score"))
        .toList();
  }

  @Test
  void withoutBubblewrapItGradesBehindTheGuardAndSaysSoInOneLine() throws IOException {
    write("class/empty.java", "");
    write("class/writes.java", program("new java.io.FileWriter(\"x\");"));

    Cli.Outcome outcome =
        cli()
            .withVariable("PATH", folder.toString())
            .run("grade", "class", "--problem", "sum", "--no-fix");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.err().lines()).singleElement().asString().contains("API guard alone");
    assertThat(verdicts(resultsFile()))
        .containsExactly("adds AC 100", "empty CE 0", "multiplies WA 50", "writes RF null");
    assertThat(resultsFile()).content().contains("api-guard").doesNotContain("os-sandbox");
  }

  @Test
  void aCacheThatACrashOfTheMachineLeftEmptyIsMadeAgain() throws IOException {
    Programs.require(new CLanguage());
    write(
        "a.c",
        "#include <stdio.h>\nint main() { int a, b; scanf(\"%d%d\", &a, &b); printf(\"%d\", a + b); }");
    cli().run("check", "a.c", "--problem", "sum");
    try (Stream<Path> kept = Files.list(folder.resolve("cache/gcc"))) {
      List<Path> files = kept.toList();
      assertThat(files).isNotEmpty();
      for (Path file : files) {
        Files.write(file, new byte[0]);
      }
    }

    assertThat(cli().run("check", "a.c", "--problem", "sum").out()).contains("(accepted)");
  }

  @Test
  void badInputExitsWithTwoAndLeavesEarlierReportsAlone() throws IOException {
    cli().run("grade", "class", "--problem", "sum", "--no-fix");
    String before = Files.readString(resultsFile());
    Files.createDirectory(folder.resolve("nobody"));
    write("broken/problem.yaml", "limits: [");
    write("unanswered/1.in", "1");
    write("one/Main.java", program("Helper.help();"));
    write("one/Helper.java", "class Helper { static void help() {} }");

    for (String[] each :
        new String[][] {
          {"absent --problem sum", "absent"},
          {"nobody --problem sum", "nobody"},
          {"class --problem broken", "problem.yaml"},
          {"class --problem unanswered", "1.in"},
          {"class --problem sum --time-limit 0", "time limit"},
          {"class --problem sum --memory-limit -5", "memory limit"},
          {"class --problem sum --jobs 0", "--jobs"},
          {"one --problem sum", "tilejudge check"}
        }) {
      Cli.Outcome outcome = cli().run((Object[]) ("grade " + each[0]).split(" "));

      assertThat(outcome.status()).as(each[0]).isEqualTo(2);
      assertThat(outcome.err()).contains(each[1]);
    }
    assertThat(resultsFile()).hasContent(before);
  }

  @Test
  void checkExplainsTheFirstFailureWithNoRawControlCharacters() throws IOException {
    write(
        "noisy.java",
        program("System.out.println(\"\\033[2Jseven\"); throw new Error(\"\\033]0;title\\007\");"));

    Cli.Outcome noisy = cli().run("check", "noisy.java", "--problem", "sum", "--no-fix");

    assertThat(noisy.status()).isEqualTo(1);
    assertThat(noisy.out())
        .contains("1 2", "3", "seven", "noisy.java:1")
        .doesNotContain("\033", "\007");
    assertThat(cli().run("check", "class/adds.java", "--problem", "sum").status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"true, true", "true, false", "false, true", "false, false"})
  @Timeout(120)
  void anInterruptedRunLeavesNothingRunningAndEarlierReportsWhole(
      boolean outright, boolean guardAlone) throws Exception {
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Cli cli = cli().withJvmOption("-Djava.io.tmpdir=" + temporary);
    if (guardAlone) {
      cli.withVariable("PATH", folder.toString());
    }
    cli.run("grade", "class", "--problem", "sum", "--no-fix");
    String before = Files.readString(resultsFile());
    write("class/spins.java", program("while (true) {}"));
    write("class/sleeps.java", program("Thread.sleep(1L << 40);"));

    Process judge =
        cli.start(
            "grade", "class", "--problem", "sum", "--no-fix", "--time-limit", 600, "--jobs", 4);
    while (judge
        .descendants()
        .noneMatch(each -> each.info().commandLine().orElse("").contains("FreshMain"))) {
      Thread.sleep(20);
    }
    List<ProcessHandle> started = judge.descendants().toList();
    if (outright) {
      judge.destroyForcibly();
    } else {
      judge.destroy();
    }

    assertThat(judge.waitFor(30, TimeUnit.SECONDS)).isTrue();
    // A process that has ended but has not been waited for has no command.
    while (started.stream().anyMatch(each -> each.isAlive() && each.info().command().isPresent())) {
      Thread.sleep(20);
    }
    assertThat(resultsFile()).hasContent(before);
    if (!outright) {
      assertThat(temporary).isEmptyDirectory();
    }
  }

  @Test
  void twoRunsAtOnceDoNotDisturbEachOther() throws IOException {
    CompletableFuture<Cli.Outcome> other =
        CompletableFuture.supplyAsync(
            () -> cli().run("grade", "class", "--problem", "sum", "--no-fix"),
            task -> new Thread(task).start());

    assertThat(List.of(cli().run("grade", "class", "--problem", "sum", "--no-fix"), other.join()))
        .allMatch(outcome -> outcome.status() == 0);
    assertThat(verdicts(resultsFile())).containsExactly("adds AC 100", "multiplies WA 50");
  }

  @Test
  void anUnusableTemporaryFolderIsAClearError() {
    Cli.Outcome outcome =
        cli()
            .withJvmOption("-Djava.io.tmpdir=" + folder.resolve("absent"))
            .run("grade", "class", "--problem", "sum", "--no-fix");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("temporary folder", "absent");
  }

  @Test
  void aRuntimeWithoutACompilerIsToldToGetAJdk() {
    Cli.Outcome outcome =
        cli()
            .withJvmOption("--limit-modules=java.se")
            .run("grade", "class", "--problem", "sum", "--no-fix");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("Install a JDK");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo 'bwrap: Unknown option --disable-userns' >&2; exit 1 | older than 0.8",
        "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1 | uid map"
      })
  void doctorFindsABubblewrapThatDoesNotWorkAndStillProvesTheLimits(String script, String reason)
      throws IOException {
    assumeTrue(System.getProperty("os.name").equals("Linux"));
    assertThat(write("bin/bwrap", "#!/bin/sh\n" + script).toFile().setExecutable(true)).isTrue();

    Cli.Outcome outcome =
        cli()
            .withVariable("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"))
            .run("doctor");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out())
        .contains("OS sandbox  OFF", reason, "Every limit holds", "refused by the API guard");
  }
}
