package tilejudge.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.grade.Fixtures;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.problem.Checker;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.Tokens;
import tilejudge.submission.Submission;
import tilejudge.verdict.TeachersChecker;

/**
 * What every {@link Language} must do. A language's test extends this and supplies the programs.
 */
public abstract class LanguageContract {
  private static final Limits LIMITS =
      new Limits(Duration.ofSeconds(1), Size.megabytes(64), Size.megabytes(8), Size.megabytes(1));

  protected abstract Language language();

  /**
   * Prints how often it has been run in this process, counting from 1, and then its input's first
   * word.
   */
  protected abstract SourceFile countingEcho();

  /** Has a syntax error on line 2. */
  protected abstract SourceFile brokenOnLineTwo();

  /** Prints "before", and then crashes. */
  protected abstract SourceFile crashing();

  /** Ends with exit code 42 if the file that its argument names holds its input, and else 43. */
  protected abstract SourceFile comparingTool();

  private Build build(SourceFile file) {
    return Fixtures.judge()
        .build(Fixtures.sayOk().withLimits(LIMITS), Submission.of("student", List.of(file)));
  }

  private Session open(SourceFile file) {
    return ((Build.Ready) build(file)).program().open();
  }

  @Test
  void isInThisBuildAndClaimsItsOwnFilesAlone() {
    assertThat(Languages.of(List.of(countingEcho())).name()).isEqualTo(language().name());
    assertThat(language().sourceRules().isSource(countingEcho().path())).isTrue();
    assertThat(language().sourceRules().isSource("report.pdf")).isFalse();
    assertThat(((Build.Ready) build(countingEcho())).info().language())
        .isEqualTo(language().name());
  }

  @Test
  void everyKindOfRunBeginsAfreshAndKeepsItsText() {
    try (Session session = open(countingEcho())) {
      List<Run> runs =
          List.of(
              session.run("é\n"),
              session.run("é\n"),
              session.probe("é\n", Duration.ofSeconds(1)),
              session.runFresh("é\n"));

      assertThat(runs)
          .allSatisfy(
              run -> {
                assertThat(run.ending()).isEqualTo(Run.Ending.FINISHED);
                assertThat(Tokens.of(run.output())).containsExactly("1", "é");
              });
      assertThat(runs.get(3).fresh()).isTrue();
    }
  }

  @Test
  void aSyntaxErrorIsTheCompilersAndNamesItsLine() {
    assertThat(build(brokenOnLineTwo()))
        .isInstanceOfSatisfying(
            Build.Refused.class,
            refused -> {
              assertThat(refused.cause()).isEqualTo(Build.Cause.COMPILER_ERRORS);
              assertThat(refused.message()).contains(brokenOnLineTwo().path() + ":2");
            });
  }

  @Test
  void aCrashKeepsWhatWasPrintedAndSaysWhy() {
    try (Session session = open(crashing())) {
      Run run = session.run("");

      assertThat(run.ending()).isEqualTo(Run.Ending.CRASHED);
      assertThat(run.output()).contains("before");
      assertThat(run.detail()).isNotBlank();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "RIGHT_ANSWER,FINISHED",
    "CPU_TIME,OUT_OF_TIME",
    "MEMORY,OUT_OF_MEMORY",
    "OUTPUT,TOO_MUCH_OUTPUT"
  })
  void onlyAFreshRunReportsALimit(LimitTrial trial, Run.Ending ending) {
    try (Session session = open(language().programFor(trial, Path.of("unused"), 0))) {
      Run run = session.run("");

      assertThat(run.ending()).isEqualTo(ending);
      assertThat(run.fresh() || ending == Run.Ending.FINISHED).isTrue();
    }
  }

  @Test
  void aToolReadsItsArgumentsAndGivesItsExitCode() {
    Fixtures.requireOsSandbox();
    try (Toolchains toolchains = Toolchains.start()) {

      Checker checker =
          new TeachersChecker(
              new CustomChecker(
                  new TreeMap<>(Map.of(comparingTool().path(), comparingTool().text())), List.of()),
              toolchains);

      assertThat(checker.objection("same", "", "same")).isEmpty();
      assertThat(checker.objection("same", "", "other")).isPresent();
    }
  }
}
