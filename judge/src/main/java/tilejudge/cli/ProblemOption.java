package tilejudge.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;

/** The {@code --problem} option. */
final class ProblemOption {
  @Option(
      names = "--problem",
      paramLabel = "P",
      description =
          "A shipped problem (p1379, the default; start-goal; tile-path; fifteen), a problem's"
              + " folder, a folder of .in and .ans pairs, or a Kattis package.")
  private @Nullable String problem;

  Problem load() {
    return Problems.load(folder());
  }

  /** Reads no cases, so the folder need not have any. */
  ProblemSettings settings() {
    return Problems.settings(folder());
  }

  /** May be inside an archive. */
  Path folder() {
    return problem == null ? Problems.shipped(Problems.DEFAULT_NAME) : Problems.locate(problem);
  }

  boolean isGiven() {
    return problem != null;
  }
}
