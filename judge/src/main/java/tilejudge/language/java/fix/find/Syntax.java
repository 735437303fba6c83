package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import tilejudge.language.edit.Change;

/** Writes new source that binds as it should, and is laid out like its neighbours. */
final class Syntax {
  static final int CHOICE = 1;
  static final int OR = 2;
  static final int AND = 3;
  static final int COMPARISON = 8;
  static final int SUM = 10;
  static final int PRODUCT = 11;
  static final int PREFIX = 12;
  static final int PRIMARY = 13;

  private Syntax() {}

  /** How tightly it binds. */
  static int strength(Node node) {
    return switch (node.tree.getKind()) {
      case CONDITIONAL_EXPRESSION -> CHOICE;
      case CONDITIONAL_OR -> OR;
      case CONDITIONAL_AND -> AND;
      case OR -> 4;
      case XOR -> 5;
      case AND -> 6;
      case EQUAL_TO, NOT_EQUAL_TO -> 7;
      case LESS_THAN, LESS_THAN_EQUAL, GREATER_THAN, GREATER_THAN_EQUAL, INSTANCE_OF -> COMPARISON;
      case LEFT_SHIFT, RIGHT_SHIFT, UNSIGNED_RIGHT_SHIFT -> 9;
      case PLUS, MINUS -> SUM;
      case MULTIPLY, DIVIDE, REMAINDER -> PRODUCT;
      case TYPE_CAST, UNARY_MINUS, UNARY_PLUS, LOGICAL_COMPLEMENT, BITWISE_COMPLEMENT -> PREFIX;
      case POSTFIX_INCREMENT, POSTFIX_DECREMENT, PREFIX_INCREMENT, PREFIX_DECREMENT -> PREFIX;
      default -> node.assigns() ? 0 : PRIMARY;
    };
  }

  /** Its text, as an operand that must bind at least so tightly. */
  static String operand(Node node, int needed) {
    return strength(node) < needed ? "(" + node.text() + ")" : node.text();
  }

  /** A text of this strength, in the node's place. */
  static String inPlaceOf(Node node, String text, int strength) {
    Node user = node.parent;
    int needed = 0;
    if (user.tree instanceof BinaryTree) {
      needed = strength(user) + (user.first().equals(node) || user.isLogical() ? 0 : 1);
    } else if (strength(user) == PREFIX) {
      needed = PREFIX;
    } else if (user.is(Tree.Kind.MEMBER_SELECT)) {
      needed = PRIMARY;
    }
    return strength < needed ? "(" + text + ")" : text;
  }

  /** Its text, with one part of it replaced. */
  static String with(Node whole, Node part, String text) {
    String source = whole.source();
    return source.substring(whole.start, part.start) + text + source.substring(part.end, whole.end);
  }

  /** Its text, with every term that is written as {@code old} replaced. */
  static String renaming(Node whole, String old, String text) {
    return renaming(whole, Map.of(old, text));
  }

  static String renaming(Node whole, Map<String, String> texts) {
    List<Change> changes =
        whole.all().stream()
            .filter(node -> Code.isTerm(node) && texts.containsKey(node.text()))
            .map(
                node ->
                    new Change(
                        node.file, node.start, node.end, texts.getOrDefault(node.text(), ""), 0))
            .toList();
    return Change.apply(changes, whole.source(), whole.start, whole.end);
  }

  /** The name of a class in java.util, as it can be written at a place. */
  static String qualified(String utility, Node place) {
    boolean imported =
        place.isInCompactFile()
            || place.source().contains("module java.base;")
            || place.source().contains("java.util.*")
            || place.source().contains("java.util." + utility + ";");
    return imported ? utility : "java.util." + utility;
  }

  /** A statement that prints a line, in the way of the file that a place is in. */
  static String printing(String value, Node place) {
    return (place.source().contains("IO.print") && !place.source().contains("System.out")
            ? "IO"
            : "System.out")
        + ".println("
        + value
        + ");";
  }

  /** Such as {@code Arrays.deepEquals(a, b)}, for an array of this type. */
  static String ofArrays(String method, String type, Node place, String arguments) {
    String name =
        type.endsWith("[][]")
            ? "deep" + Character.toUpperCase(method.charAt(0)) + method.substring(1)
            : method;
    return qualified("Arrays", place) + "." + name + "(" + arguments + ")";
  }

  /** The sign of a binary operator or an assignment. */
  static String operator(Node node) {
    String between = node.source().substring(node.first().end, node.last().start);
    return between.replaceAll("(?s)/\\*.*?\\*/|//[^\\r\\n]*", "").strip();
  }

  /** The line break and the indentation before an offset, or a space if code is there too. */
  static String breakBefore(String source, int offset) {
    int from = offset;
    while (from > 0 && (source.charAt(from - 1) == ' ' || source.charAt(from - 1) == '\t')) {
      from--;
    }
    if (source.startsWith("\r\n", from - 2)) {
      return source.substring(from - 2, offset);
    }
    return source.startsWith("\n", from - 1) || source.startsWith("\r", from - 1)
        ? source.substring(from - 1, offset)
        : " ";
  }
}
