package tilejudge.language.java.fix.find;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/** A condition that lacks a clause. */
final class ClauseEdits {
  private static final int MOST_TERMS = 6;

  private static final Predicate<String> LIMIT =
      Pattern.compile("[1-9]\\d{0,8}").asMatchPredicate();

  private final Edits edits;
  private final Code code;

  /** The literals of the solution, as they are written. */
  private final List<String> borrowed;

  ClauseEdits(Edits edits, List<String> shapes) {
    this.borrowed = FormulaEdits.literalsOf(shapes);
    this.edits = edits;
    this.code = edits.code;
  }

  static boolean takesAClause(Node node) {
    boolean returned =
        node.isBoolean()
            && node.isRead()
            && !node.isLiteral()
            && (node.parent.is(Tree.Kind.RETURN)
                || node.parent.is(Tree.Kind.VARIABLE)
                || node.parent.prints());
    return (node.isCondition() && !node.isLiteral()) || returned;
  }

  void at(Node node) {
    if (takesAClause(node)) {
      List<Code.Term> terms = code.termsAt(node);

      node.all().stream()
          .filter(each -> each.is(Tree.Kind.ARRAY_ACCESS) || each.calls("charAt", "get"))
          .filter(Code::isPure)
          .forEach(each -> bounds(node, each));
      List<Node> comparisons =
          node.all().stream()
              .filter(each -> each.isComparison() || each.calls("equals", "contains"))
              .filter(Code::isPure)
              .toList();
      comparisons.forEach(each -> mirror(node, each, terms));
      otherOrder(node);
      for (Node term : Code.termsIn(node).stream().filter(Node::isWhole).toList()) {
        edits.join(Slip.SPECIAL_CASE, 32, node, "&&", term.text() + " != 0");
        edits.join(Slip.SPECIAL_CASE, 32, node, "||", term.text() + " == 0");
      }
      new Tests(code, node, terms)
          .forEach(
              (test, cost) -> {
                edits.join(Slip.MISSING_CONDITION, cost + 8, node, "&&", test);
                edits.join(Slip.MISSING_CONDITION, cost + 8, node, "||", test);
              });
    }
  }

  /** {@code a <= b && b <= c} leaves out values that come in the other order. */
  private void otherOrder(Node condition) {
    List<Change> turned =
        condition.all().stream()
            .filter(each -> each.isComparison() && Syntax.operator(each).matches("[<>]=?"))
            .map(
                each ->
                    edits.operator(
                        each,
                        (Syntax.operator(each).startsWith("<") ? ">" : "<")
                            + Syntax.operator(each).substring(1)))
            .toList();
    if (condition.is(Tree.Kind.CONDITIONAL_AND) && turned.size() > 1 && Code.isPure(condition)) {
      String other = Change.apply(turned, condition.source(), condition.start, condition.end);
      edits.replace(
          Slip.MISSING_CONDITION,
          33,
          condition,
          "(" + condition.text() + ") || (" + other + ")",
          Syntax.OR);
    }
  }

  /** The test that an index is in range, before the condition that uses it. */
  private void bounds(Node condition, Node element) {
    Node index = element.last();
    if (Syntax.strength(index) != Syntax.SUM || !index.isWhole()) {
      return;
    }
    String size =
        element
            .receiver()
            .map(owner -> owner.text() + (element.calls("get") ? ".size()" : ".length()"))
            .orElse(element.first().text() + ".length");
    String least =
        index.last().text().equals("1") ? index.first().text() + " > 0" : index.text() + " >= 0";
    String test = index.is(Tree.Kind.MINUS) ? least : index.text() + " < " + size;
    edits.join(Slip.MISSING_CONDITION, 30, condition, "&&", test, true);
  }

  /** The clause beside this one: for the other variable, the other end, or the next value. */
  private void mirror(Node condition, Node clause, List<Code.Term> terms) {
    Map<String, Integer> others = new LinkedHashMap<>();
    List<Node> own = clause.all().stream().filter(Code::isTerm).toList();
    for (Node term : own) {
      terms.stream()
          .filter(other -> other.type().equals(term.type) && !other.text().equals(term.text()))
          .limit(MOST_TERMS)
          .forEach(
              other ->
                  others.putIfAbsent(
                      Syntax.renaming(clause, term.text(), other.text()),
                      condition.text().contains(other.text()) ? 31 : 34));
    }
    if (own.size() == 2
        && own.get(0).type.equals(own.get(1).type)
        && own.get(0).end <= own.get(1).start) {
      List<Change> both =
          List.of(
              edits.change(own.get(0), own.get(1).text()),
              edits.change(own.get(1), own.get(0).text()));
      others.put(Change.apply(both, clause.source(), clause.start, clause.end), 33);
    }
    Node value = clause.last();
    boolean listed =
        clause.is(Tree.Kind.EQUAL_TO)
            || clause.is(Tree.Kind.NOT_EQUAL_TO)
            || clause.calls("equals", "contains");
    if (listed && value.isLiteral()) {
      siblingsOf(value).forEach(other -> others.putIfAbsent(Syntax.with(clause, value, other), 33));
    }
    if (clause.isComparison() && !listed && clause.first().isWhole()) {
      String left = clause.first().text();
      List.of(" < 0", " >= 0", " > 0", " < 1").forEach(end -> others.putIfAbsent(left + end, 30));
      sizesFor(left, condition, terms)
          .forEach(
              (size, cost) ->
                  List.of(" < ", " >= ").forEach(sign -> others.put(left + sign + size, cost)));
      Stream.of(
              code.literalsNear(clause, "int").stream().map(Node::text).filter(LIMIT).limit(4),
              Stream.concat(Stream.of("10"), borrowed.stream()).filter(LIMIT).limit(4),
              terms.stream().filter(Code.Term::isWhole).map(Code.Term::text).limit(MOST_TERMS))
          .flatMap(limits -> limits)
          .filter(limit -> !limit.equals(left))
          .forEach(
              limit ->
                  List.of(" < ", " >= ", " > ", " <= ")
                      .forEach(sign -> others.putIfAbsent(left + sign + limit, 35)));
    }
    others.forEach((other, cost) -> beside(condition, clause, other, cost));
  }

  /** Where an index could end: at a size that an array was made with, or at the array's length. */
  private Map<String, Integer> sizesFor(String index, Node condition, List<Code.Term> terms) {
    Map<String, Integer> sizes = new LinkedHashMap<>();
    for (Node node : code.nodes()) {
      if (sizes.size() >= MOST_TERMS) {
        break;
      } else if (node.parent.tree instanceof NewArrayTree array
          && array.getInitializers() == null
          && Code.isTerm(node)
          && Code.fits(node, terms)) {
        sizes.putIfAbsent(node.text(), 30);
      }
    }
    condition.member().all().stream()
        .filter(node -> node.is(Tree.Kind.ARRAY_ACCESS) && node.last().text().equals(index))
        .map(Node::first)
        .filter(array -> Code.isTerm(array) && Code.fits(array, terms))
        .limit(2)
        .forEach(array -> sizes.putIfAbsent(array.text() + ".length", 33));
    return sizes;
  }

  private List<String> siblingsOf(Node literal) {
    Stream<String> alike = Stream.empty();
    if (((LiteralTree) literal.tree).getValue() instanceof Character letter
        && letter < 128
        && Character.isLetterOrDigit(letter)) {
      alike =
          IntStream.range('0', '{')
              .filter(other -> Character.getType(other) == Character.getType(letter))
              .mapToObj(other -> "'" + (char) other + "'");
    } else if (literal.isWhole()) {
      alike = IntStream.rangeClosed(0, 12).mapToObj(Integer::toString);
    } else if (((LiteralTree) literal.tree).getValue() instanceof String text) {
      alike =
          Stream.concat(
              Stream.of(Code.quote(new StringBuilder(text).reverse().toString(), '"')),
              borrowed.stream().filter(other -> other.startsWith("\"")).limit(MOST_TERMS));
    }
    return Stream.concat(
            code.literalsNear(literal, literal.type).stream().map(Node::text).limit(MOST_TERMS),
            alike)
        .toList();
  }

  private void beside(Node condition, Node clause, String other, int cost) {
    Node chain = clause.user();
    if (condition.text().contains(other)) {
      return;
    } else if (chain.isLogical()) {
      String sign = Syntax.operator(chain);
      boolean last = clause.end == chain.end && !chain.parent.is(chain.tree.getKind());
      edits.add(
          Slip.MISSING_CONDITION,
          last ? cost : cost + 1,
          sign + other,
          List.of(edits.change(clause, clause.text() + " " + sign + " " + other)));
    } else if (clause.equals(condition)) {
      edits.join(Slip.MISSING_CONDITION, cost + 1, condition, "&&", other);
      edits.join(Slip.MISSING_CONDITION, cost + 1, condition, "||", other);
    }
  }
}
