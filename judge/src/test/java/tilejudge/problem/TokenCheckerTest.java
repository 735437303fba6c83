package tilejudge.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class TokenCheckerTest {
  private static final TokenChecker STRICT = new TokenChecker(true, true, null, null);

  @Test
  void namesTheFirstDifference() {
    assertThat(TokenChecker.EXACT.objection("", "23\n", "17\n"))
        .contains("Expected \"23\", but the program printed \"17\".");
    assertThat(TokenChecker.EXACT.objection("", "1 2", "1")).get().asString().contains("token 2");
    assertThat(TokenChecker.EXACT.objection("", "1", "x".repeat(9999)))
        .get()
        .asString()
        .hasSizeLessThan(100);
  }

  @Property(seed = "1")
  void agreesWithSplittingBothTexts(
      @ForAll @Chars({'a', 'b', ' ', '\r', '\n', '\t'}) @StringLength(max = 5) String answer,
      @ForAll @Chars({'a', 'b', ' ', '\r', '\n', '\t'}) @StringLength(max = 5) String output) {
    boolean same =
        List.of(answer.strip().split("\\s+")).equals(List.of(output.strip().split("\\s+")));
    assertThat(TokenChecker.EXACT.objection("", answer, output).isEmpty()).isEqualTo(same);
  }

  @Property(seed = "1")
  void countsTheTokensOfATextThatBothBeginWith(
      @ForAll @Chars({'a', ' ', '\n'}) @StringLength(max = 9) String start,
      @ForAll @Chars({'a', 'b', ' ', '\n'}) @StringLength(max = 4) String answer,
      @ForAll @Chars({'a', 'b', ' ', '\n'}) @StringLength(max = 4) String output) {
    Object[] expected = Tokens.of(start + answer + " end").toArray();
    Object[] printed = Tokens.of(start + output + " other").toArray();
    int place = Arrays.mismatch(expected, printed);

    assertThat(TokenChecker.EXACT.objection("", start + answer + " end", start + output + " other"))
        .contains(
            "Expected \"%s\"%s, but the program printed \"%s\"."
                .formatted(
                    expected[place], place == 0 ? "" : " as token " + (place + 1), printed[place]));
    assertThat(STRICT.objection("", start + answer, start + output).isEmpty())
        .isEqualTo(answer.equals(output));
  }

  @Test
  void namesTheTokenBeforeWhichTheSpaceDiffers() {
    assertThat(STRICT.objection("", "1 2 3 4", "1 2  3 4"))
        .contains("The white space before token 3 differs from the answer's.");
  }

  @Property(seed = "1")
  void naturalOrderIsATotalOrder(
      @ForAll @Size(3)
          List<@Chars({'0', '1', '9', 'a', '/'}) @StringLength(max = 4) String> names) {
    List<String> sorted = names.stream().sorted(NaturalOrder::compare).toList();
    assertThat(NaturalOrder.compare(sorted.get(0), sorted.get(2))).isNotPositive();
    assertThat(NaturalOrder.compare(sorted.get(2), sorted.get(1))).isNotNegative();
    assertThat(NaturalOrder.compare(names.get(0), names.get(1)) == 0)
        .isEqualTo(names.get(0).equals(names.get(1)));
  }
}
