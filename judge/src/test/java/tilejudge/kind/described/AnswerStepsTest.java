package tilejudge.kind.described;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilejudge.kind.described.input.Description;

class AnswerStepsTest {
  @Test
  void findsBothSidesOfAThresholdAnywhereInAWideRange() {
    Random random = new Random(1);
    for (int round = 0; round < 50; round++) {
      long threshold = random.nextLong() >> random.nextInt(4, 50);

      assertThat(steps("n in -10^18..10^18", n -> n[0] < threshold))
          .containsExactlyInAnyOrder((threshold - 1) + "\n", threshold + "\n");
    }
  }

  @Test
  void findsWhereOneNumberMeetsAnother() {
    assertThat(steps("a in 1..10^9, b in 1..10^9", n -> n[0] <= n[1]))
        .hasSize(6)
        .map(AnswerStepsTest::numbersOf)
        .allMatch(n -> n[0] == n[1] || n[0] == n[1] + 1);
  }

  @Test
  void findsNoneWhereEveryInputHasItsOwnAnswer() {
    assertThat(steps("a in 1..10^9, b in 1..10^9", n -> n[0] + n[1])).isEmpty();
  }

  @Test
  void neverAsksTheSolutionAboutAnInputThatIsNotValid() {
    Set<String> found =
        steps(
            "a in 1..10^9, b in a..10^9 where b % 7 != 0",
            n -> {
              assertThat(n[0] <= n[1] && n[1] % 7 != 0).isTrue();
              return n[0] < 500;
            });

    assertThat(found).isNotEmpty().allMatch(input -> input.matches("(499|500) \\d+\n"));
  }

  private static Set<String> steps(String description, Function<long[], Object> solution) {
    return new AnswerSteps(
            new DescribedInputs(Description.parse(description)),
            input -> solution.apply(numbersOf(input)).toString(),
            new Random(1))
        .find(6);
  }

  private static long[] numbersOf(String input) {
    return Stream.of(input.strip().split(" ", -1)).mapToLong(Long::parseLong).toArray();
  }
}
