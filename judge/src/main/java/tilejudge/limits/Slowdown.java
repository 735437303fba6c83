package tilejudge.limits;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How many times slower than a usual machine the user says that this one is. It stretches the
 * judge's own allowances, for compiling, starting processes and the like, and never a problem's
 * time limit.
 */
public final class Slowdown {
  private static final String VARIABLE = "TILEJUDGE_SLOWDOWN";

  /** Keeps a checker's minute within the longest time limit that there is. */
  private static final int MOST = 60;

  private static final int FACTOR = parse(System.getenv(VARIABLE)).orElse(1);

  private Slowdown() {}

  public static int factor() {
    return FACTOR;
  }

  /** An allowance on this machine, given the one for a usual machine. */
  public static Duration of(Duration usual) {
    return usual.multipliedBy(FACTOR);
  }

  /** What is wrong with the user's setting, with which no command may go on. */
  public static Optional<String> mistake() {
    String text = System.getenv(VARIABLE);
    return parse(text).isPresent()
        ? Optional.empty()
        : Optional.of(VARIABLE + " must be a whole number from 1 to " + MOST + ", not " + text);
  }

  static Optional<Integer> parse(@Nullable String text) {
    if (text == null || text.isEmpty()) {
      return Optional.of(1);
    }
    try {
      int factor = Integer.parseInt(text);
      return factor >= 1 && factor <= MOST ? Optional.of(factor) : Optional.empty();
    } catch (NumberFormatException notANumber) {
      return Optional.empty();
    }
  }
}
