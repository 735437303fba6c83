package tilejudge.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Option;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.Judge;
import tilejudge.grade.Walls;
import tilejudge.terminal.Printable;

/** The options of every command that runs submissions. */
final class JudgeOptions {
  private static final int MOST_JOBS = 256;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "How many programs to run at once. Default: one for each core.")
  private int jobs = Judge.Settings.defaults().jobs();

  @Option(
      names = "--fresh-jvm",
      description = "Start a JVM for every case. Slower, with the same verdicts.")
  private boolean freshJvm;

  Judge.Settings settings() {
    if (jobs < 1 || jobs > MOST_JOBS) {
      throw new UnusableInputException("--jobs must be from 1 to " + MOST_JOBS + ", not " + jobs);
    }
    return new Judge.Settings(jobs, freshJvm, false);
  }

  Judge open(PrintWriter err) {
    Judge judge = Judge.open(settings());
    warnIfGuardAlone(judge, err);
    return judge;
  }

  Judge openGuardOnly() {
    return new Judge(settings(), Walls.guardAlone());
  }

  static void warnIfGuardAlone(Judge judge, PrintWriter err) {
    judge
        .whyNoOsSandbox()
        .ifPresent(
            why ->
                err.println(
                    "No OS sandbox ("
                        + Printable.line(why)
                        + "): running behind the API guard alone. See `tilejudge doctor`."));
  }
}
