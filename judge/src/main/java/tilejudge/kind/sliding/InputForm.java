package tilejudge.kind.sliding;

/**
 * What an input holds around its boards.
 *
 * @param size whether a line with the board's size comes before each board
 * @param mostBoards in one input; a start with its goal counts as one
 * @param emptyLines whether an empty line parts the count, the boards, and their answers
 */
public record InputForm(boolean size, Boards boards, int mostBoards, boolean emptyLines) {
  /** How many boards an input has, and how a program knows. */
  public enum Boards {
    ONE,
    COUNTED,
    UNTIL_END
  }

  public boolean hasMany() {
    return boards != Boards.ONE;
  }
}
