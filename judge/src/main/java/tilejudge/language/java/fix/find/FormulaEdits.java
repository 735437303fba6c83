package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/**
 * A formula that lacks a part, or is another one. The other is a <em>shape</em> of the teacher's
 * solution: an expression of a few tokens, with the student's own values in place of its variables.
 */
final class FormulaEdits {
  private static final int MOST_TOKENS = 11;
  private static final int MOST_SHAPES = 40;
  private static final int LONGEST_TEXT = 30;
  private static final int LONGEST_MENDED = 300;
  private static final int MOST_HOLES = 3;
  private static final int MOST_TERMS = 5;

  private static final Pattern TOKEN = Pattern.compile("[#\\w.]+|[^#\\w.\\s(),]+");

  private final Edits edits;
  private final Code code;
  private final List<String> shapes;

  FormulaEdits(Edits edits, List<String> shapes) {
    this.edits = edits;
    this.code = edits.code;
    this.shapes = shapes;
  }

  /** Each is its type, its strength and its text, in which {@code #0} is the first variable. */
  static List<String> shapesOf(Code code) {
    return code.nodes().stream()
        .filter(
            node ->
                node.isRead()
                    && (node.isNumber() || node.isBoolean() || node.is(Tree.Kind.STRING_LITERAL))
                    && !Code.isTerm(node)
                    && !node.is(Tree.Kind.PARENTHESIZED))
        .filter(
            node -> !node.user().is(Tree.Kind.FOR_LOOP) && !node.text().matches("[01]|true|false"))
        .flatMap(node -> shapeOf(node).stream())
        .distinct()
        .limit(MOST_SHAPES)
        .toList();
  }

  /** The short numbers and texts among them. */
  static List<String> literalsOf(List<String> shapes) {
    return shapes.stream()
        .map(shape -> shape.split(" ", 3)[2])
        .filter(text -> text.length() <= LONGEST_TEXT && text.matches("\\d+|\".*\""))
        .toList();
  }

  private static Optional<String> shapeOf(Node node) {
    List<String> holes = new ArrayList<>();
    List<Change> changes = new ArrayList<>();
    for (Node term : Code.termsIn(node)) {
      if (!holes.contains(term.text())) {
        holes.add(term.text());
      }
      changes.add(new Change(term.file, term.start, term.end, "#" + holes.indexOf(term.text()), 0));
    }
    if (holes.size() > MOST_HOLES || sizeOf(node) > MOST_TOKENS) {
      return Optional.empty();
    }
    String text =
        Change.apply(changes, node.source(), node.start, node.end).replaceAll("\\s+", " ");
    return Optional.of(node.type + " " + Syntax.strength(node) + " " + text)
        .filter(shape -> !shape.contains("//") && !shape.contains("/*"));
  }

  /** In tokens, with a term as one. Too large if it is more than arithmetic. */
  private static int sizeOf(Node node) {
    if (Code.isTerm(node) || node.isLiteral()) {
      return node.isNumber()
              || (node.isLiteral()
                  && node.text().length() <= LONGEST_MENDED
                  && !(node.parent.tree instanceof BinaryTree))
          ? 1
          : MOST_TOKENS + 1;
    }
    boolean math = node.receiver().filter(owner -> owner.text().equals("Math")).isPresent();
    boolean operator =
        node.tree instanceof BinaryTree
            || node.is(Tree.Kind.UNARY_MINUS)
            || node.is(Tree.Kind.PARENTHESIZED)
            || node.is(Tree.Kind.CONDITIONAL_EXPRESSION);
    if (node.is(Tree.Kind.TYPE_CAST)) {
      return 1 + sizeOf(node.last());
    }
    return math || operator
        ? 1
            + (math ? node.arguments() : node.children)
                .stream().mapToInt(FormulaEdits::sizeOf).sum()
        : MOST_TOKENS + 1;
  }

  void at(Node node) {
    if (node.is(Tree.Kind.STRING_LITERAL) || node.is(Tree.Kind.CHAR_LITERAL)) {
      borrowText(node);
    }
    if (!node.isRead()
        || node.is(Tree.Kind.PARENTHESIZED)
        || node.parent.is(Tree.Kind.CASE)
        || !(node.isNumber() || node.isBoolean())
        || (node.user().is(Tree.Kind.NEW_ARRAY) && node.isLiteral())) {
      return;
    }
    boolean whole = !(node.user().tree instanceof BinaryTree) || !node.user().isNumber();
    if (node.isNumber() && !node.isLiteral() && !node.type.equals("char")) {
      extend(node, whole ? 0 : 5);
    }
    if (node.isWhole() && Code.isTerm(node)) {
      edits.replace(Slip.CONSTANT, 32, node, "2");
    }
    if (node.isLiteral() || (Code.isPure(node) && (whole || !Code.isTerm(node)))) {
      shapes.forEach(shape -> borrow(node, shape.split(" ", 3)));
    }
  }

  /** A long text is taken only in place of one that is nearly the same. */
  private void borrowText(Node node) {
    String old = node.text();
    for (String shape : shapes) {
      String text = shape.split(" ", 3)[2];
      if (shape.startsWith(node.type + " " + Syntax.PRIMARY + " " + old.charAt(0))
          && (text.length() <= LONGEST_TEXT || 2 * sharedEnds(old, text) > text.length())
          && !(node.parent.is(Tree.Kind.CASE) && node.source().contains(text))) {
        edits.replace(Slip.TEXT, 30, node, text);
      } else if (old.matches("\"\\d+\"") && text.matches("\\d+")) {
        edits.replace(Slip.CONSTANT, 30, node, '"' + text + '"');
      }
    }
  }

  private static int sharedEnds(String one, String other) {
    int most = Math.min(one.length(), other.length());
    int start = 0;
    int end = 0;
    while (start < most && one.charAt(start) == other.charAt(start)) {
      start++;
    }
    while (start + end < most
        && one.charAt(one.length() - 1 - end) == other.charAt(other.length() - 1 - end)) {
      end++;
    }
    return start + end;
  }

  private void extend(Node node, int more) {
    String text = node.text();
    boolean signed =
        node.is(Tree.Kind.MINUS)
            && !node.user().is(Tree.Kind.ARRAY_ACCESS)
            && !node.user().calls("charAt");
    // Around a plain variable or an index these would more often hide a missing test than mend
    // anything.
    edits.replace(Slip.SIGN, signed ? 30 : 50, node, "Math.abs(" + text + ")");
    edits.replace(
        Slip.SPECIAL_CASE,
        signed || node.user().prints() ? 31 : 50,
        node,
        "Math.max(0, " + text + ")");
    edits.replace(
        Slip.SIGN, 34 + more, node, "-" + Syntax.operand(node, Syntax.PRIMARY), Syntax.SUM);
    String factor = Syntax.operand(node, Syntax.PRODUCT);
    String addend = Syntax.operand(node, Syntax.SUM);
    List.of(" * 2", " / 2")
        .forEach(
            part -> edits.replace(Slip.FORMULA, 35 + more, node, factor + part, Syntax.PRODUCT));
    if (more > 0) {
      return;
    }
    if (node.tree instanceof BinaryTree && Code.isPure(node)) {
      numbersFor(node).forEach(term -> edits.replace(Slip.VARIABLE, 32, node, term));
    }
    List.of(" + 2", " - 2")
        .forEach(part -> edits.replace(Slip.FORMULA, 38, node, addend + part, Syntax.SUM));
    for (Node other : code.nodes()) {
      if ((other.is(Tree.Kind.REMAINDER) || other.is(Tree.Kind.REMAINDER_ASSIGNMENT))
          && node.isWhole()
          && other.last().type.matches("int|" + node.type)
          && (other.last().isLiteral() || Code.isTerm(other.last()))
          && Code.fits(other.last(), code.termsAt(node))) {
        String modulus = other.last().text();
        edits.replace(Slip.FORMULA, 33, node, factor + " % " + modulus, Syntax.PRODUCT);
        if (other.equals(node)) {
          edits.replace(
              Slip.NEGATIVE_REMAINDER, 33, node, "(" + text + " + " + modulus + ") % " + modulus);
        }
      }
    }
    if (node.type.equals("int") && Code.isTerm(node)) {
      code.termsAt(node).stream()
          .filter(array -> array.type().equals("int[]"))
          .limit(3)
          .forEach(
              array -> edits.replace(Slip.VARIABLE, 37, node, array.text() + "[" + text + "]"));
    }
    combine(node);
  }

  /** With another number that is in reach. */
  private void combine(Node node) {
    String text = node.text();
    String factor = Syntax.operand(node, Syntax.PRODUCT);
    String addend = Syntax.operand(node, Syntax.SUM);
    if (node.isWhole() && Code.isTerm(node)) {
      // As its twin in the same statement has it: abs(x - 8) beside abs(y).
      for (Node other :
          node.around(each -> each.tree instanceof StatementTree).orElse(node).all()) {
        if (Syntax.strength(other) == Syntax.SUM
            && other.isWhole()
            && other.last().isLiteral()
            && !other.holds(node)) {
          edits.replace(
              Slip.FORMULA,
              33,
              node,
              addend + " " + Syntax.operator(other) + " " + other.last().text(),
              Syntax.SUM);
        }
      }
    }
    int rank = 0;
    for (String term : numbersFor(node)) {
      int cost = 38 + 2 * rank++;
      List.of(" + ", " - ")
          .forEach(
              sign -> edits.replace(Slip.FORMULA, cost, node, addend + sign + term, Syntax.SUM));
      edits.replace(Slip.FORMULA, cost + 1, node, term + " - " + factor, Syntax.SUM);
      List.of(" * ", " / ", " % ")
          .forEach(
              sign ->
                  edits.replace(
                      Slip.FORMULA, cost + 3, node, factor + sign + term, Syntax.PRODUCT));
      if (!term.equals(text) && !node.user().isComparison()) {
        List.of("min", "max")
            .forEach(
                name ->
                    edits.replace(
                        Slip.FORMULA,
                        cost + 2,
                        node,
                        "Math." + name + "(" + term + ", " + text + ")"));
      }
    }
  }

  private List<String> numbersFor(Node node) {
    return code.termsAt(node).stream()
        .filter(
            term ->
                term.type().equals(node.type)
                    || term.type().equals("int")
                    || (!node.type.equals("int") && term.isWhole())
                    || (node.isBoolean() && term.type().matches("double|float|char")))
        .filter(term -> !term.type().equals("boolean") && !code.isUnsetAt(term, node))
        .map(Code.Term::text)
        .limit(MOST_TERMS)
        .toList();
  }

  private void borrow(Node node, String[] shape) {
    String text = shape[2];
    if (node.isLiteral() && node.isWhole() && text.matches("\"[1-9]\\d{0,8}\"")) {
      edits.replace(Slip.CONSTANT, 30, node, text.replace("\"", ""));
    }
    boolean fitsType =
        node.isBoolean()
            ? shape[0].equals("boolean")
            : shape[0].matches(node.isReal() ? "int|long|double" : "int|long");
    if (!fitsType || (node.isLiteral() && text.contains("#"))) {
      return;
    }
    int strength = Integer.parseInt(shape[1]);
    Set<String> own = Code.termsIn(node).stream().map(Node::text).collect(Collectors.toSet());
    int tokens = (int) TOKEN.matcher(text).results().count();
    fill(
        text,
        numbersFor(node),
        List.of(),
        (filled, used) -> {
          int strangers =
              (int)
                  (used.stream().filter(term -> !own.contains(term)).count()
                      + own.stream().filter(term -> !used.contains(term)).count());
          if (node.isLiteral()) {
            edits.replace(Slip.CONSTANT, 30, node, filled, Syntax.SUM);
          } else if (strangers <= 2 && used.stream().anyMatch(own::contains)) {
            // With nothing of the student's left in it, it would be the solution in place of
            // theirs.
            edits.replace(
                node.isBoolean() ? Slip.COMPARISON : Slip.FORMULA,
                36 + tokens + 4 * strangers,
                node,
                filled,
                strength);
          }
          if (node.isCondition() && !used.isEmpty() && tokens <= 5) {
            edits.replace(
                Slip.MISSING_CONDITION,
                40 + tokens,
                node,
                Syntax.operand(node, Syntax.AND) + " && " + filled,
                Syntax.AND);
            edits.replace(
                Slip.MISSING_CONDITION,
                40 + tokens,
                node,
                Syntax.operand(node, Syntax.OR) + " || " + filled,
                Syntax.OR);
          }
        });
  }

  private static void fill(
      String text, List<String> terms, List<String> used, BiConsumer<String, List<String>> use) {
    String hole = "#" + used.size();
    if (!text.contains(hole) || used.size() == MOST_HOLES) {
      use.accept(text, used);
      return;
    }
    for (String term : terms) {
      if (!used.contains(term)) {
        fill(
            text.replace(hole, term),
            terms,
            Stream.concat(used.stream(), Stream.of(term)).toList(),
            use);
      }
    }
  }
}
