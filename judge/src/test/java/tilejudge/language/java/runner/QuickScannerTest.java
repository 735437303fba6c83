package tilejudge.language.java.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Scanner;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Whatever is asked, in whatever order, the stand-in and the JDK's scanner say the same. */
class QuickScannerTest {
  private static final List<String> PLAIN =
      List.of(
          "0 7 -3 +4 007 -0 2147483647 -2147483648 1.5 -0.25 123456789012345678 0.1"
              .split(" ", -1));
  private static final List<String> ODD =
      List.of(
          ("2147483648 -2147483649 9223372036854775808 1,000 1e3 .5 5. - + -.5 1.2.3 --1 NaN 0x1F"
                  + " Infinity 1f word 12a é ٣ a\u2028b \u0085 \0 16777217.000000001")
              .split(" ", -1));
  private static final List<String> GAPS =
      List.of(" ", " ", "\n", "\n", "\r\n", "\r", "\t", "  ", "\n\n", " \n", "\f", "\u001f", "\13");
  private static final List<String> METHODS =
      List.of(
          ("hasNext next hasNextInt nextInt hasNextLong nextLong hasNextDouble nextDouble nextFloat"
                  + " hasNextLine nextLine nextLine")
              .split(" ", -1));
  private static final List<String> FOR_ANY_NUMBER =
      List.of(
          "hasNext next hasNextDouble nextDouble nextFloat hasNextLine nextLine".split(" ", -1));

  @Property(tries = 3000, seed = "603712458", shrinking = ShrinkingMode.OFF)
  void onStandardInputThatOthersReadToo(@ForAll Random random) throws Exception {
    String input = input(random);
    long seed = random.nextLong();

    assertThat(answers(input, seed, QuickScanner::new))
        .as(input)
        .isEqualTo(answers(input, seed, Scanner::new));
  }

  /** Until a rare call fails, each is one that suits the input, so that the stand-in gets far. */
  @Property(tries = 60, seed = "1024", shrinking = ShrinkingMode.OFF)
  void onALongInputThatOnlyScannersRead(@ForAll Random random) throws Exception {
    StringBuilder text = new StringBuilder();
    for (int left = 150 + random.nextInt(1500); left > 0; left--) {
      text.append(pick(random.nextInt(2000) == 0 ? ODD : PLAIN, random)).append(pick(GAPS, random));
    }
    String input = text.substring(0, text.length() - random.nextInt(2));
    long seed = random.nextLong();
    Supplier<Object> quick =
        () -> {
          QuickScanner.beforeScannerOnInput();
          return new QuickScanner(System.in);
        };

    assertThat(on(input, () -> answersToTheEnd(input, seed, quick)))
        .isEqualTo(on(input, () -> answersToTheEnd(input, seed, () -> new Scanner(System.in))));
  }

  private static List<String> answersToTheEnd(String input, long seed, Supplier<Object> open)
      throws ReflectiveOperationException {
    Random random = new Random(seed);
    List<Object> scanners = new ArrayList<>(List.of(open.get()));
    List<String> answers = new ArrayList<>();
    for (int left = input.length() / 2; left > 0; left--) {
      int rare = random.nextInt(2 * input.length());
      if (rare == 0) {
        scanners.add(open.get());
      }
      String method = rare == 1 ? "close" : pick(rare == 2 ? METHODS : FOR_ANY_NUMBER, random);
      answers.add(call(scanners.get(random.nextInt(scanners.size())), method));
    }
    answers.add(call(open.get(), "nextLine"));
    answers.add(call(scanners.get(0), "toString"));
    return answers;
  }

  @Test
  void aLongInputIsChargedWhatTheRealOneWouldTake() throws Exception {
    on(
        "123456789 ".repeat(10_000),
        () -> {
          QuickScanner.beforeScannerOnInput();
          for (QuickScanner scanner = new QuickScanner(System.in); scanner.hasNextInt(); ) {
            scanner.nextInt();
          }
          return List.of();
        });

    assertThat(Duration.ofNanos(QuickScanner.nanosSpared()).toMillis()).isEqualTo(10);
  }

  @Property(tries = 1000, seed = "23", shrinking = ShrinkingMode.OFF)
  void onAString(@ForAll Random random) throws Exception {
    String input = input(random);
    long seed = random.nextLong();

    assertThat(answers("", seed, any -> new QuickScanner(input)))
        .as(input)
        .isEqualTo(answers("", seed, any -> new Scanner(input)));
  }

  @Test
  void theRealOneTakesOverOnceACaseHasUsedItsAllowance() throws Exception {
    QuickScanner.beginCase();
    QuickScanner scanner = new QuickScanner("12 34");
    var real = QuickScanner.class.getDeclaredField("real");
    real.setAccessible(true);

    assertThat(scanner.nextInt()).isEqualTo(12);
    assertThat(real.get(scanner)).isNull();
    for (int i = 0; i < 20_000; i++) {
      scanner.hasNextInt();
    }
    assertThat(real.get(scanner)).isNotNull();
    assertThat(scanner.nextInt()).isEqualTo(34);
  }

  private static String input(Random random) {
    int tokens = random.nextInt(20) == 0 ? random.nextInt(4000) : random.nextInt(10);
    StringBuilder text = new StringBuilder(random.nextInt(5) == 0 ? pick(GAPS, random) : "");
    for (int i = 0; i < tokens; i++) {
      text.append(pick(random.nextInt(tokens + 3) == 0 ? ODD : PLAIN, random));
      text.append(i < tokens - 1 || random.nextBoolean() ? pick(GAPS, random) : "");
    }
    return text.toString();
  }

  private static List<String> on(String input, Callable<List<String>> reading) throws Exception {
    InputStream before = System.in;
    try {
      System.setIn(new BufferedInputStream(new ByteArrayInputStream(input.getBytes(UTF_8))));
      QuickScanner.beginCase();
      return reading.call();
    } finally {
      System.setIn(before);
    }
  }

  private static List<String> answers(String input, long seed, Function<InputStream, Object> open)
      throws Exception {
    return on(
        input,
        () -> {
          Random random = new Random(seed);
          List<Object> scanners = List.of(open.apply(System.in), open.apply(System.in));
          List<String> answers = new ArrayList<>();
          for (int left = 12 + input.length() / 4; left > 0; left--) {
            int rare = random.nextInt(40 + input.length());
            String method = rare == 0 ? "close" : pick(METHODS, random);
            answers.add(rare == 1 ? readAByte() : call(scanners.get(rare == 2 ? 1 : 0), method));
          }
          answers.add(call(scanners.get(1), "nextLine"));
          answers.add(call(scanners.get(0), "toString"));
          return answers;
        });
  }

  private static String readAByte() {
    try {
      return "byte " + System.in.read();
    } catch (IOException closed) {
      return closed.toString();
    }
  }

  private static String call(Object scanner, String method) throws ReflectiveOperationException {
    try {
      return method + " " + scanner.getClass().getMethod(method).invoke(scanner);
    } catch (InvocationTargetException thrown) {
      return method + " " + thrown.getCause();
    }
  }

  private static String pick(List<String> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
