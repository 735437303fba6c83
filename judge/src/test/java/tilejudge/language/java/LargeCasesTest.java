package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.grade.Fixtures.judge;
import static tilejudge.grade.Fixtures.main;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.Run;
import tilejudge.language.Session;

/** Long inputs and outputs stay in a warm JVM, unless a fresh one could pass a limit on them. */
@Tag("slow")
class LargeCasesTest {
  private static final String NUMBERS =
      IntStream.range(0, 20_000).mapToObj(i -> i + "\n").collect(Collectors.joining());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Scanner in = new Scanner(System.in); while (in.hasNextInt()) System.out.println(-in.nextInt());",
        "Scanner in = new Scanner(System.in); in.nextInt(); System.out.println(System.in.available());",
        "Scanner in = new Scanner(System.in); in.nextInt(); System.out.println(new Scanner(System.in).next() + in.next());",
        "for (int i = 0; i < 3; i++) System.out.println(new Scanner(System.in).nextLine());",
        "Scanner in = new Scanner(System.in); in.next(); in.close(); new Scanner(System.in).next();",
        "Scanner in = new Scanner(System.in); while (true) in.nextInt();",
        "System.out.print(\"x\".repeat(8 << 20));",
        "for (int i = 0; i < 30_000; i++) System.err.println(i);"
      })
  void theyEndAsInAFreshJvm(String body) {
    try (Session session = Fixtures.open(judge(), main(body))) {
      Run truth = session.runFresh(NUMBERS);
      for (Run run : List.of(session.run(NUMBERS), session.run(NUMBERS))) {
        assertThat(List.of(run.ending(), run.output(), run.detail()))
            .isEqualTo(List.of(truth.ending(), truth.output(), truth.detail()));
        assertThat(run.fresh()).isFalse();
      }
    }
  }

  @Test
  void oneBytePastTheOutputLimitIsTooMuch() {
    String body = "System.out.print(\"x\".repeat((8 << 20) + 1));";
    try (Session session = Fixtures.open(judge(), main(body))) {
      assertThat(session.run("").ending()).isEqualTo(Run.Ending.TOO_MUCH_OUTPUT);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "for (int i = 0; i < 300_000; i++) System.out.write(10);",
        "Scanner in = new Scanner(System.in); while (in.hasNext()) in.nextDouble();"
      })
  void whatOnlyAWarmJvmDoesQuicklyIsTimedInAFreshOne(String body) {
    try (Session session = Fixtures.open(judge(), main(body))) {
      assertThat(session.run("1\n".repeat(300_000)).fresh()).isTrue();
    }
  }
}
