package tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BoardTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "283104765",
        " 2 8 3\r\n1 0 4\r\n7 6 5\r\n",
        "283/1x4/765",
        "[[2,8,3],[1,_,4],[7,6,5]]",
        "283 1X4 765"
      })
  void isReadAsPeopleTypeIt(String text) {
    assertThat(Board.parse(text).tiles()).containsExactly(2, 8, 3, 1, 0, 4, 7, 6, 5);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "283104766|tile 6 is repeated, and tile 5 is missing",
        "283194765|there is no tile 9 (the tiles are 1 to 8), and the blank is missing",
        "283004765|the blank is repeated, and tile 1 is missing",
        "28310476|a 3x3 board has 9 cells, not 8: tile 5 is missing",
        "2831047655|a 3x3 board has 9 cells, not 10: tile 5 is repeated",
        "28310476a|is not a tile",
        "1234567891011121314150|put a space between tiles",
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 14 0|tile 14 is repeated, and tile 15 is missing"
      })
  void aMalformedBoardIsRefusedWithTheCause(String text, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Board.parse(text))
        .withMessageContaining(message);
  }

  @Test
  void ranksFollowDictionaryOrder() {
    assertThat(Board.parse("012345678").rank()).isZero();
    assertThat(Board.parse("012345687").rank()).isOne();
    assertThat(Board.parse("876543210").rank()).isEqualTo(362_879);
  }

  @Test
  void theFourteenFifteenSwapCannotBeSolved() {
    Board swapped = Board.parse("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0");

    assertThat(swapped.canReach(Board.ordered(4, 4))).isFalse();
  }

  @Property(tries = 200, seed = "1")
  void movesKeepParityAndTextKeepsTheBoard(
      @ForAll @IntRange(min = 2, max = 4) int rows,
      @ForAll @IntRange(min = 2, max = 4) int columns,
      @ForAll long seed) {
    Board goal = Board.ordered(rows, columns);
    Board board = goal.shuffled(new Random(seed));

    assertThat(Board.parse(rows, columns, board.toString())).isEqualTo(board);
    assertThat(board.neighbours()).isNotEmpty().allMatch(next -> next.canReach(goal));
    assertThat(board.withOtherParity().canReach(goal)).isFalse();
    assertThat(board.withOtherParity().blank()).isEqualTo(board.blank());
  }
}
