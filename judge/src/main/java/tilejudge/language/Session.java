package tilejudge.language;

import java.time.Duration;
import java.util.Optional;

/**
 * Runs one compiled submission on inputs, behind the walls. For one thread at a time. Every method
 * throws an unchecked exception if the judge itself fails.
 */
public interface Session extends AutoCloseable {
  /** Runs under the problem's limits, in a reused process where that is safe. */
  Run run(String input);

  /**
   * Like {@link #run}, but gives up with {@code OUT_OF_TIME} after about {@code budget} of CPU
   * time. That ending is then no verdict.
   */
  Run probe(String input, Duration budget);

  /** Runs under the problem's limits in a process of its own. This is the truth. */
  Run runFresh(String input);

  /**
   * The input that a reused process worked hardest on, if a fresh one might run out of time on it.
   */
  default Optional<String> heaviestDoubtfulInput() {
    return Optional.empty();
  }

  /**
   * Runs an input that the program fails on once more, with checks that are too slow for grading,
   * and gives the likeliest fault that they find. It may first compile for seconds. Nothing here is
   * a verdict.
   */
  default Optional<Crash> investigate(String input) {
    return Optional.empty();
  }

  /**
   * Like {@link #probe}, in a language whose variables start with whatever was in memory, but with
   * each starting at zero. It may first compile for seconds.
   */
  default Optional<ZeroedRun> probeZeroed(String input, Duration budget) {
    return Optional.empty();
  }

  @Override
  void close();
}
