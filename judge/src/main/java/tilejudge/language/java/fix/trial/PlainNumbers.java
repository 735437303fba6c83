package tilejudge.language.java.fix.trial;

import java.util.Locale;
import java.util.Scanner;
import java.util.regex.Pattern;

/**
 * Stands in for a {@link Scanner}'s ways to read a number. Each new scanner compiles a pattern for
 * every form that a number can take, which costs more than the rest of a small program's run.
 */
public final class PlainNumbers {
  private static final Pattern INT = Pattern.compile("-?[0-9]{1,9}");
  private static final Pattern LONG = Pattern.compile("-?[0-9]{1,18}");
  private static final Pattern REAL = Pattern.compile("-?[0-9]+(\\.[0-9]+)?");

  private PlainNumbers() {}

  public static int nextInt(Scanner in) {
    return isNext(INT, in) ? Integer.parseInt(in.next(INT)) : in.nextInt();
  }

  public static long nextLong(Scanner in) {
    return isNext(LONG, in) ? Long.parseLong(in.next(LONG)) : in.nextLong();
  }

  public static float nextFloat(Scanner in) {
    return isNext(REAL, in) ? Float.parseFloat(in.next(REAL)) : in.nextFloat();
  }

  public static double nextDouble(Scanner in) {
    return isNext(REAL, in) ? Double.parseDouble(in.next(REAL)) : in.nextDouble();
  }

  private static boolean isNext(Pattern plain, Scanner in) {
    return in.radix() == 10 && in.locale().equals(Locale.US) && in.hasNext(plain);
  }
}
