package tilejudge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputMistakeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      4 | ' ' | NO_OUTPUT
      1 2 3 | 123 | SPACING
      no solution | No solution | LETTER_CASE
      4 | 4.0 | NUMBER_FORMAT
      2.50 | 2,5 | NUMBER_FORMAT
      0.33 | 0.3333333 | NUMBER_FORMAT
      10000000000 | 1.0E10 | NUMBER_FORMAT
      4000000000 | -294967296 | OVERFLOW
      4 | Enter the board: Moves = 4 | EXTRA_OUTPUT
      1 2 | [1, 2] | EXTRA_OUTPUT
      YES | Answer: YES | EXTRA_OUTPUT
      4 | 4.4 |
      2.5 | 3 |
      4 | 1 2 3 4 |
      4 | -4 |
      prime | not prime |
      4294967296 | 0 |
      Sum: 5 | Sum :5 | SPACING
      1 23 | 12 3 |
      * ** *** | *** ** * |
      7 | 007 | NUMBER_FORMAT
      00:01:00 | 0:1:0 | NUMBER_FORMAT
      min: 1.50, max: 3.00 | min: 1.5, max: 3 | NUMBER_FORMAT
      00:01:00 | 0:10:0 |
      2,5 | 2,05 |
      3 | Enter 3 numbers: 3 | EXTRA_OUTPUT
      3 | Enter 3 numbers: |
      3 | Enter 3 numbers: 2 |
      Case 1: 4 | Case 2: 4 |
      Sum: 4 | Enter n: Sum: 4 | EXTRA_OUTPUT
      Sum: 4 | Sum: 4 Sum: |
      prime | Enter n: not prime |
      ** * | ** ** * |
      1 | 1\uFFFD\u0001x | EXTRA_OUTPUT
      1 | 1\u0001\uFFFD |
      """)
  void onlyWhatTheTwoTextsShowIsNamed(String answer, String output, OutputMistake mistake) {
    assertThat(OutputMistake.in(answer, output)).isEqualTo(Optional.ofNullable(mistake));
  }
}
