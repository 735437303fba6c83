package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tilejudge.language.edit.Slip;

/** The wrong operator, or operators that bind in the wrong order. */
final class OperatorEdits {
  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
  private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
  private static final List<String> BITWISE = List.of("&", "|", "^", "<<", ">>");
  private static final Set<String> OFTEN_CONFUSED =
      Set.of("+-", "-+", "/%", "%/", "*/", "/*", "&|", "|&", "<<>>", ">><<");

  private final Edits edits;

  OperatorEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node node) {
    if (node.isComparison()) {
      comparison(node);
    } else if (node.isLogical()) {
      logic(node);
    } else if (node.tree instanceof BinaryTree && node.isNumber()) {
      arithmetic(node, "");
      operands(node);
    } else if (node.is(Tree.Kind.PLUS)) {
      concatenation(node);
    } else if (node.assigns()) {
      assignment(node);
    } else if (node.is(Tree.Kind.LOGICAL_COMPLEMENT)) {
      edits.reduce(Slip.NEGATION, 12, node, node.first());
    } else if (node.is(Tree.Kind.UNARY_MINUS)) {
      edits.reduce(Slip.SIGN, 13, node, node.first());
    } else if (node.is(Tree.Kind.PARENTHESIZED) && node.parent.tree instanceof BinaryTree) {
      brackets(node);
    } else if (node.is(Tree.Kind.CONDITIONAL_EXPRESSION)) {
      edits.reduce(Slip.EXTRA_CONDITION, 27, node, node.children.get(1));
      edits.reduce(Slip.EXTRA_CONDITION, 27, node, node.last());
    }
    boolean simple = Syntax.strength(node) == Syntax.PRIMARY && !node.isLiteral();
    if (node.isBoolean()
        && node.isRead()
        && !node.user().is(Tree.Kind.LOGICAL_COMPLEMENT)
        && !node.is(Tree.Kind.PARENTHESIZED)
        && (simple || (node.isLogical() && node.isCondition()))) {
      edits.replace(
          Slip.NEGATION, simple ? 13 : 22, node, "!" + Syntax.operand(node, Syntax.PREFIX));
    }
  }

  private void comparison(Node node) {
    String old = Syntax.operator(node);
    Node left = node.first();
    Node right = node.last();
    boolean numbers = left.isNumber() && right.isNumber();
    for (String sign : numbers ? COMPARISONS : List.of("==", "!=")) {
      if (sign.equals(old)) {
        continue;
      }
      if (sign.charAt(0) == old.charAt(0)) {
        // A loop's bound is seldom wrong along with the tests inside it.
        String pattern =
            (sign.length() == 2 ? "or equal" : "strictly")
                + (node.user().isLoop() ? " in a loop" : "");
        edits.add(Slip.BOUNDARY, 10, pattern, List.of(edits.operator(node, sign)));
      } else {
        boolean opposite =
            sign.length() == old.length()
                && "=!".contains(sign.substring(0, 1)) == "=!".contains(old.substring(0, 1));
        swap(Slip.COMPARISON, opposite ? 13 : 16, node, sign);
      }
    }
    boolean objects =
        Stream.of(left, right)
            .noneMatch(side -> side.isPrimitive() || side.is(Tree.Kind.NULL_LITERAL));
    if (objects && (old.equals("==") || old.equals("!="))) {
      String call = Syntax.operand(left, Syntax.PRIMARY) + ".equals(" + right.text() + ")";
      if (left.type.endsWith("[]")) {
        call = "java.util.Arrays.equals(" + left.text() + ", " + right.text() + ")";
      }
      edits.add(
          Slip.IDENTITY,
          9,
          "equals",
          List.of(edits.change(node, old.equals("==") ? call : "!" + call)));
    }
  }

  private void swap(Slip slip, int cost, Node node, String sign) {
    edits.add(
        slip, cost, Syntax.operator(node) + " -> " + sign, List.of(edits.operator(node, sign)));
  }

  private void logic(Node node) {
    Node left = node.first();
    Node right = node.last();
    swap(Slip.LOGIC, 12, node, node.is(Tree.Kind.CONDITIONAL_AND) ? "||" : "&&");
    // Only the clause goes, so that the others keep their layout.
    edits.add(
        Slip.EXTRA_CONDITION,
        19,
        right.text(),
        List.of(edits.change(node, left.end, right.end, "")));
    if (!left.is(node.tree.getKind())) {
      edits.add(
          Slip.EXTRA_CONDITION,
          19,
          left.text(),
          List.of(edits.change(node, left.start, right.start, "")));
    }
    if (Code.isPure(node) && !right.isLogical()) {
      Node before = left.is(node.tree.getKind()) ? left.last() : left;
      if (before.all().stream()
          .anyMatch(
              each -> each.is(Tree.Kind.ARRAY_ACCESS) || each.is(Tree.Kind.METHOD_INVOCATION))) {
        edits.add(
            Slip.GROUPING,
            22,
            edits.change(before, right.text()),
            edits.change(right, before.text()));
      }
    }
    regroup(node);
  }

  private void arithmetic(Node node, String suffix) {
    String old = Syntax.operator(node).replace("=", "");
    boolean whole = !node.first().isReal() && !node.last().isReal();
    for (String sign : ARITHMETIC.contains(old) || !whole ? ARITHMETIC : BITWISE) {
      if (!sign.equals(old) && !Edits.isNoDivisor(sign, node.last().text())) {
        swap(Slip.OPERATOR, OFTEN_CONFUSED.contains(old + sign) ? 13 : 18, node, sign + suffix);
      }
    }
    if (node.is(Tree.Kind.XOR)) {
      String power = "Math.pow(" + node.first().text() + ", " + node.last().text() + ")";
      edits.replace(Slip.OPERATOR, 20, node, "(" + node.type + ") " + power, Syntax.PREFIX);
    }
  }

  private void operands(Node node) {
    Node left = node.first();
    Node right = node.last();
    if (!node.is(Tree.Kind.PLUS) && !node.is(Tree.Kind.MULTIPLY)) {
      int strength = Syntax.strength(node);
      edits.add(
          Slip.EXCHANGE,
          18,
          edits.change(left, Syntax.operand(right, strength)),
          edits.change(right, Syntax.operand(left, strength + 1)));
    }
    boolean byOne = right.text().equals("1") && Syntax.strength(node) == Syntax.SUM;
    edits.reduce(byOne ? Slip.OFF_BY_ONE : Slip.FORMULA, byOne ? 9 : 21, node, left);
    edits.reduce(Slip.FORMULA, 22, node, right);
    if (node.is(Tree.Kind.MULTIPLY) && left.is(Tree.Kind.DIVIDE)) {
      String reordered = left.first().text() + " * " + right.text() + " / " + left.last().text();
      edits.replace(Slip.ROUNDING, 20, node, reordered);
    } else if (node.is(Tree.Kind.DIVIDE) && left.is(Tree.Kind.MULTIPLY)) {
      String reordered = left.first().text() + " / " + right.text() + " * " + left.last().text();
      edits.replace(Slip.GROUPING, 24, node, reordered);
    }
    regroup(node);
  }

  /** {@code a + b * c} as {@code (a + b) * c}, and {@code a * b + c} as {@code a * (b + c)}. */
  private void regroup(Node node) {
    Node left = node.first();
    Node right = node.last();
    String source = node.source();
    if (right.tree instanceof BinaryTree
        && right.isBoolean() == node.isBoolean()
        && right.isLogical() == node.isLogical()) {
      int end = right.first().end;
      edits.replace(
          Slip.GROUPING,
          20,
          node,
          "(" + source.substring(node.start, end) + ")" + source.substring(end, node.end));
    }
    boolean associates =
        left.is(node.tree.getKind())
            && (node.isLogical() || node.is(Tree.Kind.PLUS) || node.is(Tree.Kind.MULTIPLY));
    if (left.tree instanceof BinaryTree && left.isLogical() == node.isLogical() && !associates) {
      int start = left.last().start;
      edits.replace(
          Slip.GROUPING,
          20,
          node,
          source.substring(node.start, start) + "(" + source.substring(start, node.end) + ")");
    }
  }

  private void brackets(Node node) {
    if (node.first().tree instanceof BinaryTree
        && node.first().isBoolean() == node.parent.isBoolean()) {
      edits.replace(Slip.GROUPING, 22, node, node.first().text());
    }
  }

  private void concatenation(Node node) {
    if (node.first().is(Tree.Kind.PLUS)
        && node.first().last().isNumber()
        && node.last().isNumber()) {
      int start = node.first().last().start;
      edits.add(
          Slip.GROUPING,
          18,
          edits.change(
              node, start, node.end, "(" + node.source().substring(start, node.end) + ")"));
    }
    edits.add(
        Slip.EXCHANGE,
        22,
        edits.change(node.first(), Syntax.operand(node.last(), Syntax.SUM)),
        edits.change(node.last(), node.first().text()));
    if (!node.parent.is(Tree.Kind.PLUS) && node.user().prints()) {
      node.all().stream()
          .filter(part -> part.parent.is(Tree.Kind.PLUS) && part.parent.type.equals(Node.STRING))
          .filter(
              part -> !part.isLiteral() && !part.is(Tree.Kind.PLUS) && !node.user().calls("printf"))
          .forEach(part -> edits.replace(Slip.EXTRA_OUTPUT, 16, node, part.bare().text()));
    }
  }

  private void increment(Node node, Node target) {
    String sign = node.text().startsWith("++") || node.text().endsWith("++") ? "++" : "--";
    String other = sign.equals("++") ? "--" : "++";
    boolean prefix = node.start < target.start;
    edits.replace(Slip.OPERATOR, 14, node, prefix ? other + target.text() : target.text() + other);
    if (node.parent.is(Tree.Kind.ASSIGNMENT) && node.parent.first().text().equals(target.text())) {
      edits.reduce(Slip.OPERATOR, 10, node.parent, node);
    } else if (node.isRead()) {
      edits.reduce(Slip.OFF_BY_ONE, 12, node, target);
      edits.replace(
          Slip.OFF_BY_ONE, 13, node, prefix ? target.text() + sign : sign + target.text());
      edits.replace(
          Slip.OPERATOR, 18, node, target.text() + " " + sign.charAt(0) + " 1", Syntax.SUM);
    } else {
      edits.replace(Slip.CONSTANT, 24, node, target.text() + " " + sign.charAt(0) + "= 2");
    }
  }

  private void assignment(Node node) {
    Node target = node.first();
    Node value = node.last();
    if (!value.equals(target)
        && Code.isTerm(value)
        && value.type.equals(target.type)
        && !value.is(Tree.Kind.METHOD_INVOCATION)
        && !value.name().equals("length")
        && edits.code.declarationOf(value).stream().allMatch(edits.code::isAssignable)) {
      edits.add(
          Slip.EXCHANGE,
          22,
          edits.change(target, value.text()),
          edits.change(value, target.text()));
    }
    if (node.tree instanceof UnaryTree) {
      increment(node, target);
    } else if (node.isCondition()) {
      swap(Slip.OPERATOR, 10, node, "==");
    } else if (node.is(Tree.Kind.ASSIGNMENT)
        && node.source().startsWith("=" + value.text(), value.start - 1)
        && value.text().matches("[+-]\\s.*")) {
      // The two signs of += have changed places.
      String signs = value.text().charAt(0) + "=";
      edits.add(Slip.OPERATOR, 10, edits.change(node, value.start - 1, value.start + 1, signs));
    } else if (node.is(Tree.Kind.ASSIGNMENT)) {
      if (edits
          .code
          .declarationOf(target)
          .filter(each -> !edits.code.isAssignable(each))
          .isEmpty()) {
        List<String> signs =
            node.isNumber()
                ? List.of("+=", "-=", "*=")
                : node.isBoolean()
                    ? List.of("|=", "&=")
                    : node.type.equals(Node.STRING) ? List.of("+=") : List.of();
        signs.forEach(sign -> swap(Slip.OPERATOR, sign.equals("+=") ? 16 : 22, node, sign));
      }
    } else if (node.type.equals(node.last().type) || node.isNumber()) {
      if (node.type.equals(node.last().type) || node.isReal() || node.type.equals("long")) {
        swap(Slip.OPERATOR, 16, node, "=");
      }
      if (node.isNumber()) {
        arithmetic(node, "=");
      } else if (node.type.equals(Node.STRING)) {
        edits.replace(
            Slip.EXCHANGE,
            24,
            node,
            target.text() + " = " + node.last().text() + " + " + target.text());
      }
    }
  }
}
