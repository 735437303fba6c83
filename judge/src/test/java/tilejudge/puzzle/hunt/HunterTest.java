package tilejudge.puzzle.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.Program;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.ReferenceAnswers;
import tilejudge.puzzle.diagnose.Simulation;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Puzzles;

class HunterTest {
  private static final Optional<Duration> EVERY_BOARD = Optional.empty();
  private static final Optional<Duration> AMPLE = Optional.of(Duration.ofMinutes(1));
  private static final ReferenceAnswers P1379 = new ReferenceAnswers(Puzzles.P1379.puzzle());

  @ParameterizedTest
  @CsvSource({"P1379, 181440", "CORNER_OR_NONE, 362880"})
  void aProofTriesEveryInputOnce(Puzzles kind, int inputs) {
    ReferenceAnswers answers = new ReferenceAnswers(kind.puzzle());
    Set<Instance> seen = ConcurrentHashMap.newKeySet();
    AtomicInteger runs = new AtomicInteger();

    Outcome outcome =
        hunt(
            kind,
            EVERY_BOARD,
            instance -> {
              seen.add(instance);
              runs.incrementAndGet();
              return answers.answer(instance);
            });

    assertThat(outcome).isEqualTo(new Outcome(inputs, true, 0, null));
    assertThat(seen.size()).isEqualTo(inputs).isEqualTo(runs.get());
  }

  @Test
  void aProofFindsASingleFailingBoard() {
    Outcome outcome =
        hunt(
            Puzzles.P1379,
            EVERY_BOARD,
            i -> i.start().toString().equals("713425806") ? "17" : P1379.answer(i));

    assertThat(outcome.complete()).isFalse();
    assertThat(outcome.find().testCase().input()).isEqualTo("713425806\n");
    assertThat(outcome.find().testCase().answer()).isEqualTo("13\n");
  }

  /** Two cores run a program of 20 ms a board on 1,000 boards in 10 s. */
  @Property(tries = 100, seed = "2")
  void aBugOnOneBoardInAHundredIsAmongTheFirstThousand(@ForAll long salt) {
    assertThat(FirstThousand.BOARDS)
        .anyMatch(i -> new SplittableRandom(i.start().rank() ^ salt).nextInt(100) == 0);
  }

  private static final class FirstThousand {
    static final HuntOrder ORDER = new HuntOrder(new Atlas(Puzzles.P1379.puzzle()), List.of(), 30);
    static final List<Instance> BOARDS =
        Stream.generate(() -> ORDER.next().orElseThrow().instance()).limit(900).toList();
  }

  @ParameterizedTest
  @EnumSource(names = {"P1379", "START_GOAL", "TILE_PATH", "FIFTEEN", "TWO_BY_FOUR"})
  void aRareBugIsFoundAndAlwaysOnTheSameValidBoard(Puzzles kind) {
    Puzzle puzzle = kind.puzzle();
    Atlas atlas = new Atlas(puzzle);
    Function<Instance, String> program =
        i ->
            i.start().hashCode() % 211 == 0
                ? "oops"
                : atlas.rate(i).flatMap(atlas::answer).orElseThrow();

    Outcome.Find find = hunt(kind, AMPLE, program).find();

    assertThat(find.result().output()).isEqualTo("oops");
    assertThat(puzzle.inputFault(find.testCase().input())).isEmpty();
    assertThat(hunt(kind, AMPLE, program).find().testCase()).isEqualTo(find.testCase());
  }

  @Test
  void aFailureThatAFreshJvmDoesNotRepeatIsNoFind() {
    AtomicBoolean first = new AtomicBoolean(true);

    Outcome outcome =
        hunt(
            Puzzles.P1379,
            Optional.of(Duration.ofMillis(1)),
            i -> first.getAndSet(false) ? "99" : P1379.answer(i));

    assertThat(outcome.find()).isNull();
    assertThat(outcome.unsteady()).isOne();
  }

  @ParameterizedTest
  @EnumSource(names = {"START_GOAL", "FIFTEEN"})
  void aProofIsRefusedWhereThereAreTooManyInputs(Puzzles kind) {
    assertThatThrownBy(() -> new Hunter(Simulation.of(kind).assignment(), 2, EVERY_BOARD))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("Use --seconds");
  }

  private static Outcome hunt(
      Puzzles kind, Optional<Duration> budget, Function<Instance, String> program) {
    Simulation simulation = Simulation.of(kind);
    return new Hunter(simulation.assignment(), 2, budget)
        .hunt(
            new Program.Ready(() -> simulation.session(program)),
            "",
            new PrintWriter(PrintWriter.nullWriter()));
  }
}
