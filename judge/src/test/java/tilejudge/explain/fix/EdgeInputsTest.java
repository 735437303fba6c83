package tilejudge.explain.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilejudge.language.SourceFile;

class EdgeInputsTest {
  private static List<String> near(String input, String source) {
    EdgeInputs edges = new EdgeInputs(List.of(new SourceFile("Main.java", source)));
    return edges.near(List.of(input), new Random(1)).limit(3_000).toList();
  }

  @Test
  void putsNumbersOnBothSidesOfAConstantAndOfEachOther() {
    assertThat(near("7 500\n", "if (n > 316) return;"))
        .contains("315 500\n", "316 500\n", "7 317\n", "-316 500\n", "499 500\n", "7 2147483648\n");
  }

  @Test
  void leavesNoValueBesideAConstantToChance() {
    assertThat(near("7\n", "n < 10").subList(0, 12))
        .contains("9\n", "10\n", "11\n", "-9\n", "-10\n", "-11\n");
  }

  @Test
  void writesAProgramsTextOverEitherEndOfAWord() {
    assertThat(near("xxxxx\n", "s.indexOf(\"ABC\")")).contains("ABCxx\n", "xxABC\n", "ABC\n");
  }

  @Test
  void takesAGeneratorsNumbersForARangeOnlyIfTheyLookLikeOne() {
    assertThat(EdgeInputs.rangeOf(Stream.of("-40\n", "4\n", "5\n", "6\n", "90\n")).orElseThrow())
        .accepts("-10\n", "90\n")
        .rejects("-41\n", "91\n", "1 2\n");
    assertThat(EdgeInputs.rangeOf(Stream.of("2\n", "3\n", "5\n", "97\n"))).isEmpty();
    assertThat(EdgeInputs.rangeOf(Stream.of("4\n", "5\n", "6\n", "1 2\n"))).isEmpty();
  }
}
