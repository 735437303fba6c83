package tilejudge.author.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.ReferenceAnswers;
import tilejudge.kind.sliding.diagnose.Simulation;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Puzzles;

@Tag("slow")
class HunterTest {
  private static final Executor THREADS = task -> new Thread(task).start();
  private static final Optional<Duration> EVERY_BOARD = Optional.empty();
  private static final Optional<Duration> AMPLE = Optional.of(Duration.ofMinutes(1));
  private static final ReferenceAnswers P1379 = new ReferenceAnswers(Puzzles.P1379.puzzle());

  @ParameterizedTest
  @CsvSource({"P1379, 181440", "CORNER_OR_NONE, 362880"})
  void aProofTriesEveryInputOnce(Puzzles kind, int inputs) {
    ReferenceAnswers answers = new ReferenceAnswers(kind.puzzle());
    Set<Instance> seen = ConcurrentHashMap.newKeySet();
    AtomicInteger runs = new AtomicInteger();

    HuntResult outcome =
        hunt(
            kind,
            EVERY_BOARD,
            instance -> {
              seen.add(instance);
              runs.incrementAndGet();
              return answers.answer(instance);
            });

    assertThat(outcome).isEqualTo(new HuntResult(inputs, true, 0, null));
    assertThat(seen.size()).isEqualTo(inputs).isEqualTo(runs.get());
  }

  @Test
  void aProofFindsASingleFailingBoard() {
    HuntResult outcome =
        hunt(
            Puzzles.P1379,
            EVERY_BOARD,
            i -> i.start().toString().equals("713425806") ? "17" : P1379.answer(i));

    assertThat(outcome.complete()).isFalse();
    assertThat(outcome.find().testCase().input()).isEqualTo("713425806\n");
    assertThat(outcome.find().testCase().answer()).isEqualTo("13\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"P1379", "START_GOAL", "TILE_PATH", "FIFTEEN", "TWO_BY_FOUR"})
  void aRareBugIsFoundAndAlwaysOnTheSameValidBoard(Puzzles kind) {
    Puzzle puzzle = kind.puzzle();
    BoardCatalog catalog = new BoardCatalog(puzzle);
    Function<Instance, String> program =
        i ->
            i.start().hashCode() % 211 == 0
                ? "oops"
                : catalog.rate(i).flatMap(catalog::answer).orElseThrow();

    HuntResult.Find find = hunt(kind, AMPLE, program).find();

    assertThat(find.result().output()).isEqualTo("oops");
    assertThat(puzzle.inputFault(find.testCase().input())).isEmpty();
    assertThat(hunt(kind, AMPLE, program).find().testCase()).isEqualTo(find.testCase());
  }

  @Test
  void aFailureThatAFreshJvmDoesNotRepeatIsNoFind() {
    AtomicBoolean first = new AtomicBoolean(true);

    HuntResult outcome =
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
    assertThatThrownBy(() -> new Hunter(Simulation.of(kind).assignment(), THREADS, 2, EVERY_BOARD))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining("Use --seconds");
  }

  private static HuntResult hunt(
      Puzzles kind, Optional<Duration> budget, Function<Instance, String> program) {
    Simulation simulation = Simulation.of(kind);
    return new Hunter(simulation.assignment(), THREADS, 2, budget)
        .hunt(
            () -> simulation.session(program),
            List.of(),
            "",
            new PrintWriter(PrintWriter.nullWriter()));
  }
}
