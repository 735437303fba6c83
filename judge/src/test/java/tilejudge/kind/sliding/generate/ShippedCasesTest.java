package tilejudge.kind.sliding.generate;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.author.generate.Generation;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.reference.Board;
import tilejudge.reference.Effort;
import tilejudge.reference.IdaStar;

@Tag("exhaustive")
class ShippedCasesTest {
  private final Problem p1379 = Problems.load("p1379");

  @ParameterizedTest
  @ValueSource(strings = {"p1379", "start-goal", "tile-path", "fifteen"})
  void areWhatGenerateWritesForTheRecordedSeed(String name, @TempDir Path out) {
    Problem problem = Problems.load(name);

    Generation.Result result =
        new Generation(problem.folder(), out)
            .run(problem.cases().size(), requireNonNull(problem.settings().seed()));

    assertThat(problem.cases())
        .as("make them again as CONTRIBUTING.md says")
        .containsExactlyInAnyOrderElementsOf(result.cases());
    assertThat(result.faults().missed()).isEmpty();
    assertThat(out.resolve("statement.md"))
        .hasSameTextualContentAs(problem.folder().resolve("statement.md"));
    assertThat(problem.maxScore()).isEqualTo(100);
  }

  @Test
  void p1379HasItsGroupsAndItsFixedBoards() {
    assertThat(p1379.groups())
        .extracting(Group::name, Group::points)
        .containsExactly(
            tuple("sample", 0.0),
            tuple("solved", 5.0),
            tuple("shallow", 15.0),
            tuple("edges", 25.0),
            tuple("deep", 30.0),
            tuple("traps", 25.0));
    assertThat(p1379.cases())
        .hasSizeLessThanOrEqualTo(50)
        .extracting(TestCase::input, TestCase::answer)
        .startsWith(tuple("283104765\n", "4\n"))
        .contains(tuple("603712458\n", "23\n"), tuple("123804765\n", "0\n"));
    assertThat(p1379.cases()).extracting(TestCase::answer).contains("30\n");
    assertThat(p1379.groups().get(3).cases())
        .map(each -> each.input().indexOf('0'))
        .contains(0, 1, 2, 3, 4, 5, 6, 7, 8);
  }

  @Test
  void p1379CatchesEveryAStarVariantThatTheGeneratorNeverSaw() {
    List<FaultyAStar> unseen = new ArrayList<>();
    for (MoveOrder order : allOrders()) {
      for (FaultyAStar.Ties ties : FaultyAStar.Ties.values()) {
        for (FaultyAStar.Bug bug : FaultyAStar.Bug.values()) {
          unseen.add(new FaultyAStar(bug, order, ties));
        }
      }
    }
    unseen.removeAll(FaultyAStar.variants());

    assertThat(unseen).hasSize(160);
    assertThat(missed(unseen, FaultyAStar::failsOn)).isEmpty();
  }

  @Test
  void p1379CatchesHashesThatTheGeneratorNeverSaw() {
    List<CollidingHash> unseen = new ArrayList<>();
    for (String order : List.of("lurd", "drul", "rlud")) {
      for (int modulus :
          List.of(
              200_003,
              500_009,
              999_979,
              1_000_033,
              1_048_573,
              2_000_003,
              3_000_017,
              1_000_003,
              10_000_019)) {
        unseen.add(new CollidingHash(modulus, new MoveOrder(order)));
      }
    }

    assertThat(unseen).doesNotContainAnyElementsOf(CollidingHash.variants(9));
    assertThat(missed(unseen, CollidingHash::failsOn)).isEmpty();
  }

  @Test
  void fifteenIsEasyForPlainIdaStarAndOnlyItsEasyGroupForBreadthFirst() {
    Problem fifteen = Problems.load("fifteen");
    for (Group group : fifteen.groups()) {
      List<RatedBoard> boards = rated(fifteen, group.cases());
      int deepest = boards.stream().mapToInt(RatedBoard::depth).max().orElseThrow();

      assertThat(deepest)
          .as(group.name())
          .matches(
              depth ->
                  List.of("sample", "easy").contains(group.name()) ? depth <= 14 : depth >= 30);
      for (RatedBoard board : boards) {
        Instance instance = board.instance();
        assertThat(
                new IdaStar()
                    .search(instance.start(), instance.goal(), Effort.withinNodes(100_000)))
            .hasSize(board.depth() + 1);
      }
    }
  }

  @Test
  void theModelsFailOnBoardsKnownToBreakSuchPrograms() {
    assertThat(familiesBrokenBy("136805742", 12)).contains("A* closes on push");
    assertThat(familiesBrokenBy("123547806", 13)).contains("A* counts the blank");
    assertThat(familiesBrokenBy("713425806", 13)).contains("hash collides");
    assertThat(familiesBrokenBy("283104765", 4)).isEmpty();
  }

  private static List<String> familiesBrokenBy(String start, int depth) {
    RatedBoard rated =
        new RatedBoard(new Instance(Board.parse(start), Board.parse("123804765")), depth);
    return Stream.concat(
            FaultyAStar.variants().stream().filter(v -> v.failsOn(rated)).map(FaultyAStar::family),
            CollidingHash.variants(9).stream()
                .filter(v -> v.failsOn(rated))
                .map(v -> "hash collides"))
        .toList();
  }

  private <T> List<T> missed(List<T> variants, BiPredicate<T, RatedBoard> failsOn) {
    List<RatedBoard> all = new ArrayList<>(rated(p1379, p1379.cases()));
    Collections.reverse(all);
    return variants.parallelStream()
        .filter(variant -> all.stream().noneMatch(board -> failsOn.test(variant, board)))
        .toList();
  }

  private static List<RatedBoard> rated(Problem problem, List<TestCase> cases) {
    Puzzle puzzle = Puzzle.of(problem.settings()).orElseThrow();
    return cases.stream()
        .map(c -> new RatedBoard(puzzle.readInput(c.input()), Integer.parseInt(c.answer().strip())))
        .toList();
  }

  private static List<MoveOrder> allOrders() {
    Stream<String> orders = Stream.of("");
    for (int length = 0; length < 4; length++) {
      orders =
          orders.flatMap(
              start ->
                  Stream.of("u", "d", "l", "r").filter(s -> !start.contains(s)).map(start::concat));
    }
    return orders.map(MoveOrder::new).toList();
  }
}
