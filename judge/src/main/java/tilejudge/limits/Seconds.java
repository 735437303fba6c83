package tilejudge.limits;

import java.math.BigDecimal;
import java.time.Duration;

/** Times as people write them: seconds, to the millisecond. */
public final class Seconds {
  private Seconds() {}

  public static Duration of(double seconds) {
    return Duration.ofMillis(Math.round(seconds * 1000));
  }

  /** A plain number with no unit, such as {@code 5} or {@code 0.25}. */
  public static String text(Duration time) {
    return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString();
  }
}
