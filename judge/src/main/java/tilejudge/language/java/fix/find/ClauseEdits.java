package tilejudge.language.java.fix.find;

import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

  void at(Node node) {
    boolean returned =
        node.isBoolean()
            && node.isRead()
            && !node.isLiteral()
            && (node.parent.is(Tree.Kind.RETURN)
                || node.parent.is(Tree.Kind.VARIABLE)
                || node.parent.prints());
    if ((node.isCondition() && !node.isLiteral()) || returned) {
      List<Code.Term> terms = code.termsAt(node);
      rowWrap(node, terms);
      node.all().stream()
          .filter(each -> each.is(Tree.Kind.ARRAY_ACCESS) || each.calls("charAt", "get"))
          .filter(Code::isPure)
          .forEach(each -> bounds(node, each));
      List<Node> comparisons =
          node.all().stream()
              .filter(each -> each.isComparison() || each.calls("equals"))
              .filter(Code::isPure)
              .toList();
      comparisons.forEach(each -> mirror(node, each, terms));
      for (Node term : Code.termsIn(node).stream().filter(Node::isWhole).toList()) {
        join(Slip.SPECIAL_CASE, 32, node, "&&", term.text() + " != 0");
        join(Slip.SPECIAL_CASE, 32, node, "||", term.text() + " == 0");
      }
      new Tests(code, node, terms)
          .forEach(
              (test, cost) -> {
                join(Slip.MISSING_CONDITION, cost + 8, node, "&&", test);
                join(Slip.MISSING_CONDITION, cost + 8, node, "||", test);
              });
    } else if (node.is(Tree.Kind.VARIABLE)
        && node.initializer().filter(value -> value.is(Tree.Kind.REMAINDER)).isPresent()) {
      wrapAround(node);
    }
  }

  /** A test that guards an index goes first. */
  private void join(Slip slip, int cost, Node condition, String sign, String clause) {
    int strength = sign.equals("&&") ? Syntax.AND : Syntax.OR;
    String old = Syntax.operand(condition, strength);
    if (!old.contains(clause)) {
      boolean first =
          slip != Slip.ROW_WRAP
              && !clause.contains("[")
              && condition.all().stream()
                  .anyMatch(
                      each ->
                          each.is(Tree.Kind.ARRAY_ACCESS) || each.is(Tree.Kind.METHOD_INVOCATION));
      String text = first ? clause + " " + sign + " " + old : old + " " + sign + " " + clause;
      edits.add(
          slip,
          cost,
          sign + clause,
          List.of(edits.change(condition, Syntax.inPlaceOf(condition, text, strength))));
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
    edits.replace(
        Slip.MISSING_CONDITION,
        30,
        condition,
        test + " && " + Syntax.operand(condition, Syntax.AND),
        Syntax.AND);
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
            || clause.calls("equals");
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
      join(Slip.MISSING_CONDITION, cost + 1, condition, "&&", other);
      join(Slip.MISSING_CONDITION, cost + 1, condition, "||", other);
    }
  }

  /** A position in a grid that is kept as one row, whose bounds are tested but not its column. */
  private void rowWrap(Node condition, List<Code.Term> terms) {
    for (Node comparison : condition.all()) {
      if (!comparison.isComparison()
          || !comparison.first().type.equals("int")
          || !Code.isPure(comparison)) {
        continue;
      }
      Node position =
          (comparison.first().isLiteral() ? comparison.last() : comparison.first()).bare();
      String to = Syntax.operand(position, Syntax.PRODUCT);
      for (String width : widths(condition, terms)) {
        for (String from : originsOf(position, terms)) {
          String column = to + " % " + width + " ~ " + from + " % " + width;
          wrapClause(condition, 31, to + " / " + width + " ~ " + from + " / " + width, column);
          wrapClause(
              condition,
              33,
              "(" + position.text() + " - 1) / " + width + " ~ (" + from + " - 1) / " + width,
              column);
        }
        Node base = Syntax.strength(position) == Syntax.SUM ? position.first() : position;
        String last =
            width.matches("\\d+") ? Long.toString(Long.parseLong(width) - 1) : width + " - 1";
        for (String edge : List.of("0", last, "1")) {
          String column = Syntax.operand(base, Syntax.PRODUCT) + " % " + width;
          join(Slip.ROW_WRAP, 35, condition, "&&", column + " != " + edge);
          join(Slip.ROW_WRAP, 36, condition, "||", column + " == " + edge);
        }
      }
    }
  }

  private void wrapClause(Node condition, int cost, String row, String column) {
    join(
        Slip.ROW_WRAP,
        cost,
        condition,
        "||",
        ("(" + row + " && " + column + ")").replace(" ~ ", " != "));
    join(
        Slip.ROW_WRAP,
        cost,
        condition,
        "&&",
        ("(" + row + " || " + column + ")").replace(" ~ ", " == "));
  }

  /** Numbers that are added to a position, divide it, or are a factor of the grid's size. */
  private Set<String> widths(Node place, List<Code.Term> terms) {
    Set<String> widths = new LinkedHashSet<>();
    for (Node node : code.nodes()) {
      Node user = node.user();
      boolean steps =
          user.is(Tree.Kind.UNARY_MINUS)
              || user.is(Tree.Kind.NEW_ARRAY)
              || user.is(Tree.Kind.MINUS)
              || user.is(Tree.Kind.REMAINDER)
              || user.is(Tree.Kind.MULTIPLY);
      String text = node.text().replaceFirst("^-", "");
      if (node.is(Tree.Kind.INT_LITERAL)
          ? text.matches("[2-9]|[1-9]\\d")
              && steps
              && (!user.is(Tree.Kind.NEW_ARRAY) || node.text().startsWith("-"))
          : steps
              && node.type.equals("int")
              && node.is(Tree.Kind.IDENTIFIER)
              && isFixed(node, place)
              && Code.fits(node, terms)) {
        widths.add(text);
      }
    }
    return widths.stream().limit(4).collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private boolean isFixed(Node name, Node place) {
    return code.declarationOf(name)
        .filter(
            variable ->
                variable.loop().isEmpty()
                    && !variable.parent.is(Tree.Kind.LAMBDA_EXPRESSION)
                    && place
                        .loop()
                        .filter(
                            loop ->
                                code.usesOf(variable).stream()
                                    .anyMatch(use -> use.isTarget() && loop.holds(use)))
                        .isEmpty())
        .isPresent();
  }

  /** The values that a position may have been reached from: those in its formula, or beside it. */
  private Set<String> originsOf(Node position, List<Code.Term> terms) {
    List<Node> formulas = new ArrayList<>(List.of(position));
    code.declarationOf(position)
        .ifPresent(
            variable -> {
              formulas.add(variable);
              if (variable.parent.is(Tree.Kind.ENHANCED_FOR_LOOP)) {
                formulas.add(variable.parent.children.get(1));
                code.declarationOf(variable.parent.children.get(1)).ifPresent(formulas::add);
              }
            });
    boolean parameter =
        code.declarationOf(position)
            .filter(variable -> variable.parent.is(Tree.Kind.METHOD))
            .isPresent();
    Set<String> mentioned =
        formulas.stream()
            .flatMap(formula -> formula.all().stream())
            .map(Node::text)
            .collect(Collectors.toSet());
    return terms.stream()
        .filter(term -> term.type().equals("int") && !term.text().equals(position.text()))
        .map(Code.Term::text)
        .filter(text -> parameter || mentioned.contains(text))
        .limit(3)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** {@code x = (a + n) % n} keeps a step inside the grid, where it should not be taken at all. */
  private void wrapAround(Node variable) {
    Node size = variable.last().last();
    Node sum = variable.last().first().bare();
    Node step = sum.is(Tree.Kind.PLUS) && sum.last().text().equals(size.text()) ? sum.first() : sum;
    String test =
        "if ("
            + variable.name()
            + " < 0 || "
            + variable.name()
            + " >= "
            + size.text()
            + ") continue;";
    Gap.in(variable.parent).stream()
        .filter(gap -> gap.offset() >= variable.end && variable.loop().isPresent())
        .findFirst()
        .ifPresent(
            gap ->
                edits.add(
                    Slip.WRAP_AROUND,
                    32,
                    "unwrapped",
                    List.of(
                        edits.change(variable.last(), step.text()), edits.insertion(gap, test))));
  }
}
