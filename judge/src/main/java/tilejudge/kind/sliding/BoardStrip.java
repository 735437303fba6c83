package tilejudge.kind.sliding;

import java.util.List;
import java.util.stream.IntStream;
import tilejudge.kind.Picture;
import tilejudge.kind.PictureText;

/**
 * A solution, board by board. Its picture follows the blank, as programs and move rules do.
 *
 * @param boards each board's tiles row by row, with 0 for the blank
 * @param markedSteps the moves that show a bug; step {@code n} leads to {@code boards.get(n)}
 * @param mark what is wrong with those moves, in a word or two
 */
public record BoardStrip(
    int columns, List<List<Integer>> boards, List<Integer> markedSteps, String mark) {
  /** At least one board, as text with a line break after every line. */
  public static String draw(int columns, List<List<Integer>> boards) {
    return PictureText.of(new BoardStrip(columns, boards, List.of(), "").picture(""));
  }

  public Picture picture(String title) {
    return new Picture(
        title, columns, true, IntStream.range(0, boards.size()).mapToObj(this::frame).toList());
  }

  public Move move(int step) {
    return new Move(boards.get(step - 1).indexOf(0), boards.get(step).indexOf(0));
  }

  private Picture.Frame frame(int step) {
    List<Integer> board = boards.get(step);
    List<String> cells = board.stream().map(tile -> tile == 0 ? "" : tile.toString()).toList();
    if (step == 0) {
      return new Picture.Frame(cells, "The blank is in cell " + board.indexOf(0), null, null);
    }
    Move move = move(step);
    return new Picture.Frame(
        cells,
        "The blank goes from cell " + move.from() + " to cell " + move.to(),
        new Picture.Step(move.from(), move.to()),
        markedSteps.contains(step) ? mark : null);
  }
}
