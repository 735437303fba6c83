package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.VariableElement;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/** The wrong variable, a value that is one out, or one of the wrong type. */
final class ValueEdits {
  private static final int MOST_OTHERS = 10;

  private final Edits edits;
  private final Code code;

  ValueEdits(Edits edits) {
    this.edits = edits;
    this.code = edits.code;
  }

  void at(Node node) {
    if (Code.isTerm(node)) {
      otherTerms(node);
    }
    if (node.initializer().filter(value -> value.type.equals("int")).isPresent()
        && node.first().text().equals("long")) {
      // It mends few programs, but as a slip in a solution it tests the largest cases.
      edits.replace(Slip.NUMBER_FORMAT, 20, node.first(), "int");
    }
    if (node.is(Tree.Kind.MEMBER_SELECT) && node.isValue()) {
      otherFields(node);
    }
    if (!node.isRead()
        || !node.isNumber()
        || node.is(Tree.Kind.PARENTHESIZED)
        || node.parent.is(Tree.Kind.CASE)) {
      return;
    }
    if (node.name().matches("(next|read).*") && node.is(Tree.Kind.METHOD_INVOCATION)) {
      // It was read already.
      others(node).stream()
          .limit(3)
          .forEach(term -> edits.replace(Slip.READING, 24, node, term.text()));
    }
    if (node.isLiteral()) {
      if (!node.user().is(Tree.Kind.NEW_ARRAY) || node.user().text().contains("[" + node.text())) {
        others(node).stream()
            .limit(5)
            .forEach(term -> edits.replace(Slip.VARIABLE, 25, node, term.text()));
      }
      lastElement(node);
    } else if (node.isWhole()) {
      offByOne(node);
    } else if (node.type.equals("char") && !node.user().isComparison()) {
      edits.replace(
          Slip.NUMBER_FORMAT, 22, node, Syntax.operand(node, Syntax.SUM) + " - '0'", Syntax.SUM);
    }
    types(node);
  }

  /** A fixed index, where the other end was meant. */
  private void lastElement(Node index) {
    Node array = index.parent.first();
    if (index.parent.is(Tree.Kind.ARRAY_ACCESS) && index.text().equals("0") && Code.isTerm(array)) {
      edits.replace(Slip.VARIABLE, 24, index, array.text() + ".length - 1");
    }
  }

  private List<Code.Term> others(Node node) {
    return code.termsAt(node).stream()
        .filter(
            term ->
                term.type().equals(node.type)
                    || (node.type.equals("long") && node.isRead() && term.isWhole()))
        .filter(term -> !term.text().equals(node.text()))
        .filter(term -> !cancels(node, term.text()))
        .filter(term -> node.isTarget() || !code.isUnsetAt(term, node))
        .toList();
  }

  /** Nobody means {@code x <= x} or {@code x = x}, though either can switch a mistake off. */
  private static boolean cancels(Node node, String text) {
    return node.around(
            side -> {
              Node pair = side.parent;
              return (pair.isComparison()
                      || pair.is(Tree.Kind.ASSIGNMENT)
                      || pair.is(Tree.Kind.MINUS)
                      || pair.is(Tree.Kind.DIVIDE))
                  && pair.children.stream()
                      .anyMatch(
                          other ->
                              !other.equals(side)
                                  && other.text().equals(Syntax.with(side, node, text)));
            })
        .isPresent();
  }

  /** A loop that tests something other than its own counter is seldom what was meant. */
  private boolean isCounterInItsTest(Node node) {
    return node.user().isCondition()
        && code.declarationOf(node)
            .filter(counter -> counter.parent.equals(node.user().user()))
            .isPresent();
  }

  private void otherTerms(Node node) {
    int rank = isCounterInItsTest(node) ? MOST_OTHERS - 2 : 0;
    for (Code.Term other : others(node)) {
      Node origin = other.origin();
      boolean alike =
          origin.tree.getKind() == node.tree.getKind()
              || (origin.is(Tree.Kind.VARIABLE) && node.is(Tree.Kind.IDENTIFIER));
      boolean assignable =
          !other.text().endsWith(")")
              && !other.text().endsWith(".length")
              && code.declarationOf(origin).filter(each -> !code.isAssignable(each)).isEmpty();
      if ((assignable || !node.isTarget())
          && !differInOneName(node, origin)
          && rank < MOST_OTHERS) {
        edits.replace(
            Slip.VARIABLE,
            (alike ? 15 : 20) + (node.isTarget() ? 2 : 0) + rank++,
            node,
            other.text());
      }
    }
    if (node.isWhole() && node.isRead()) {
      edits.replace(Slip.CONSTANT, 26, node, "0");
      edits.replace(Slip.CONSTANT, 26, node, "1");
    }
  }

  /** Then the edit of that name gives the same text. */
  private static boolean differInOneName(Node one, Node other) {
    return one.is(Tree.Kind.MEMBER_SELECT)
        && other.is(Tree.Kind.MEMBER_SELECT)
        && (one.first().text().equals(other.first().text())
            || (one.name().equals(other.name()) && one.first().type.equals(other.first().type)));
  }

  private void otherFields(Node node) {
    if (code.declarationOf(node).isPresent()
        || (node.element != null && node.element.getKind() == ElementKind.ENUM_CONSTANT)) {
      for (Element field : code.membersOf(node.first())) {
        String name = field.getSimpleName().toString();
        if (field instanceof VariableElement
            && code.nameOf(field.asType()).equals(node.type)
            && !name.equals(node.name())) {
          edits.add(
              Slip.VARIABLE, 15, node.name() + " -> " + name, List.of(edits.renaming(node, name)));
        }
      }
    }
  }

  private void offByOne(Node node) {
    Node user = node.user();
    boolean endsInNumber = Syntax.strength(node) == Syntax.SUM && node.last().isLiteral();
    if (endsInNumber || (Syntax.strength(node.parent) == Syntax.SUM && user.isNumber())) {
      return;
    }
    // Mending a result where it is printed often cancels a mistake that was made earlier.
    boolean printed = user.prints() && Code.isTerm(node);
    int cost =
        node.name().matches("(next|parse|read).*")
            ? 27
            : printed ? 22 : user.tree instanceof BinaryTree && !user.isComparison() ? 21 : 17;
    String text = Syntax.operand(node, Syntax.SUM);
    for (String step : List.of(" + 1", " - 1")) {
      boolean grows = user.is(Tree.Kind.NEW_ARRAY) && step.contains("+");
      // The arguments of one method, such as two calls of charAt, are often out together.
      String pattern = (user.arguments().contains(node) ? user.name() : text) + step;
      Change change = edits.change(node, Syntax.inPlaceOf(node, text + step, Syntax.SUM));
      edits.add(grows ? Slip.TOO_SMALL : Slip.OFF_BY_ONE, cost, pattern, List.of(change));
    }
  }

  private void types(Node node) {
    if (node.is(Tree.Kind.TYPE_CAST)) {
      edits.reduce(Slip.ROUNDING, 20, node, node.last());
      Node value = node.last().bare();
      if (node.type.equals("int") && !value.type.equals("char")) {
        edits.replace(Slip.OVERFLOW, 16, node.first(), "long");
      }
      if (value.isReal() && node.isWhole()) {
        edits.replace(Slip.ROUNDING, 20, node.last(), "Math.round(" + value.text() + ")");
        edits.replace(Slip.ROUNDING, 21, node.last(), "Math.ceil(" + value.text() + ")");
      }
      if (value.tree instanceof BinaryTree) {
        edits.replace(node.isReal() ? Slip.ROUNDING : Slip.OVERFLOW, 15, node.last(), value.text());
      }
    } else if (node.type.equals("int")
        && node.tree instanceof BinaryTree
        && !node.is(Tree.Kind.REMAINDER)
        && mayBe(node, "long")) {
      widen(
          Slip.OVERFLOW,
          node.is(Tree.Kind.MULTIPLY) || node.is(Tree.Kind.LEFT_SHIFT) ? 17 : 24,
          node,
          "long",
          "L");
    }
    if (node.isWhole() && node.is(Tree.Kind.DIVIDE)) {
      if (mayBe(node, "double")) {
        widen(Slip.ROUNDING, 16, node, "double", ".0");
      }
      Node by = node.last();
      String less =
          by.tree instanceof LiteralTree literal && literal.getValue() instanceof Number value
              ? Long.toString(value.longValue() - 1)
              : by.text() + " - 1";
      if (Code.isPure(by)) {
        upwards(node, less);
      }
    }
    if (node.isWhole() && (node.is(Tree.Kind.DIVIDE) || node.is(Tree.Kind.REMAINDER))) {
      downwards(node);
    }
  }

  /** Whether the value could be of a wider type where it is used, as far as one can tell. */
  private static boolean mayBe(Node node, String type) {
    Node user = node.user();
    if (user.tree instanceof BinaryTree && user.isNumber()) {
      return mayBe(user, type);
    }
    return user.isComparison()
        || user.prints()
        || user.is(Tree.Kind.TYPE_CAST)
        || user.is(Tree.Kind.RETURN)
        || user.tree instanceof CompoundAssignmentTree
        || user.type.equals(Node.STRING)
        || (!user.is(Tree.Kind.ARRAY_ACCESS) && (user.type.equals(type) || user.isReal()))
        || (user.calls("min", "max", "abs") && mayBe(user, type));
  }

  private void widen(Slip slip, int cost, Node node, String type, String suffix) {
    Node left = node.first();
    Node literal = left.is(Tree.Kind.INT_LITERAL) ? left : node.last();
    if (literal.text().matches("\\d+")
        && !(literal.equals(node.last())
            && ((left.tree instanceof BinaryTree && type.equals("long"))
                || node.is(Tree.Kind.LEFT_SHIFT)))) {
      edits.add(slip, cost, type, List.of(edits.change(literal, literal.text() + suffix)));
    } else if (!(left.tree instanceof BinaryTree) || type.equals("double")) {
      edits.add(slip, cost, type, List.of(edits.change(left, "(" + type + ") " + left.text())));
    }
  }

  /** Java's division rounds a negative number up, and its remainder can be negative. */
  private void downwards(Node node) {
    String rest = node.last().bare().text();
    boolean divides = node.is(Tree.Kind.DIVIDE);
    String method = divides ? "Math.floorDiv(" : "Math.floorMod(";
    edits.replace(
        divides ? Slip.ROUNDING : Slip.NEGATIVE_REMAINDER,
        26,
        node,
        method + node.first().bare().text() + ", " + rest + ")");
  }

  /** {@code a / b + 1} is one too many where nothing is left over. */
  private void upwards(Node division, String less) {
    String raised = "(" + Syntax.operand(division.first().bare(), Syntax.SUM) + " + " + less + ")";
    // Halving a sum of two ends is a search's middle, which must often lean the other way.
    boolean middle = less.equals("1") && division.first().bare().is(Tree.Kind.PLUS);
    edits.replace(Slip.ROUNDING, middle ? 14 : 22, division.first(), raised);
    Node user = division.user();
    if (user.is(Tree.Kind.PLUS)
        && user.children.stream().anyMatch(side -> side.text().equals("1"))) {
      edits.replace(Slip.ROUNDING, 22, user, Syntax.with(division, division.first(), raised));
    }
  }
}
