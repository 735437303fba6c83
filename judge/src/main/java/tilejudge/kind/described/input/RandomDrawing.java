package tilejudge.kind.described.input;

import com.google.common.math.LongMath;
import java.util.Random;
import java.util.Set;

/** The choices behind one try at drawing an input. */
final class RandomDrawing {
  /** Keeps an input to about ten megabytes. */
  private static final long MOST_VALUES = 1_100_000;

  private static final int WIDE = 1_000;

  /** The input would have too many values, so a smaller one must be tried. */
  static final class TooLarge extends RuntimeException {
    TooLarge() {
      super(null, null, false, false);
    }
  }

  final Random random;
  final Style.Values values;

  /** How far a value may stray from the one that the style asks for. Grows as tries fail. */
  long slack;

  private final Style style;
  private final Set<String> counts;
  private final double share;

  /** Two numbers from 0 to 1, which the values of this input share. */
  private final double[] leanings;

  private long spent;

  /**
   * No count goes further into its range than {@code share}, which is 1 unless that was too large.
   */
  RandomDrawing(Style style, Set<String> counts, double share, long slack, Random random) {
    this.style = style;
    this.values = style.values();
    this.counts = counts;
    this.share = share;
    this.slack = slack;
    this.random = random;
    leanings = new double[] {random.nextDouble(), random.nextDouble()};
  }

  void spend(long amount) {
    if (amount > MOST_VALUES - spent) {
      throw new TooLarge();
    }
    spent += amount;
  }

  /** A single value, which may be a count of later ones. */
  long named(String name, long least, long most) {
    requireSome(least, most);
    long top =
        counts.contains(name) && share < 1
            ? up(least, most, (long) (((double) most - least) * share))
            : most;
    if (style.least().contains(name)) {
      return up(least, top, between(0, slack));
    } else if (style.greatest().contains(name)) {
      return down(top, least, between(0, slack));
    }
    return counts.contains(name) ? sized(least, top) : value(least, most);
  }

  /** How many of something there are. A range of counts is known to styles by its text. */
  long count(Range range, Scope scope) {
    long count =
        range.isExact()
            ? range.most().in(scope)
            : named(range.words(), range.least().in(scope), range.most().in(scope));
    if (count < 0) {
      throw new Misfit(range.most().text() + " is negative, so it cannot be a count");
    }
    spend(count);
    return count;
  }

  /** Grows by one with every two sizes at first, and then geometrically. */
  private long sized(long least, long most) {
    long span =
        Math.max(
            (style.size() + 1) / 2 + slack,
            (long) StrictMath.pow((double) most - least, (double) style.size() / Style.LARGEST));
    long top = up(least, most, span);
    return between(random.nextInt(3) == 0 ? least : least + (top - least) / 2, top);
  }

  long value(long least, long most) {
    requireSome(least, most);
    long zero = Math.max(least, Math.min(most, 0));
    long near = 2L + style.size() + slack;
    return switch (values) {
      case LEAST -> up(least, most, between(0, slack));
      case GREATEST -> down(most, least, between(0, slack));
      case SMALL -> between(down(zero, least, near), up(zero, most, near));
      case EXTREME ->
          switch (random.nextInt(5)) {
            case 0, 1 -> up(least, most, between(0, 1 + slack));
            case 2, 3 -> down(most, least, between(0, 1 + slack));
            default -> between(down(zero, least, 1), up(zero, most, 1));
          };
      case TIED ->
          slack > 0
              ? between(least, most)
              : up(least, most, (long) (((double) most - least + 1) * leanings[random.nextInt(2)]));
      case ANY, ASCENDING, DESCENDING -> ofAnyMagnitude(least, most, zero);
    };
  }

  /**
   * Drawn evenly from a wide range, nearly all values have as many digits as its end. So one input
   * has two reaches from zero, of any number of digits, and a third of them are the whole range. A
   * condition that has been missed may need the whole.
   */
  private long ofAnyMagnitude(long least, long most, long zero) {
    double width = (double) most - least;
    boolean even = width < WIDE || slack > 0 || style.size() == 1 || isLargest();
    double power = even ? 1 : 1.5 * leanings[random.nextInt(2)];
    if (power >= 1) {
      return between(least, most);
    }
    long reach = LongMath.saturatedAdd((long) StrictMath.pow(width, power), style.size());
    return between(down(zero, least, reach), up(zero, most, reach));
  }

  boolean isLargest() {
    return style.size() == Style.LARGEST;
  }

  /** Evenly, with both ends included. Uses only what {@link Random} specifies for every JDK. */
  long between(long least, long most) {
    long count = most - least + 1;
    return least
        + (count == 0 ? random.nextLong() : Long.remainderUnsigned(random.nextLong(), count));
  }

  private static long up(long from, long limit, long steps) {
    return Long.compareUnsigned(steps, limit - from) < 0 ? from + steps : limit;
  }

  private static long down(long from, long limit, long steps) {
    return Long.compareUnsigned(steps, from - limit) < 0 ? from - steps : limit;
  }

  private static void requireSome(long least, long most) {
    if (least > most) {
      throw new Misfit("no value is from " + least + " to " + most);
    }
  }
}
