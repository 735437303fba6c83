package tilejudge.grade;

import java.time.Duration;
import java.util.Optional;

/**
 * Runs one compiled submission on inputs, behind the walls. For one thread at a time. Every method
 * throws an unchecked exception if the judge itself fails.
 */
public interface Session extends AutoCloseable {
  /** Runs under the problem's limits, in a reused JVM where that is safe. */
  Run run(String input);

  /**
   * Like {@link #run}, but gives up with {@code OUT_OF_TIME} after about {@code budget} of CPU
   * time. That ending is then no verdict.
   */
  Run probe(String input, Duration budget);

  /**
   * Runs under the problem's limits in a JVM of its own. This is the truth, and costs 0.1 s more.
   */
  Run runFresh(String input);

  /** The input that a reused JVM worked hardest on, if a fresh JVM might run out of time on it. */
  default Optional<String> heaviestDoubtfulInput() {
    return Optional.empty();
  }

  @Override
  void close();
}
