package tilejudge.export;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import tilejudge.files.Template;
import tilejudge.files.UnusableInputException;
import tilejudge.language.Toolchains;
import tilejudge.limits.Size;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.verdict.TeachersChecker;

/** A Gradescope autograder: the judge's jar, the problem, and the two scripts that start them. */
public final class GradescopeExport {
  /** What is left of a default container's 768 MB beside the judge and its compiler. */
  private static final Size HEAP_THAT_FITS = Size.megabytes(256);

  private GradescopeExport() {}

  public static Bundle of(Problem problem, Path jar) {
    if (problem.settings().comparison() instanceof CustomChecker checker) {
      requireRunsBehindTheGuard(checker);
    }
    Bundle bundle = new Bundle("");
    // Ubuntu keeps packages only of the long-term releases.
    int jdk =
        IntStream.iterate(17, release -> release + 4)
            .filter(release -> release >= problem.settings().javaRelease())
            .findFirst()
            .orElseThrow();
    bundle.addScript(
        "setup.sh", Template.filled(GradescopeExport.class, "setup.sh", Map.of("jdk", jdk)));
    bundle.addScript("run_autograder", Template.text(GradescopeExport.class, "run_autograder"));
    bundle.add(JudgeJar.NAME, JudgeJar.withoutShippedFiles(jar));
    ProblemFiles.of(problem).forEach((path, text) -> bundle.add("problem/" + path, text));
    ProblemFiles.jarsOf(problem.settings())
        .forEach((path, library) -> bundle.add("problem/" + path, library.bytes()));
    if (problem.limits().heap().exceeds(HEAP_THAT_FITS)) {
      bundle.note(
          "a heap of "
              + problem.limits().heap()
              + " may not fit in Gradescope's default container of 768 MB; choose a larger one in the assignment's settings");
    }
    return bundle;
  }

  /** Builds it as the autograder will, so that no student is the first to find out. */
  private static void requireRunsBehindTheGuard(CustomChecker checker) {
    String refusal = "cannot export to Gradescope, whose containers do not allow the OS sandbox: ";
    if (!checker.isInJava()) {
      throw new UnusableInputException(refusal + "only a checker in Java runs without it");
    }
    try (Toolchains toolchains = Toolchains.withoutOsSandbox()) {
      new TeachersChecker(checker, toolchains);
    } catch (UnusableInputException e) {
      throw new UnusableInputException(refusal + e.getMessage(), e);
    }
  }
}
