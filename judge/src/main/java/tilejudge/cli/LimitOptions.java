package tilejudge.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tilejudge.files.UnusableInputException;
import tilejudge.limits.Limits;
import tilejudge.limits.Seconds;
import tilejudge.limits.Size;
import tilejudge.problem.Problem;

/** The options that replace a problem's limits for one run. */
final class LimitOptions {
  @Option(
      names = "--time-limit",
      paramLabel = "S",
      description = "Seconds of CPU time for a case, in place of the problem's.")
  private @Nullable Double seconds;

  @Option(
      names = "--memory-limit",
      paramLabel = "MB",
      description = "Megabytes of heap, in place of the problem's.")
  private @Nullable Integer megabytes;

  Problem applyTo(Problem problem) {
    Limits limits = problem.limits();
    try {
      if (seconds != null) {
        limits = limits.withCpu(Seconds.of(seconds));
      }
      if (megabytes != null) {
        limits = limits.withHeap(Size.megabytes(Math.max(0, megabytes)));
      }
    } catch (IllegalArgumentException outOfRange) {
      throw new UnusableInputException(String.valueOf(outOfRange.getMessage()), outOfRange);
    }
    return problem.withLimits(limits);
  }
}
