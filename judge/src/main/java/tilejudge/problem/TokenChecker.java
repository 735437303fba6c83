package tilejudge.problem;

import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares output with the answer token by token, as text: {@code 04} is not {@code 4}. With a
 * tolerance, each number in the answer is instead matched by any number within either tolerance.
 *
 * @param caseSensitive if false, ASCII letters match in either case
 * @param spaceSensitive whether the white space around tokens must match too
 */
public record TokenChecker(
    boolean caseSensitive,
    boolean spaceSensitive,
    @Nullable Double absoluteTolerance,
    @Nullable Double relativeTolerance)
    implements Comparison, Checker {
  public static final TokenChecker EXACT = new TokenChecker(true, false, null, null);

  public TokenChecker {
    if ((absoluteTolerance != null && absoluteTolerance < 0)
        || (relativeTolerance != null && relativeTolerance < 0)) {
      throw new IllegalArgumentException("a tolerance cannot be negative");
    } else if (Stream.of(absoluteTolerance, relativeTolerance)
        .anyMatch(tolerance -> tolerance != null && tolerance.isInfinite())) {
      throw new IllegalArgumentException("a tolerance is too large to be a number");
    }
  }

  @Override
  public Optional<String> objection(String input, String answer, String output) {
    if (output.equals(answer)) {
      return Optional.empty();
    }
    Tokens expected = new Tokens(answer);
    // Answers are read with \n line ends, and println on Windows writes \r\n.
    Tokens printed = new Tokens(spaceSensitive ? output.replace("\r\n", "\n") : output);
    while (true) {
      expected.skipSharedWith(printed);
      boolean sameSpace = !spaceSensitive || expected.space().equals(printed.space());
      String want = expected.next();
      String got = printed.next();
      if (!matches(want, got)) {
        return Optional.of(difference(expected.countPassed(), want, got));
      } else if (!sameSpace) {
        String place = want.isEmpty() ? "at the end" : "before token " + expected.countPassed();
        return Optional.of("The white space " + place + " differs from the answer's.");
      } else if (want.isEmpty()) {
        return Optional.empty();
      }
    }
  }

  @Override
  public String fingerprint() {
    return "tokens "
        + caseSensitive
        + " "
        + spaceSensitive
        + " "
        + absoluteTolerance
        + " "
        + relativeTolerance;
  }

  private static String difference(int count, String want, String got) {
    if (want.isEmpty()) {
      return "The output goes on with " + Tokens.quote(got) + " where it should end.";
    }
    String found = got.isEmpty() ? (count == 1 ? "nothing" : "no more") : Tokens.quote(got);
    String place = count == 1 ? "" : " as token " + count;
    return "Expected " + Tokens.quote(want) + place + ", but the program printed " + found + ".";
  }

  private boolean matches(String want, String got) {
    if (want.equals(got)) {
      return true;
    }
    if ((absoluteTolerance != null || relativeTolerance != null) && Tokens.isDecimal(want)) {
      return Tokens.isDecimal(got) && near(Double.parseDouble(want), Double.parseDouble(got));
    }
    return !caseSensitive && lowerAscii(want).equals(lowerAscii(got));
  }

  private boolean near(double want, double got) {
    double error = Math.abs(want - got);
    return Double.isFinite(error)
        && ((absoluteTolerance != null && error <= absoluteTolerance)
            || (relativeTolerance != null && error <= relativeTolerance * Math.abs(want)));
  }

  private static String lowerAscii(String token) {
    char[] letters = token.toCharArray();
    for (int i = 0; i < letters.length; i++) {
      letters[i] = letters[i] < 128 ? Character.toLowerCase(letters[i]) : letters[i];
    }
    return new String(letters);
  }
}
