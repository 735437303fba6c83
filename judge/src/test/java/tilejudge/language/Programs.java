package tilejudge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.assertj.core.api.SoftAssertions;
import tilejudge.grade.Fixtures;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/** Grades programs whose right answer is "ok", and whose input is "1 2 3". */
public final class Programs {
  public static final Limits LIMITS =
      new Limits(
          Slowdown.of(Duration.ofSeconds(1)),
          Size.megabytes(128),
          Size.megabytes(8),
          Size.megabytes(1));

  private static final Map<String, Build> BUILT = new ConcurrentHashMap<>();

  /** A program, and the verdict and the words that it should get. */
  public record Example(String name, Verdict verdict, String words, List<SourceFile> files) {
    public Example saying(String part) {
      return new Example(name, verdict, part, files);
    }
  }

  private Programs() {}

  /** The files are given as path, text, path, text. */
  public static List<SourceFile> files(String... pathsAndTexts) {
    List<SourceFile> files = new ArrayList<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      files.add(new SourceFile(pathsAndTexts[i], pathsAndTexts[i + 1]));
    }
    return files;
  }

  public static Example example(String name, Verdict verdict, String... pathsAndTexts) {
    return new Example(name, verdict, "", files(pathsAndTexts));
  }

  /** Skips the test on a machine that cannot run the language, but CI must be able to. */
  public static void require(Language language) {
    Fixtures.requireOsSandbox();
    SourceFile trial = language.programFor(LimitTrial.RIGHT_ANSWER, Path.of("unused"), 0);
    Build build = BUILT.computeIfAbsent(language.name(), any -> build(List.of(trial)));
    if (System.getenv("CI") != null) {
      assertThat(build).isInstanceOf(Build.Ready.class);
    }
    assumeTrue(build instanceof Build.Ready, build::toString);
  }

  public static Build build(List<SourceFile> files) {
    return Fixtures.judge()
        .build(Fixtures.sayOk().withLimits(LIMITS), Submission.of("student", files));
  }

  public static Session open(String... pathsAndTexts) {
    Build build = build(files(pathsAndTexts));
    assertThat(build).isInstanceOf(Build.Ready.class);
    return ((Build.Ready) build).program().open();
  }

  /** As one class. */
  public static void assertVerdicts(List<Example> examples) {
    List<Grade> grades =
        Fixtures.grade(
            Fixtures.judge(),
            Fixtures.sayOk().withLimits(LIMITS),
            examples.stream().map(each -> Submission.of(each.name, each.files)).toList());
    SoftAssertions.assertSoftly(
        softly -> {
          for (int i = 0; i < examples.size(); i++) {
            Example example = examples.get(i);
            Grade grade = grades.get(i);
            softly
                .assertThat(grade.verdict())
                .as("%s: %s", example.name, grade)
                .isEqualTo(example.verdict);
            softly
                .assertThat(grade.toString())
                .as(example.name)
                .contains(example.words)
                .hasSizeLessThan(25_000);
          }
        });
  }

  public static void assertVerdicts(Example... examples) {
    assertVerdicts(List.of(examples));
  }
}
