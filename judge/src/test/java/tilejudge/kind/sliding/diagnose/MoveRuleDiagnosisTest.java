package tilejudge.kind.sliding.diagnose;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.kind.sliding.diagnose.Programs.aStar;
import static tilejudge.kind.sliding.diagnose.Programs.legal;
import static tilejudge.kind.sliding.diagnose.Programs.printing;
import static tilejudge.kind.sliding.diagnose.Programs.rowWrap;
import static tilejudge.kind.sliding.diagnose.Programs.shortest;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.Move;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.diagnose.Programs.Search;
import tilejudge.kind.sliding.fault.Puzzles;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.reference.Board;
import tilejudge.reference.MoveRule;
import tilejudge.report.DiagnosisText;

@Tag("exhaustive")
@net.jqwik.api.Tag("exhaustive")
class MoveRuleDiagnosisTest {
  static final List<Move> WRAPS =
      List.of(new Move(2, 3), new Move(3, 2), new Move(5, 6), new Move(6, 5));

  private final Simulation p1379 = Simulation.of(Puzzles.P1379);

  @Test
  void rowWrapIsShownOnTheSmallestBoardWithItsIllegalStep() {
    Diagnosis found = diagnose(p1379, shortest(rowWrap(3, 3)));

    assertThat(List.of(found.fault(), found.input(), found.expected(), found.output()))
        .containsExactly("row-wrap", "208143765", "7", "5");
    assertThat(Facts.of(found).addedMoves()).isEqualTo(WRAPS);
    assertThat(Facts.of(found).lostMoves()).isEmpty();
    assertThat(Facts.of(found).walk().boards())
        .hasSize(6)
        .endsWith(Board.parse("123804765").tiles());
    assertThat(Facts.of(found).walk().markedSteps()).containsExactly(3);
    assertThat(Facts.of(found).supportingBoards()).isGreaterThan(30);
    assertThat(p1379.probes).isLessThan(20);
    String text = DiagnosisText.of(found);
    assertThat(text.replaceAll("\\s+", " "))
        .containsSubsequence(
            "The bug: row-wrap",
            "Input 208143765 Right answer 7 It prints 5",
            "At move 3, the blank jumps from cell 3 (row 2, column 1) to cell 2 (row 1, column 3)",
            "3 illegal",
            "1 2[.]",
            "3->2",
            Facts.of(found).supportingBoards() + " boards");
    assertThat(text.lines()).allMatch(line -> line.length() <= 80);
  }

  @Test
  void aDirectionThatATypoMadeDiagonalIsNamedExactly() {
    MoveRule rule = MoveRule.of(3, 3, MoveRuleDiagnosisTest::downAndLeftForDown);

    Diagnosis found = diagnose(p1379, shortest(rule));

    Mutants.assertNamed(p1379.catalog.goal(), rule, found);
    assertThat(found.explanation())
        .contains("jumps diagonally down and left,", "never moves down (");
  }

  private static boolean downAndLeftForDown(int from, int to) {
    return (legal(3).allows(from, to) && to - from != 3) || (to - from == 2 && from % 3 != 0);
  }

  @Test
  void anIllegalMoveIsFoundThoughMostAnswersAreTooLong() {
    MoveRule rule = MoveRule.of(3, 3, (a, b) -> downAndLeftForDown(a, b) && (a != 0 || b != 1));

    Diagnosis found = diagnose(p1379, shortest(rule));

    assertThat(found.fault()).isEqualTo("illegal-move");
    assertThat(Facts.of(found).addedMoves()).isNotEmpty().isSubsetOf(RuleChange.of(rule).added());
  }

  @Test
  void rowWrapOnFourByFourIsShownOnAShallowBoard() {
    Diagnosis found = diagnose(Simulation.of(Puzzles.FIFTEEN), aStar(rowWrap(4, 4), false));

    assertThat(Integer.parseInt(found.expected())).isLessThanOrEqualTo(13);
  }

  @Test
  void everySingleChangeIsNamedExactly() {
    for (int from = 0; from < 9; from++) {
      for (int to = 0; to < 9; to++) {
        if (from != to) {
          MoveRule rule = RuleChange.toggle(legal(3), new Move(from, to));
          Mutants.assertNamed(p1379.catalog.goal(), rule, diagnose(p1379, shortest(rule)));
        }
      }
    }
  }

  @Property(tries = 60, seed = "7", shrinking = ShrinkingMode.OFF)
  void oneOrTwoRandomChangesAreNamed(@ForAll long seed) {
    Random random = new Random(seed);
    Puzzles[] kinds = {Puzzles.P1379, Puzzles.CORNER_OR_NONE, Puzzles.TILE_PATH, Puzzles.P1379};
    Simulation simulation = Simulation.of(kinds[random.nextInt(kinds.length)]);
    MoveRule rule = Mutants.random(random, simulation.catalog.goal());
    Function<Instance, String> program = printing(simulation.puzzle, shortest(rule));

    // Some changes are of no use on any board. Every other mutant gets a case that it fails.
    Optional<Instance> failing = Mutants.deepestFailure(simulation.catalog.goal(), rule);
    Optional<Diagnosis> found =
        simulation
            .diagnose(program)
            .or(() -> failing.flatMap(i -> simulation.with(i).diagnose(program)));

    assertThat(found.isPresent())
        .as("%s", RuleChange.of(rule).moves())
        .isEqualTo(failing.isPresent());
    found.ifPresent(bug -> Mutants.assertNamed(simulation.catalog.goal(), rule, bug));
  }

  @Test
  void twoCasesAreEnoughToStartFrom() {
    Board goal = p1379.catalog.goal();
    Simulation thin =
        new Simulation(
            p1379.puzzle,
            List.of(
                new Instance(Board.parse("283104765"), goal),
                new Instance(Board.parse("603712458"), goal)));

    for (MoveRule rule :
        List.of(rowWrap(3, 3), Programs.torus(3), legal(3).without(0, 1).with(6, 4))) {
      Mutants.assertNamed(goal, rule, diagnose(thin, shortest(rule)));
    }
  }

  @Test
  void familiesOfMovesAreNamedWhole() {
    MoveRule diagonal =
        MoveRule.of(3, 3, (a, b) -> Math.abs(a / 3 - b / 3) < 2 && Math.abs(a % 3 - b % 3) < 2);
    MoveRule neverEight = legal(3).without(5, 8).without(7, 8);
    MoveRule neverUp = MoveRule.of(3, 3, (a, b) -> legal(3).allows(a, b) && b != a - 3);
    MoveRule threeGaps = legal(3).without(0, 1).without(5, 8).without(4, 7);
    MoveRule wrapAndGap = rowWrap(3, 3).without(5, 8).without(7, 8);

    for (MoveRule rule :
        List.of(Programs.torus(3), diagonal, neverEight, neverUp, threeGaps, wrapAndGap)) {
      Mutants.assertNamed(p1379.catalog.goal(), rule, diagnose(p1379, shortest(rule)));
    }
  }

  @ParameterizedTest
  @EnumSource
  void rowWrapIsNamedOnEveryPuzzleInsideAStarToo(Puzzles kind) {
    Simulation simulation = Simulation.of(kind);
    MoveRule rule = rowWrap(simulation.puzzle.spec().rows(), simulation.puzzle.spec().columns());
    List<Search> searches =
        simulation.catalog.isSmall()
            ? List.of(shortest(rule), aStar(rule, false), aStar(rule, true))
            : List.of(aStar(rule, false));

    for (Search search : searches) {
      Diagnosis found = diagnose(simulation, search);

      assertThat(found.fault()).isEqualTo("row-wrap");
      assertThat(Facts.of(found).addedMoves()).isEqualTo(RuleChange.of(rule).added());
      assertThat(Facts.of(found).lostMoves()).isEmpty();
      assertThat(Facts.of(found).walk().markedSteps()).isNotEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"P1379", "START_GOAL", "TILE_PATH", "FIFTEEN", "FIFTEEN_PATH"})
  void aLostMoveIsNamedInsideAStar(Puzzles kind) {
    Simulation simulation = Simulation.of(kind);
    int side = simulation.puzzle.spec().rows();

    Diagnosis found = diagnose(simulation, aStar(legal(side).without(side, side + 1), false));

    assertThat(found.fault()).isEqualTo("missing-move");
    assertThat(Facts.of(found).lostMoves()).containsExactly(new Move(side, side + 1));
    assertThat(found.explanation()).contains("if you search from the goal");
    assertThat(Facts.of(found).walk().mark()).isEqualTo("never made");
  }

  @Test
  void otherIllegalMovesInsideAStarAreNotTakenForRowWrap() {
    Diagnosis torus = diagnose(p1379, aStar(Programs.torus(3), false));
    Diagnosis diagonal = diagnose(p1379, aStar(legal(3).with(6, 4), false));

    assertThat(torus.fault()).isEqualTo("wrap-around");
    assertThat(Facts.of(torus).addedMoves()).isEqualTo(RuleChange.of(Programs.torus(3)).added());
    assertThat(diagonal.fault()).isEqualTo("illegal-move");
    assertThat(Facts.of(diagonal).addedMoves()).containsExactly(new Move(6, 4));
  }

  @Test
  void aCrashWhereThereIsNoPathIsEvidence() {
    Search search = shortest(legal(3).without(5, 8).without(7, 8));

    Diagnosis found =
        p1379
            .diagnose(i -> search.apply(i).get(0) == null ? "" : search.apply(i).size() - 1 + "")
            .orElseThrow();

    assertThat(found.fault()).isEqualTo("missing-move");
    assertThat(found.expected()).isEqualTo("3");
    assertThat(found.remark()).contains("IndexOutOfBounds");
  }

  @Test
  void aCrashAtTheEdgeOfTheBoardIsNotALostMove() {
    Instance sample = new Instance(Board.parse("283104765"), p1379.catalog.goal());
    for (int edge = 0; edge < 4; edge++) {
      List<Integer> cells =
          List.of(List.of(0, 1, 2), List.of(6, 7, 8), List.of(0, 3, 6), List.of(2, 5, 8)).get(edge);
      Function<Instance, String> program =
          instance -> {
            Map<Board, Integer> moves = new HashMap<>(Map.of(instance.start(), 0));
            Deque<Board> queue = new ArrayDeque<>(moves.keySet());
            while (!moves.containsKey(instance.goal())) {
              Board board = queue.remove();
              if (cells.contains(board.blank())) {
                throw new ArrayIndexOutOfBoundsException();
              }
              board.neighbours().stream()
                  .filter(next -> moves.putIfAbsent(next, moves.get(board) + 1) == null)
                  .forEach(queue::add);
            }
            return moves.get(instance.goal()).toString();
          };

      for (Simulation on : List.of(p1379, new Simulation(p1379.puzzle, List.of(sample)))) {
        assertThat(on.diagnose(program).orElseThrow().fault()).isEqualTo("crash");
      }
    }
  }

  private static Diagnosis diagnose(Simulation simulation, Search search) {
    return simulation.diagnose(printing(simulation.puzzle, search)).orElseThrow();
  }
}
