package tilejudge.language.edit;

import java.util.Locale;

/** The kinds of mistake that an edit mends. */
public enum Slip {
  BOUNDARY("the comparison goes the wrong way when its two sides are equal"),
  COMPARISON("the comparison is the wrong one"),
  LOGIC("the conditions are joined in the wrong way"),
  NEGATION("the test is the wrong way round"),
  IDENTITY("objects are compared by identity, not by value"),
  SHARED("two names stand for one array or collection, where a copy is needed"),
  NO_EQUALITY(
      "the class needs both equals(Object) and hashCode, or a set takes equal objects for new ones"),
  DIGIT("a digit's character and its number are mixed up"),
  LOST_VALUE("a value is overwritten while it is still needed"),
  NOT_UNDONE("a move is not taken back before the next one is tried"),
  MOVING_BOUND("the collection changes while the loop goes through it"),
  DIRECTION("the loop runs in the wrong direction"),
  HIDDEN_FIELD("a variable hides the field of the same name"),
  STATIC_FIELD("a static field is shared by all objects, where each needs its own"),
  UNORDERED("a hash table keeps no order"),
  UNUSED_RESULT("the result of a call is thrown away"),
  OPERATOR("the operator is the wrong one"),
  GROUPING("the operations happen in the wrong order"),
  OFF_BY_ONE("a value is off by one"),
  SIGN("a sign is wrong"),
  CONSTANT("a constant is wrong"),
  TOO_SMALL("a size or a limit is too small"),
  TABLE("a table has a wrong entry"),
  VARIABLE("the wrong value is used"),
  METHOD("the wrong method is called"),
  EXCHANGE("two things have changed places"),
  FORMULA("the formula is wrong"),
  OVERFLOW("a number outgrows its type"),
  ROUNDING("a result is rounded in the wrong way"),
  NEGATIVE_REMAINDER("the remainder of a negative number is negative"),
  NUMBER_FORMAT("a number is written in the wrong form"),
  TEXT("the text is not what the task asks for"),
  EXTRA_OUTPUT("the program prints more than the answer"),
  MISSING_OUTPUT("part of the answer is never printed"),
  UNFLUSHED("the output is never flushed"),
  READING("the input is read in the wrong way"),
  REST_OF_LINE(
      "nextLine() would give the empty rest of the line that was being read, so that must be skipped first"),
  EXTRA_CONDITION("the test has a condition too many"),
  MISSING_CONDITION("a condition is missing"),
  ROW_WRAP("a step can leave one end of a row and land in another row"),
  WRAP_AROUND("a step over the edge comes back in on the other side"),
  CLOSED_EARLY(
      "a state counts as done once it is reached, though a shorter way to it may come later"),
  ZERO_COUNTED("the zero is counted with the rest, and should be left out"),
  SPECIAL_CASE("a special case is not handled"),
  BRANCHING("the wrong branches run"),
  EXTRA_BRANCH("a branch should not be there"),
  JUMP("the loop is left or continued at the wrong moment"),
  EXTRA_STATEMENT("a statement should not be there"),
  MISSING_STATEMENT("a statement is missing"),
  MISPLACED("a statement is in the wrong place");

  private final String words;

  Slip(String words) {
    this.words = words;
  }

  /** Completes "On line 7, ...". */
  public String words() {
    return words;
  }

  /** Whether its edits, made in a right program, are mistakes that somebody could make. */
  public boolean hasOpposite() {
    return switch (this) {
      case SHARED,
          NO_EQUALITY,
          DIGIT,
          LOST_VALUE,
          NOT_UNDONE,
          MOVING_BOUND,
          HIDDEN_FIELD,
          STATIC_FIELD,
          UNORDERED,
          UNUSED_RESULT,
          CLOSED_EARLY,
          REST_OF_LINE,
          ZERO_COUNTED ->
          false;
      default -> true;
    };
  }

  /** As {@code results.json} spells it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
