package tilejudge.language.java.runner;

import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** A method of {@link Scanner} that {@link QuickScanner} can often answer by itself. */
enum ScannerQuestion {
  HAS_NEXT(true),
  NEXT(false),
  HAS_INT(true),
  INT(false),
  HAS_LONG(true),
  LONG(false),
  HAS_DOUBLE(true),
  DOUBLE(false),
  FLOAT(false),
  HAS_LINE(true),
  LINE(false);

  /** So many always fit a {@code long}. */
  private static final int MOST_DIGITS = 18;

  /** Whether it asks if there is such a value, and leaves it unread. */
  final boolean onlyLooks;

  ScannerQuestion(boolean onlyLooks) {
    this.onlyLooks = onlyLooks;
  }

  Object putTo(Scanner real) {
    return switch (this) {
      case HAS_NEXT -> real.hasNext();
      case NEXT -> real.next();
      case HAS_INT -> real.hasNextInt();
      case INT -> real.nextInt();
      case HAS_LONG -> real.hasNextLong();
      case LONG -> real.nextLong();
      case HAS_DOUBLE -> real.hasNextDouble();
      case DOUBLE -> real.nextDouble();
      case FLOAT -> real.nextFloat();
      case HAS_LINE -> real.hasNextLine();
      case LINE -> real.nextLine();
    };
  }

  /** What the real one takes for a value of so many characters, with the quick JIT alone. */
  long realNanos(int characters) {
    return switch (this) {
      case DOUBLE, FLOAT -> 2_400 + 110L * characters;
      case INT, LONG -> 500 + 60L * characters;
      default -> 300 + 30L * characters;
    };
  }

  /** The value of a token or a line. Null for a number that is not written in the plainest way. */
  @Nullable Object plainValueOf(String text) {
    return switch (this) {
      case HAS_NEXT, NEXT, HAS_LINE, LINE -> text;
      case HAS_INT, INT -> intOf(text);
      case HAS_LONG, LONG -> isWhole(text) ? Long.valueOf(text) : null;
      case HAS_DOUBLE, DOUBLE -> isDecimal(text) ? Double.valueOf(text) : null;
      case FLOAT -> isDecimal(text) ? Float.valueOf(text) : null;
    };
  }

  private static @Nullable Integer intOf(String token) {
    long value = isWhole(token) ? Long.parseLong(token) : Long.MAX_VALUE;
    return value == (int) value ? Integer.valueOf((int) value) : null;
  }

  private static boolean isWhole(String token) {
    return areDigits(token, token.startsWith("-") || token.startsWith("+") ? 1 : 0);
  }

  private static boolean isDecimal(String token) {
    int point = token.indexOf('.');
    return point < 0
        ? isWhole(token)
        : isWhole(token.substring(0, point)) && areDigits(token, point + 1);
  }

  private static boolean areDigits(String token, int from) {
    boolean digits = from < token.length() && token.length() - from <= MOST_DIGITS;
    for (int i = from; digits && i < token.length(); i++) {
      digits = token.charAt(i) >= '0' && token.charAt(i) <= '9';
    }
    return digits;
  }
}
