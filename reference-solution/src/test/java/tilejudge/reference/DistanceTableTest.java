package tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DistanceTableTest {
  private static final Board GOAL = Board.parse("123804765");
  private static final MoveRule LEGAL = MoveRule.standard(3, 3);
  private static final DistanceTable TABLE = DistanceTable.to(GOAL);

  @Test
  void depthsForACentralBlankAreOeisA089474() {
    assertThat(sizes(TABLE))
        .containsExactly(
            1, 4, 8, 8, 16, 32, 60, 72, 136, 200, 376, 512, 964, 1296, 2368, 3084, 5482, 6736,
            11132, 12208, 18612, 18444, 24968, 19632, 22289, 13600, 11842, 4340, 2398, 472, 148);
  }

  @Test
  void depthsForACornerBlankAreOeisA089473() {
    DistanceTable table = DistanceTable.to(Board.ordered(3, 3));

    assertThat(sizes(table))
        .containsExactly(
            1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
            10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2);
    assertThat(table.boardsAt(31))
        .containsExactlyInAnyOrder(Board.parse("647850321"), Board.parse("867254301"));
  }

  @Test
  void knownBoardsHaveTheirDistances() {
    assertThat(Stream.of("283104765", "603712458", "123804765", "021358467", "123456780"))
        .map(text -> TABLE.distance(Board.parse(text)))
        .containsExactly(4, 23, 0, 30, DistanceTable.UNREACHABLE);
  }

  static Stream<Arguments> wrongRules() {
    MoveRule torus = MoveRule.of(3, 3, (from, to) -> from / 3 == to / 3 || from % 3 == to % 3);
    return Stream.of(
        Arguments.of(LEGAL.with(2, 3).with(3, 2).with(5, 6).with(6, 5), 155_579, 17),
        Arguments.of(LEGAL.with(2, 3).with(3, 2), 127_983, 21),
        Arguments.of(LEGAL.with(5, 6).with(6, 5), 127_983, 17),
        Arguments.of(LEGAL.with(3, 2).with(6, 5), 132_120, 17),
        Arguments.of(torus, 179_739, 13),
        Arguments.of(LEGAL.without(5, 8).without(7, 8), 166_604, DistanceTable.UNREACHABLE),
        Arguments.of(LEGAL.without(0, 1), 85_103, 27));
  }

  @ParameterizedTest
  @MethodSource("wrongRules")
  void aWrongRuleGivesItsOwnDistances(MoveRule rule, int wrongBoards, int printed) {
    DistanceTable wrong = DistanceTable.to(GOAL, rule);

    assertThat(TABLE.boards().stream().filter(b -> wrong.distance(b) != TABLE.distance(b)).count())
        .isEqualTo(wrongBoards);
    assertThat(wrong.distance(Board.parse("603712458"))).isEqualTo(printed);
  }

  @Test
  void aBoundedTableStopsAtItsBound() {
    assertThat(sizes(DistanceTable.within(3, GOAL, LEGAL))).containsExactly(1, 4, 8, 8);
  }

  @Property(tries = 30, seed = "1")
  void everyDistanceIsOneMoreThanTheBestNeighboursUnderAnyRule(@ForAll long seed) {
    Random random = new Random(seed);
    MoveRule rule = MoveRule.of(2, 3, (from, to) -> random.nextInt(3) == 0);
    DistanceTable table = DistanceTable.to(Board.ordered(2, 3).shuffled(random), rule);

    for (Board board : table.boards().subList(1, table.boards().size())) {
      assertThat(rule.next(board).stream().mapToInt(table::distance).filter(d -> d >= 0).min())
          .hasValue(table.distance(board) - 1);
      assertThat(table.path(board).orElseThrow())
          .hasSize(table.distance(board) + 1)
          .endsWith(table.goal());
    }
    for (Board board : table.boards()) {
      assertThat(rule.reversed().next(board)).allMatch(before -> table.distance(before) >= 0);
    }
  }

  private static List<Integer> sizes(DistanceTable table) {
    return IntStream.rangeClosed(0, table.deepest())
        .mapToObj(depth -> table.boardsAt(depth).size())
        .toList();
  }
}
