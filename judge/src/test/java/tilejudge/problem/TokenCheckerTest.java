package tilejudge.problem;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenCheckerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          case_sensitive | 4 | 04 | false
          case_sensitive | 4 | 4 4 | false
          case_sensitive | 4 4 | 4 | false
          case_sensitive | Yes | yes | false
          '' | Yes | yES | true
          '' | É | é | false
          '' | 1.0 | 1.00 | false
          space_change_sensitive | a b | a  b | false
          space_change_sensitive | a | 'a ' | false
          space_change_sensitive | a  b | a  b | true
          float_tolerance 1e-6 | 0.0314 | 3.14000000e-2 | true
          float_tolerance 1e-6 | 1 | NaN | false
          float_tolerance 1e-6 | 1 | 1f | false
          float_tolerance 1e-6 | 1e999 | 1 | false
          float_absolute_tolerance 0.5 | 100 | 101 | false
          float_relative_tolerance 0.5 | 100 | 149 | true
          float_relative_tolerance 0.5 | 0 | 0.1 | false
          """)
  void comparesAsTheFlagsSay(String flags, String answer, String output, boolean accepted) {
    TokenChecker checker = KattisFlags.parse(Tokens.of(flags));
    assertThat(checker.objection("", answer, output).isEmpty()).isEqualTo(accepted);
    assertThat(KattisFlags.parse(KattisFlags.of(checker))).isEqualTo(checker);
  }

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
