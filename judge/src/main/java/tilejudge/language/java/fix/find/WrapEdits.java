package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tilejudge.language.edit.Slip;

/** A step that leaves a grid at one side, and comes in at the other. */
final class WrapEdits {
  private final Edits edits;
  private final Code code;

  WrapEdits(Edits edits) {
    this.edits = edits;
    code = edits.code;
  }

  void at(Node node) {
    if (ClauseEdits.takesAClause(node)) {
      rowWrap(node, code.termsAt(node));
    } else if (node.is(Tree.Kind.VARIABLE)
        && node.initializer().filter(value -> value.is(Tree.Kind.REMAINDER)).isPresent()) {
      wrapAround(node);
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
        for (String from : originsOf(position, width, terms)) {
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
          edits.join(Slip.ROW_WRAP, 35, condition, "&&", column + " != " + edge, false);
          edits.join(Slip.ROW_WRAP, 36, condition, "||", column + " == " + edge, false);
        }
      }
    }
  }

  private void wrapClause(Node condition, int cost, String row, String column) {
    edits.join(
        Slip.ROW_WRAP,
        cost,
        condition,
        "||",
        ("(" + row + " && " + column + ")").replace(" ~ ", " != "),
        false);
    edits.join(
        Slip.ROW_WRAP,
        cost,
        condition,
        "&&",
        ("(" + row + " || " + column + ")").replace(" ~ ", " == "),
        false);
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
  private Set<String> originsOf(Node position, String width, List<Code.Term> terms) {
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
            .filter(part -> !isFromTable(part))
            .map(Node::text)
            .collect(Collectors.toSet());
    return terms.stream()
        .filter(term -> term.type().equals("int") && !term.text().equals(position.text()))
        .map(Code.Term::text)
        .filter(text -> !text.equals(width) && (parameter || mentioned.contains(text)))
        .limit(3)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Such a value is the step, and not where it starts. */
  private boolean isFromTable(Node value) {
    return value.is(Tree.Kind.ARRAY_ACCESS)
        && code.declarationOf(value.first())
            .flatMap(Node::initializer)
            .filter(Node::isTable)
            .isPresent();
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
