package tilejudge.kind.described.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tilejudge.problem.Tokens;

class DescriptionTest {
  /**
   * The shapes of input that contest statements use, each with an input that was written by the
   * rules.
   */
  static Stream<Arguments> formats() {
    return Stream.of(
        format("a in -10^9..10^9, b in -1e9..1e9", "-5 1000000000"),
        format("x in -2^63..2^63-1", "-9223372036854775808"),
        format("n in 1..2*10^5, k in 1..n / a: n integers in 1..10^9", "3 2 / 5 5 1"),
        format("n in 0..100 / n distinct sorted integers in 1..200", "3 / 1 7 9"),
        format("n in 2..2*10^5 / n-1 distinct integers in 1..n", "3 / 3 1"),
        format("n in 1..10^5 / permutation of 1..n", "3 / 2 3 1"),
        format("n in 1..10^5 / n-1 integers in 1..i", "4 / 1 1 3"),
        format("n in 1..100 / n lines: i integers in 0..99", "2 / 7 / 3 8"),
        format(
            "n in 1..1000, q in 1..1000 / n integers in -9..9 / q lines: l in 1..n, r in l..n",
            "2 1 / -9 0 / 2 2"),
        format("n in 1..300, m in 1..300 / n lines: m integers in 0..1", "2 2 / 0 1 / 1 1"),
        format("n in 1..1000 / n distinct lines: x in -50..50, y in -50..50", "2 / 0 0 / 0 1"),
        format("s: word of 1..10^6 letters from \"ACGT\" / k in 1..len(s)", "GATTACA / 7"),
        format("n in 1..50 / n words of 1..10 from 'a-z0-9_'", "2 / ab c_9"),
        format("text of 1..80 from \"a-z .\"", "to be. or not"),
        format(
            "h in 1..50, w in 1..50 / grid of h by w from \".#\" with one \"S\" and one \"E\"",
            "2 2 / S# / .E"),
        format(
            "n in 3..20 / grid of n by n from \".#\" with border \"#\" and one \"@\"",
            "3 / ### / #@# / ###"),
        format("n in 1..2*10^5 / tree on 1..n, w in 1..10^9", "3 / 1 2 5 / 3 1 6"),
        format(
            "n in 2..10^5, m in 1..2*10^5 / m edges of a connected graph on 1..n / s in 1..n, t in 1..n where s != t",
            "3 2 / 1 2 / 2 3 / 3 1"),
        format(
            "n in 1..500, m in 0..min(10^4, n*(n-1)/2) / m edges of an acyclic graph on 0..n-1",
            "3 2 / 2 0 / 0 1"),
        format(
            "n in 1..100, m in 0..1000 / m edges of a directed multigraph on 1..n with c in -9..9",
            "1 2 / 1 1 0 / 1 1 -9"),
        format(
            "t in 1..10^4 / t times: /   n in 1..2*10^5 with total at most 2*10^5 /   n integers in 1..n",
            "2 / 1 / 1 / 2 / 2 1"),
        format(
            "n in 1..100, q in 1..100 / q times: one of: /   \"set\", k in 1..n, x in 0..9 /   \"sum\", k in 1..n",
            "2 2 / sum 2 / set 1 9"),
        format("1..100 lines: a in 0..9, op in \"+\" \"-\", b in 0..9", "1 + 2 / 3 - 4"),
        format("1..100 lines: a in 0..9, b in 0..9 / \"0 0\"", "0 1 / 0 0"),
        format("1..20 integers in 0..100", "4 8 15"),
        format("price in 0..1000 with 2 decimals, n in 2..10^6 where n % 2 = 0", "0.05 4"),
        format("a in 1..100, b in 1..100, c in 1..100 / where a <= b <= c and c < a + b", "3 4 5"),
        format("n in 1..20 / w: n integers in 1..50 / k in max(w)..sum(w)", "2 / 3 4 / 7"));
  }

  private static Arguments format(String description, String input) {
    return Arguments.of(lines(description), lines(input));
  }

  private static String lines(String text) {
    return text.replace(" / ", "\n") + "\n";
  }

  @ParameterizedTest
  @MethodSource("formats")
  void readsWhatItDrawsAndShrinksItToLittle(String text, String example) {
    Description description = Description.parse(text);
    Random random = new Random(13);

    assertThat(description.fault(example)).isEmpty();
    assertThat(description.canonical("\n" + example.replace("\n", " \r\n\r\n"))).isEqualTo(example);
    assertThat(description.fault(example + "1 2 3 x\n")).isPresent();
    assertThat(description.words()).startsWith("- ").endsWith("\n");
    for (Style.Values values : Style.Values.values()) {
      for (Style style :
          List.of(
              new Style(1, values),
              new Style(12, values),
              new Style(35, values),
              new Style(5, values, description.numbers(), Set.of()))) {
        String input = description.draw(style, random);
        assertThat(description.fault(input)).as(input).isEmpty();
        assertThat(description.canonical(input)).isEqualTo(input);
      }
    }
    assertThat(
            Tokens.of(
                shrunk(
                    description,
                    description.draw(new Style(35, Style.Values.ANY), random),
                    any -> true)))
        .hasSizeLessThanOrEqualTo(8);
  }

  private static String shrunk(Description description, String start, Predicate<String> keeps) {
    Set<String> seen = new HashSet<>(Set.of(start));
    String best = start;
    for (Iterator<String> smaller = description.smaller(best); smaller.hasNext(); ) {
      String next = smaller.next();
      if (seen.add(next) && description.fault(next).isEmpty() && keeps.test(next)) {
        best = next;
        smaller = description.smaller(best);
      }
    }
    return best;
  }

  @Test
  void drawsNumbersOfEveryLengthFromAWideRange() {
    Description wide = Description.parse("n in 1..10^18");
    Random random = new Random(1);

    assertThat(
            Stream.generate(
                    () -> wide.draw(new Style(8, Style.Values.ANY), random).strip().length())
                .limit(500)
                .distinct())
        .hasSizeGreaterThanOrEqualTo(18);
  }

  @Test
  void theLongestAscendingListCountsUpWhereItsRangeHasRoom() {
    Style longest = new Style(Style.LARGEST, Style.Values.ASCENDING);

    assertThat(Description.parse("4 integers in 7..10^9").draw(longest, new Random(1)))
        .isEqualTo("7 8 9 10\n");
    assertThat(Description.parse("4 integers in 7..7").draw(longest, new Random(1)))
        .isEqualTo("7 7 7 7\n");
  }

  @Test
  void shrinkingKeepsWhatMatters() {
    Description list = Description.parse("n in 1..100\nn integers in -1000..1000");
    Description maze =
        Description.parse(
            "h in 1..9, w in 1..9\ngrid of h by w from \".#\" with one \"S\" and one \"E\"");

    assertThat(
            shrunk(
                list,
                "6\n5 -800 77 -31 9 100\n",
                input -> input.chars().filter(c -> c == '-').count() == 2))
        .isEqualTo("2\n-1 -1\n");
    assertThat(shrunk(maze, "4 5\n.#..#\n#S.#.\n..#..\n#.#E.\n", input -> input.contains("#E")))
        .isEqualTo("2 3\nS..\n.#E\n");
  }

  @Test
  void theGreatestInputIsTheGreatest() {
    Description description = Description.parse("n in 1..10^5, k in 0..n\nn integers in 1..10^9");

    String input =
        description.draw(
            new Style(100, Style.Values.GREATEST, Set.of(), description.numbers()), new Random(1));

    assertThat(Tokens.of(input))
        .hasSize(100_002)
        .startsWith("100000", "100000")
        .endsWith("1000000000");
  }

  @Test
  void anInputThatWouldBeHugeIsDrawnSmaller() {
    Description description =
        Description.parse("t in 1..10^9\nt times:\n  n in 1..10^9\n  n integers in 0..1");

    assertThat(
            description
                .draw(
                    new Style(100, Style.Values.ANY, Set.of(), description.counts()), new Random(1))
                .length())
        .isBetween(100_000, 3_000_000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      n in 1..5 / n integers in 1..9 | 6 | line 1, n must be from 1 to 5, not 6
      n in 1..5 / n integers in 1..9 | 2 / 1 | line 2, integer 2 is missing
      n in 1..5 / n integers in 1..9 | 1 / 1 2 | the line should end before "2"
      n in 1..5 | 01 | must be a plain integer, not "01"
      n in 1..5 | 99999999999999999999 | must be a plain integer
      3 sorted integers in 1..9 | 1 3 2 | integer 3 is out of order
      permutation of 1..3 | 1 3 3 | must all be different
      word of 2 from "ab" | ac | "c" is not one of "ab"
      grid of 1 by 3 from "." with one "S" | S.S | a second "S"
      grid of 1 by 3 from "." with one "S" | ... | has no "S"
      tree on 1..4 | 1 2 / 2 3 / 3 1 | do not connect
      2 edges of a graph on 1..3 | 1 2 / 2 1 | given twice
      2 edges of an acyclic graph on 1..3 | 1 2 / 2 1 | make a cycle
      2 lines: n in 1..9 with total at most 10 | 5 / 6 | adds up to more than 10
      a in 1..9, b in 1..9 where a < b | 2 2 | a < b does not hold
      """)
  void anInvalidInputIsRefusedWithItsLineAndCause(String text, String input, String complaint) {
    assertThat(Description.parse(lines(text)).fault(lines(input)))
        .get()
        .asString()
        .contains(complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      n in 1..5 / m integers in 1..9 | 2 | m is not given before it is used
      n, m | 1 | n needs a range
      n in 5..1 | 1 | no value is from 5 to 1
      n in 1-5 | 1 | expected ".."
      n in 1..10^19 | 1 | does not fit in 64 bits
      n in 1..9^9^9 | 1 | too large
      n in 1..5 / n in 1..5 | 2 | n is given twice
      n in 1..5 / n numbers in 1..5 | 2 | expected "integers"
      n in 1..5 / n times: / x in 1..2 | 2 | indented lines must follow
      n in 1..5 / n lines: x in 1..2 / y in 1..x | 3 | x is not given
      n in 1..5 /   x in 1..2 | 2 | not indented as
      1..5 lines: x in 1..2 / y in 1..2 | 2 | only a fixed line
      grid of 2 by 2 from ".#" with one "#" | 1 | each mark must differ
      5 distinct integers in 1..3 | 1 | no input was found
      a in 1..5 b in 1..5 | 1 | expected a comma
      """)
  void aBrokenDescriptionIsRefusedWithItsLineAndCause(String text, int line, String complaint) {
    assertThatThrownBy(() -> Description.parse(lines(text)))
        .isInstanceOfSatisfying(
            Description.Broken.class,
            broken -> {
              assertThat(broken).hasMessageContaining(complaint);
              assertThat(broken.line()).isEqualTo(line);
            });
  }
}
