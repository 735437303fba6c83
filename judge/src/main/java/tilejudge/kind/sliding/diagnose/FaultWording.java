package tilejudge.kind.sliding.diagnose;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.sliding.BoardStrip;
import tilejudge.kind.sliding.Move;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.PuzzleSpec.Answer;
import tilejudge.kind.sliding.fault.FaultName;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.reference.Board;
import tilejudge.reference.MoveRule;
import tilejudge.terminal.Words;

/**
 * What a student is told about each fault. An explanation gives the cause, then the fix, and names
 * no board but a goal. Every move is told as a move of the blank.
 */
final class FaultWording {
  static final String PARITY_COUNTS_BLANK =
      "The program gives no solution for about half of the boards that have one: just those that a"
          + " parity test rejects if it counts the blank as a tile. Count inversions among the"
          + " numbered tiles only, and add the blank's row only if the width is even.";

  static final String SPACING =
      "The program fails on this input, and is right when the same board is written with single"
          + " spaces and plain line ends: read value by value, and do not count on the spacing.";

  static final String SEVERAL_BOARDS =
      "The program is right on each of these boards alone, and fails when they come in one input:"
          + " answer every board, each on its own line, and start each with a fresh queue, visited"
          + " set and counters.";

  static final String OTHERS_WRONG_TOO =
      "Some of the solutions that it does find are wrong too: check again after the first fix.";

  static final String NO_OUTPUT =
      "The program prints nothing: if it writes through a buffer, such as a PrintWriter in Java, flush or close that before it ends.";

  static final String UNSTEADY =
      "The program does not always do the same on the same board, so no cause can be named: look"
          + " for random numbers, clocks, threads, or an order that depends on hashing.";

  static final String TOO_LONG_OR_MISSING =
      "Some answers are too long or missing, which the moves that the program makes do not"
          + " explain: check again after the first fix.";

  static final String HIDDEN_BY_WRONG_GOAL =
      "These numbers are for the wrong goal, which is the next bug. This one shows once that is"
          + " fixed.";

  private static final String RAISE_THE_LIMIT =
      "raise or remove its limit on the depth, or on the size of its queue or table.";

  private static final int MOST_MOVES_NAMED = 4;

  private FaultWording() {}

  static String summary(FaultName name) {
    return switch (name) {
      case PARITY_COUNTS_BLANK ->
          "Rejects the boards that a parity test counting the blank rejects";
      case ROW_WRAP -> "The blank slips from the end of one row to the next";
      case WRAP_AROUND -> "The blank leaves one side and returns on the other";
      case ILLEGAL_MOVE -> "Makes a move that the board does not allow";
      case MISSING_MOVE -> "Never makes one of the legal moves";
      case START_IS_GOAL -> "Wrong on the solved board";
      case LEADING_ZERO -> "Fails when the blank comes first";
      case WRONG_GOAL -> "Solves towards another goal";
      case OFF_BY_ONE -> "Counts one move too many or too few";
      case DEPTH_LIMIT -> "Gives up past some depth";
      case NOT_SHORTEST -> "Sometimes finds a longer solution";
      case UNSOLVABLE -> "Wrong where there is no solution";
      case EXTRA_OUTPUT -> "Prints the answer among other text";
      case NO_OUTPUT -> "Prints nothing";
      case UNKNOWN -> "No known bug fits; each has a failing input";
    };
  }

  static String evidence(@Nullable RuleChange change, int boards) {
    return (change == null
            ? ""
            : listed("Moves added", change.added())
                + listed("Moves lost", change.lost())
                + "Cells count from 0, row by row. ")
        + ("Supported by runs on " + Words.count(boards, "board") + ".");
  }

  private static String listed(String label, List<Move> moves) {
    return moves.isEmpty()
        ? ""
        : moves.stream()
            .map(move -> move.from() + "->" + move.to())
            .collect(joining(", ", label + " for the blank: ", ". "));
  }

  static String title(BoardStrip walk) {
    String length = Words.count(walk.boards().size() - 1L, "move");
    if (walk.markedSteps().isEmpty()) {
      return "A shortest solution has " + length + ".";
    }
    int step = walk.markedSteps().get(0);
    Move move = walk.move(step);
    String way = " from " + place(move.from(), walk) + " to " + place(move.to(), walk) + ".";
    return walk.mark().equals(Pictures.ILLEGAL)
        ? "How the program gets there. At move " + step + ", the blank jumps" + way
        : "A shortest solution. The program never makes move " + step + ", of the blank" + way;
  }

  private static String place(int cell, BoardStrip walk) {
    return "cell %d (row %d, column %d)"
        .formatted(cell, cell / walk.columns() + 1, cell % walk.columns() + 1);
  }

  /** {@code alone} is whether the program has no other bug. */
  static String startIsGoal(boolean alone) {
    return "The program is wrong "
        + only(alone)
        + "when the board is already solved: compare the start with the goal before making any"
        + " move.";
  }

  static String leadingZero(boolean alone) {
    return "The program fails "
        + only(alone)
        + "when the blank comes first, as happens when a board is kept as a number and loses its"
        + " leading 0: keep the board as text or an array, or pad it again.";
  }

  private static String only(boolean alone) {
    return alone ? "only " : "";
  }

  static String alsoMiscounted(int moves, int offset) {
    return "This bug makes it find %s. It prints %d because of another bug, %s."
        .formatted(Words.count(moves, "move"), moves + offset, FaultName.OFF_BY_ONE.label());
  }

  static String rule(RuleChange change) {
    int columns = change.rule().columns();
    String cause =
        switch (change.name()) {
          case ROW_WRAP ->
              "The blank slides between the end of one row and the start of the next, which are"
                  + " neighbours in a flat array but not on the board: counting cells from 0, go"
                  + (" left only if cell % " + columns + " != 0")
                  + (" and right only if cell % " + columns + " != " + (columns - 1) + ".");
          case WRAP_AROUND ->
              "The blank leaves one side of the board and comes back on the opposite side: skip a"
                  + " move whose row or column is off the board, and do not wrap it with %.";
          case ILLEGAL_MOVE ->
              "The blank jumps "
                  + named(change.added(), change.rule())
                  + ", which the board does not allow: check your offsets or your table of"
                  + " neighbours, since a move is one cell up, down, left or right.";
          default -> "The blank never moves " + missing(change);
        };
    return change.added().isEmpty() || change.lost().isEmpty()
        ? cause
        : cause + " It also never moves " + missing(change);
  }

  /** A search from the goal makes each move backwards, and prints the same. */
  private static String missing(RuleChange change) {
    List<Move> lost = change.lost();
    boolean bothWays = lost.stream().allMatch(m -> lost.contains(new Move(m.to(), m.from())));
    return named(lost, change.rule())
        + (bothWays ? "" : " (or the other way, if you search from the goal)")
        + ": look for a bound that is off by one, or a gap in your table of neighbours.";
  }

  /** By their direction, if they are all the steps that the board has room for in one. */
  private static String named(List<Move> moves, MoveRule rule) {
    int columns = rule.columns();
    Set<List<Integer>> steps =
        moves.stream()
            .map(
                m ->
                    List.of(
                        m.to() / columns - m.from() / columns,
                        m.to() % columns - m.from() % columns))
            .collect(toSet());
    int down = steps.iterator().next().get(0);
    int right = steps.iterator().next().get(1);
    if (steps.size() > 1
        || Math.max(Math.abs(down), Math.abs(right)) > 1
        || moves.size() < (rule.rows() - Math.abs(down)) * (columns - Math.abs(right))) {
      return oneByOne(moves);
    }
    String vertical = down < 0 ? "up" : "down";
    String sideways = right < 0 ? "left" : "right";
    return down == 0
        ? sideways
        : right == 0 ? vertical : "diagonally " + vertical + " and " + sideways;
  }

  private static String oneByOne(List<Move> moves) {
    String first =
        moves.stream()
            .limit(MOST_MOVES_NAMED)
            .map(move -> "from cell " + move.from() + " to cell " + move.to())
            .collect(joining(" or "));
    int more = moves.size() - MOST_MOVES_NAMED;
    return more > 0 ? first + " (and " + more + " more)" : first;
  }

  static String wrongGoal(Puzzle puzzle, Board used) {
    return puzzle
        .fixedGoal()
        .map(goal -> "The program solves towards " + used + ": change its goal to " + goal + ".")
        .orElse("The program always solves towards " + used + ": read the goal from the input.");
  }

  static String offByOne(int offset) {
    return offset > 0
        ? "Every count is one too high for the solution that was found: count the moves, not the"
            + " boards, so that the start is 0."
        : "Every count is one too low for the solution that was found: count the last move too, the"
            + " one that reaches the goal.";
  }

  static String depthLimit(int limit) {
    return "The program was right on every board of up to "
        + limit
        + " moves that was tried, and gives up on deeper ones: "
        + RAISE_THE_LIMIT;
  }

  static String givesUpPast(int moves) {
    return "The program gives up on every board that would take it more than "
        + moves
        + " moves: "
        + RAISE_THE_LIMIT;
  }

  /** Outputs do not show which search a program uses, so this assumes none. */
  static String notShortest(List<Claim> claims) {
    List<Claim> longer = claims.stream().filter(Claim::isLongerSolution).toList();
    return 2 * longer.stream().filter(Claim::isFarTooLong).count() > longer.size()
        ? "The program's solutions are far longer than the shortest. The first solution that a"
            + " search meets is a shortest one only if it has ruled out all shorter ones: try every"
            + " board at one number of moves before any at the next."
        : "The program sometimes returns a longer solution than the shortest. Check that the search"
            + " cannot finish while a shorter solution is still possible, that a shorter way to a"
            + " board replaces a longer one, and that two different boards never share an entry in"
            + " the visited set.";
  }

  /** {@code failed} are the wrong runs on such boards that ended. */
  static String unsolvable(Puzzle puzzle, List<Claim> failed, boolean alone) {
    String opening = "The program is wrong " + only(alone) + "on boards that have no solution";
    String text = puzzle.spec().unsolvable();
    if (!failed.isEmpty() && failed.stream().allMatch(c -> c.saysNone() || c.isUnreadable())) {
      return opening
          + ". It gives none for them, but does not say so as the statement does: print exactly \""
          + text
          + "\".";
    }
    return opening
        + ": print "
        + text
        + " for them, when the search runs out of boards or, for a search that never does, after"
        + " comparing the parity of the two boards.";
  }

  static String extraOutput(Puzzle puzzle) {
    return "The right answer is there, but among other text: " + answerAlone(puzzle);
  }

  private static String answerAlone(Puzzle puzzle) {
    return puzzle
            .template()
            .map(form -> "print only " + form.describe())
            .orElse("print the answer alone, with no prompt or label")
        + ", and send anything else to System.err.";
  }

  /** Empty for a reading that sets nothing aside. */
  static String quirk(Evidence evidence) {
    Puzzle puzzle = evidence.catalog().puzzle();
    return switch (evidence.reading().quirk()) {
      case NONE -> "";
      case EXTRA_TEXT -> "Other text comes with the answer: " + answerAlone(puzzle);
      case OTHER_FORM ->
          "The answer does not come in the statement's words: " + answerAlone(puzzle);
      case MISCOUNTED_PATH -> "The count is not the number of moves in the path that is printed.";
      case BACKWARDS -> "The moves are printed last first: reverse them.";
      case OPPOSITE_DIRECTIONS ->
          "The %s say where the tile goes: they must say where the blank goes."
              .formatted(puzzle.spec().answer() == Answer.WORDS ? "words" : "letters");
    };
  }

  /** What can be said of a program that fits no named fault. */
  static String unknown(Evidence evidence) {
    OutputReading.Quirk quirk = evidence.reading().quirk();
    // Other text has a name, and so is a bug by itself.
    return (searchFault(evidence)
            + " "
            + (quirk == OutputReading.Quirk.EXTRA_TEXT ? "" : quirk(evidence)))
        .strip();
  }

  private static String searchFault(Evidence evidence) {
    List<Claim> claims = evidence.searches();
    if (claims.stream().allMatch(Claim::isSound)
        && evidence.runs().failures().stream().allMatch(run -> run.mishap().isEmpty())) {
      return "The search looks right, but what is printed is not.";
    } else if (claims.stream().allMatch(claim -> !claim.run().mishap().isEmpty())) {
      return "The program crashed on every board that needs a move: start from the exception, and"
          + " check how the input is read.";
    } else if (claims.stream().allMatch(Claim::isUnreadable)) {
      return "No answer could be read from what the program prints, so its search could not be judged: "
          + answerAlone(evidence.catalog().puzzle());
    } else if (claims.stream().allMatch(Claim::saysNone)) {
      return "The program gave no solution for any board that needs a move: check how it reads the"
          + " board, that the blank can enter every cell, and how it compares with the goal.";
    }
    return "The outputs fit no known bug: trace the program by hand on a board that it fails.";
  }

  /** What one failure suggests, where no cause is known. It may quote the board and the output. */
  static String hint(Evidence evidence, BoardRun shown) {
    Claim claim = evidence.claim(shown);
    if (claim.isSound()) {
      return "";
    } else if (evidence.catalog().puzzle().printsPath()) {
      return shown.objection();
    } else if (evidence.searches().stream().noneMatch(Claim::foundPath)) {
      return "";
    } else if (claim.isTooShort()) {
      return "No solution is that short, so it miscounts or makes an illegal move.";
    }
    return claim.isTooLong() && claim.saysNone()
        ? "It misses a solution, as when two boards share an entry in a visited set."
        : "";
  }
}
