package tilejudge.kind.sliding.diagnose;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.kind.sliding.diagnose.Programs.aStar;
import static tilejudge.kind.sliding.diagnose.Programs.counting;
import static tilejudge.kind.sliding.diagnose.Programs.legal;
import static tilejudge.kind.sliding.diagnose.Programs.printing;
import static tilejudge.kind.sliding.diagnose.Programs.shortest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.diagnose.Programs.Search;
import tilejudge.kind.sliding.fault.FaultName;
import tilejudge.kind.sliding.fault.Puzzles;
import tilejudge.reference.Board;

@Tag("slow")
@net.jqwik.api.Tag("slow")
class OtherFaultsDiagnosisTest {
  private static final Search RIGHT = shortest(legal(3));
  private static final ToIntFunction<Instance> DEPTH = counting(RIGHT);

  private final Simulation p1379 = Simulation.of(Puzzles.P1379);

  @ParameterizedTest
  @EnumSource
  void theSimpleFaultsAreNamedOnEveryPuzzle(Puzzles kind) {
    Simulation on = Simulation.of(kind);
    Search search = on.catalog.isSmall() ? shortest(on.catalog.legal()) : on.catalog::solution;
    Function<Instance, String> right = printing(on.puzzle, search);

    assertThat(on.diagnose(right)).isEmpty();
    assertThat(fault(on, i -> i.start().equals(i.goal()) ? "2" : right.apply(i)))
        .isEqualTo("start-is-goal");
    assertThat(fault(on, i -> i.start().blank() == 0 ? "".substring(1) : right.apply(i)))
        .isEqualTo("leading-zero");
    assertThat(fault(on, i -> "Enter 9 tiles:\nSolution: " + right.apply(i)))
        .isEqualTo("extra-output");
    assertThat(fault(on, i -> "")).isEqualTo("no-output");
    Diagnosis limited =
        on.diagnose(i -> search.apply(i).size() > 16 ? "-1" : right.apply(i)).orElseThrow();
    assertThat(limited.fault()).isEqualTo("depth-limit");
    assertThat(limited.explanation()).contains("up to 15 moves");
  }

  @ParameterizedTest
  @EnumSource(names = {"P1379", "START_GOAL", "FIFTEEN", "TWO_BY_FOUR"})
  void aCountThatIsOneOffEitherWayIsNamed(Puzzles kind) {
    Simulation on = Simulation.of(kind);
    for (int offset : new int[] {1, -1}) {
      Diagnosis found =
          on.diagnose(i -> i.isSolvable() ? on.catalog.solution(i).size() - 1 + offset + "" : "-1")
              .orElseThrow();

      assertThat(found.fault()).isEqualTo("off-by-one");
      assertThat(found.expected()).isEqualTo("0");
      assertThat(found.explanation()).contains(offset > 0 ? "too high" : "too low");
    }
  }

  @Property(tries = 16, seed = "5", shrinking = ShrinkingMode.OFF)
  void anyWrongGoalOfEitherParityIsFound(@ForAll long seed) {
    Random random = new Random(seed);
    Puzzles[] kinds = {
      Puzzles.P1379, Puzzles.START_GOAL, Puzzles.TILE_PATH, Puzzles.CORNER_OR_NONE
    };
    Simulation on = Simulation.of(kinds[random.nextInt(kinds.length)]);
    Board shuffled = on.catalog.goal().shuffled(random);
    Board goal = random.nextBoolean() ? shuffled : shuffled.withOtherParity();

    Diagnosis found =
        on.diagnose(printing(on.puzzle, i -> RIGHT.apply(new Instance(i.start(), goal))))
            .orElseThrow();

    assertThat(found.fault()).as("%s", found).isEqualTo("wrong-goal");
    assertThat(found.explanation()).contains(goal.toString());
    assertThat(on.puzzle.inputFault(found.input())).isEmpty();
  }

  @Test
  void aWrongGoalOutranksTheSilenceThatItCauses() {
    Board usual = Board.parse("123456780");
    for (String noPath : List.of("", "0")) {
      assertThat(
              fault(
                  p1379,
                  i ->
                      i.start().canReach(usual)
                          ? DEPTH.applyAsInt(new Instance(i.start(), usual))
                          : noPath))
          .isEqualTo("wrong-goal");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"P1379", "START_GOAL", "TILE_PATH"})
  void longerSolutionsAreNotTakenForALostMove(Puzzles kind) {
    Simulation on = Simulation.of(kind);

    assertThat(fault(on, printing(on.puzzle, aStar(legal(3), true)))).isEqualTo("not-shortest");
  }

  @Test
  void mishandlingUnsolvableBoardsIsNamedEvenIfTheProgramNeverEnds() {
    Simulation on = Simulation.of(Puzzles.START_GOAL);

    assertThat(fault(on, i -> Math.max(0, DEPTH.applyAsInt(i)))).isEqualTo("unsolvable");
    assertThat(fault(on, i -> i.isSolvable() ? DEPTH.applyAsInt(i) : 31)).isEqualTo("unsolvable");
    assertThat(fault(on, i -> i.isSolvable() ? DEPTH.applyAsInt(i) : hang()))
        .isEqualTo("unsolvable");
    assertThat(on.probes).isZero();
  }

  @Test
  void wrongFormulasAreUnknown() {
    List<IntUnaryOperator> ofDepth =
        List.of(d -> 4, d -> 2 * d, d -> d / 2, d -> d - 2, d -> d > 9 ? d - 2 : d, d -> d % 10);
    List<ToIntFunction<Instance>> formulas = new ArrayList<>();
    ofDepth.forEach(formula -> formulas.add(i -> formula.applyAsInt(DEPTH.applyAsInt(i))));
    formulas.add(i -> Programs.manhattan(i.start(), i.goal()));
    formulas.add(i -> Math.floorMod(i.start().hashCode(), 31));
    formulas.add(i -> DEPTH.applyAsInt(i) - (i.start().hashCode() % 3 == 0 ? 2 : 0));
    formulas.add(i -> i.start().equals(i.goal()) ? 0 : -1);
    List<ToIntFunction<Instance>> crashes =
        List.of(
            i -> new int[] {0, 1, 2}[DEPTH.applyAsInt(i)], i -> Integer.parseInt("not a number"));
    formulas.addAll(crashes);

    for (ToIntFunction<Instance> formula : formulas) {
      Diagnosis found = p1379.diagnose(i -> formula.applyAsInt(i) + "").orElseThrow();

      assertThat(found.fault())
          .as("%s", found)
          .isEqualTo(crashes.contains(formula) ? "crash" : "unknown");
      assertThat(found.output()).isNotEqualTo(found.expected());
    }
  }

  @Test
  void aPathPrintedBackwardsIsExplainedAndNotCalledIllegal() {
    Simulation on = Simulation.of(Puzzles.TILE_PATH);

    Diagnosis found =
        on.diagnose(
                i -> {
                  List<String> tiles =
                      new ArrayList<>(List.of(on.puzzle.answer(RIGHT.apply(i)).strip().split(" ")));
                  Collections.reverse(tiles);
                  return String.join(" ", tiles);
                })
            .orElseThrow();

    assertThat(found.fault()).isEqualTo("unknown");
    assertThat(found.explanation()).contains("last first");
  }

  @Test
  void pathsThatGoAstrayOnDeepBoardsAreNoDepthLimit() {
    Simulation on = Simulation.of(Puzzles.TILE_PATH);
    Search firstTen = i -> RIGHT.apply(i).stream().limit(10).toList();

    assertThat(fault(on, printing(on.puzzle, firstTen))).isEqualTo("unknown");
  }

  @Test
  void aProgramThatHangsOnNewBoardsIsGivenUpOn() {
    List<Instance> graded =
        p1379.assignment.problem().cases().stream()
            .map(testCase -> p1379.puzzle.readInput(testCase.input()))
            .toList();
    ToIntFunction<Instance> wrap = counting(shortest(Programs.rowWrap(3, 3)));

    assertThat(p1379.diagnose(i -> (graded.contains(i) ? wrap.applyAsInt(i) : hang()) + ""))
        .isPresent();
    assertThat(p1379.hangs).isEqualTo(2);
  }

  @Test
  void aFailureThatDoesNotComeBackIsNotNamed() {
    int cases = p1379.assignment.problem().cases().size();
    int[] runs = {0};

    Diagnosis found =
        p1379
            .diagnose(i -> (++runs[0] <= cases && i.start().equals(i.goal())) ? "2" : depth(i))
            .orElseThrow();

    assertThat(found.fault()).isEqualTo("unknown");
    assertThat(found.explanation()).contains("does not always do the same");
  }

  @Test
  void everyNamedBugHasItsOwnSummary() {
    assertThat(Stream.of(FaultName.values()).map(FaultWording::summary)).doesNotHaveDuplicates();
  }

  private static String depth(Instance instance) {
    return Integer.toString(DEPTH.applyAsInt(instance));
  }

  private static int hang() {
    throw new Simulation.Hang();
  }

  private static String fault(Simulation on, Function<Instance, ?> program) {
    return String.join(
        " and ", on.diagnose(program.andThen(String::valueOf)).orElseThrow().faults());
  }
}
