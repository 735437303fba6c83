package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.EnumSet;
import java.util.stream.Stream;
import tilejudge.language.edit.Slip;

/** A count or a sum that takes in an element that is zero, such as a puzzle's blank. */
final class ZeroEdits {
  /** Before the edits that would only switch such a count off, or make up for it. */
  private static final int COST = 9;

  private final Edits edits;

  ZeroEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node statement) {
    Node loop = statement.loop().orElse(null);
    if (loop == null || !counts(statement)) {
      return;
    }
    Node alone = statement.parent.statements().size() == 1 ? statement.parent : statement;
    Node test =
        alone.parent.is(Tree.Kind.IF) && alone.parent.children.size() == 2
            ? alone.parent.first().bare()
            : null;
    Stream.concat(Stream.ofNullable(test), Stream.of(statement))
        .flatMap(part -> elementsIn(part, loop))
        .forEach(
            element -> {
              String clause = element.text() + (element.type.equals("char") ? " != '0'" : " != 0");
              if (test == null) {
                edits.replace(
                    Slip.ZERO_COUNTED, COST, statement, "if (" + clause + ") " + statement.text());
              } else {
                edits.join(Slip.ZERO_COUNTED, COST, test, "&&", clause, false);
              }
            });
  }

  private static boolean counts(Node statement) {
    return statement.is(Tree.Kind.EXPRESSION_STATEMENT)
        && !Sites.isInHeader(statement)
        && statement.first().isWhole()
        && EnumSet.of(
                Tree.Kind.PLUS_ASSIGNMENT, Tree.Kind.POSTFIX_INCREMENT, Tree.Kind.PREFIX_INCREMENT)
            .contains(statement.first().tree.getKind());
  }

  /** The values that it takes from a sequence, by itself or through the loop's own variables. */
  private Stream<Node> elementsIn(Node part, Node loop) {
    return part.all().stream()
        .filter(node -> Code.isTerm(node) && node.isRead())
        .flatMap(term -> elementsBehind(term, loop))
        .filter(element -> element.isWhole() || element.type.equals("char"));
  }

  private Stream<Node> elementsBehind(Node term, Node loop) {
    Node variable = edits.code.declarationOf(term).filter(loop::holds).orElse(null);
    return variable == null || variable.parent.is(Tree.Kind.FOR_LOOP)
        ? Stream.of(term).filter(ZeroEdits::isElement)
        : Stream.concat(Stream.of(term), variable.all().stream().filter(ZeroEdits::isElement));
  }

  private static boolean isElement(Node node) {
    return Code.isTerm(node) && (node.is(Tree.Kind.ARRAY_ACCESS) || node.calls("charAt", "get"));
  }
}
