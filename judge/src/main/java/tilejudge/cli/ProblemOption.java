package tilejudge.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tilejudge.files.Installation;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;

/** The {@code --problem} option. */
final class ProblemOption {
  @Option(
      names = "--problem",
      paramLabel = "P",
      description =
          "A shipped problem (p1379, the default; start-goal; tile-path; fifteen; maze;"
              + " board-and-solver) or a problem's"
              + " folder or zip. To grade, check or export, also a folder of .in and .ans pairs or a"
              + " Kattis package.")
  private @Nullable String problem;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  Problem load() {
    return Problems.load(folder(), Notes.to(spec.commandLine().getErr()));
  }

  /** Reads no cases, so the folder need not have any. */
  ProblemSettings settings() {
    return Problems.settings(folder());
  }

  /** May be inside an archive. */
  Path folder() {
    if (problem != null) {
      return Problems.locate(problem);
    }
    // A student kit's jar has no shipped problems, and lies in the folder of its own.
    Path usual = Problems.shipped(Problems.DEFAULT_NAME);
    return Files.isDirectory(usual) ? usual : Installation.codeOf(Main.class).resolveSibling("");
  }

  boolean isGiven() {
    return problem != null;
  }
}
