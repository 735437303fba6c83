package tilejudge.language.java.fix.trial;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainNumbersTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "7 8",
        " -0 8",
        "007\n8",
        "+5 8",
        "1,000 8",
        "2147483648 8",
        "-9223372036854775808 8",
        "2.50 8",
        "1e3 8",
        "7x 8",
        ""
      })
  void readsWhatAScannerReadsAndLeavesTheSame(String input) {
    assertSame(input, PlainNumbers::nextInt, Scanner::nextInt);
    assertSame(input, PlainNumbers::nextLong, Scanner::nextLong);
    assertSame(input, PlainNumbers::nextFloat, Scanner::nextFloat);
    assertSame(input, PlainNumbers::nextDouble, Scanner::nextDouble);
  }

  private static void assertSame(
      String input, Function<Scanner, Object> quick, Function<Scanner, Object> real) {
    for (Locale locale : List.of(Locale.US, Locale.GERMANY)) {
      assertThat(outcome(input, locale, quick)).isEqualTo(outcome(input, locale, real));
    }
  }

  private static List<Object> outcome(String input, Locale locale, Function<Scanner, Object> read) {
    Scanner in = new Scanner(input).useLocale(locale);
    try {
      return List.of(read.apply(in), in.nextLine());
    } catch (NoSuchElementException refused) {
      return List.of(refused.getClass(), in.tokens().toList());
    }
  }
}
