package tilejudge.kind.sliding.diagnose;

import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import tilejudge.kind.sliding.Move;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.Reply;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Distances;
import tilejudge.reference.DistanceTable;

/**
 * What a program's search found on one board, once its output has been read.
 *
 * @param moves the length of its solution, or {@link #NO_PATH}
 * @param anyLength whether the program had no duty to find a shortest solution
 * @param reply what the output says
 * @param illegalMoves those seen in a printed path that ends at the goal
 */
record Claim(BoardRun run, int moves, boolean anyLength, Reply reply, Set<Move> illegalMoves) {
  /** Stands for a crash, silence, -1, "infinity", and 0 moves for a board that is not solved. */
  static final int NO_PATH = Distances.BEYOND;

  private static final int LEAST_INFINITY = 1_000_000;
  private static final int LONGEST_SLIP = 10;

  private static final Pattern NONE =
      Pattern.compile("(?i)\\A\\s*+-1\\s*+\\z|no solution|unsolvable|not solvable|impossible");

  /** A search for a longer solution to a 4x4 board would take too long. */
  private static final int LONGEST_CHECKED_ON_A_LARGE_BOARD = 22;

  /** How the solution that a model finds compares with the program's. */
  enum Model {
    SHORTER,
    SAME,
    LONGER,
    UNDECIDED;

    boolean differs() {
      return this == SHORTER || this == LONGER;
    }
  }

  static Claim of(BoardCatalog catalog, OutputReading reading, BoardRun run) {
    OutputReading used = run.isWrong() || reading.offset() != 0 ? reading : OutputReading.PLAIN;
    Reply reply = used.read(catalog.puzzle(), run.instance(), run.output());
    int moves = NO_PATH;
    Set<Move> illegal = new LinkedHashSet<>();
    if (reply instanceof Reply.Count count) {
      int least = run.depth() == 0 ? 0 : 1;
      moves = count.moves() >= least && count.moves() < LEAST_INFINITY ? count.moves() : NO_PATH;
    } else if (reply instanceof Reply.Path path && path.end().equals(run.instance().goal())) {
      moves = path.moves();
      for (int step : path.illegalSteps()) {
        illegal.add(new Move(path.boards().get(step - 1).blank(), path.boards().get(step).blank()));
      }
    }
    if (illegal.stream().anyMatch(move -> move.from() == move.to())) {
      // The blank is among the tiles moved, so this is not a path at all.
      return new Claim(run, NO_PATH, false, reply, Set.of());
    }
    return new Claim(run, moves, catalog.acceptsAnyPath() && moves != NO_PATH, reply, illegal);
  }

  Instance instance() {
    return run.instance();
  }

  int depth() {
    return run.depth();
  }

  boolean foundPath() {
    return moves != NO_PATH;
  }

  /** Whether it ended normally, and printed nothing or what programs print for "no solution". */
  boolean saysNone() {
    return !foundPath()
        && run.mishap().isEmpty()
        && (reply instanceof Reply.NoSolution
            || reply instanceof Reply.Count
            || run.output().isBlank()
            || NONE.matcher(run.output()).find());
  }

  /** Whether it ended normally, with an output that is not an answer of any sort. */
  boolean isUnreadable() {
    return run.mishap().isEmpty() && reply instanceof Reply.Unreadable && !saysNone();
  }

  /** Further from the shortest than a slip in an orderly search leads. */
  boolean isFarTooLong() {
    return foundPath() && moves > 2 * depth() + LONGEST_SLIP;
  }

  /** Fewer moves than are possible, which proves an illegal move or a miscount. */
  boolean isTooShort() {
    return moves < depth();
  }

  /** More moves than are needed, or no path where there is one. */
  boolean isTooLong() {
    return depth() >= 0 && moves > depth() && !anyLength;
  }

  /** An illegal move can mislead a search into any length up to the right one, but no further. */
  boolean isTooLongFor(Distances model) {
    return isTooLong() && contradicts(model);
  }

  /** A real solution has the parity of the shortest, so any other excess is a miscount. */
  boolean isLongerSolution() {
    return foundPath() && isTooLong() && (moves - depth()) % 2 == 0;
  }

  /** A count that is one too low makes -1 of the solved board, which reads as "no path". */
  boolean isZeroLessOne(OutputReading reading) {
    return depth() == 0 && reading.offset() < 0 && !foundPath() && run.mishap().isEmpty();
  }

  /** Whether a right search could have given this. */
  boolean isSound() {
    return depth() < 0 ? !foundPath() : !isTooShort() && !isTooLong() && illegalMoves.isEmpty();
  }

  Model against(Distances model) {
    int longest = foundPath() && !anyLength ? moves : depth();
    if (longest > LONGEST_CHECKED_ON_A_LARGE_BOARD
        && instance().goal().cells() > DistanceTable.MOST_CELLS) {
      return Model.UNDECIDED;
    }
    int found = model.of(instance(), anyLength ? Integer.MAX_VALUE : moves);
    if (found == Distances.UNDECIDED) {
      return Model.UNDECIDED;
    } else if (found == moves || (anyLength && found != Distances.BEYOND)) {
      return Model.SAME;
    }
    return found < moves ? Model.SHORTER : Model.LONGER;
  }

  boolean contradicts(Distances model) {
    return against(model).differs();
  }
}
