package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.List;
import tilejudge.language.edit.Slip;

/** An exchange of two values that loses one, or that is never taken back. */
final class SwapEdits {
  private static final int MOST_GAPS = 8;

  private final Edits edits;

  SwapEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node block) {
    List<Node> statements = block.statements();
    for (int i = 0; i + 1 < statements.size(); i++) {
      Node one = statements.get(i);
      Node next = statements.get(i + 1);
      if (isStore(one) && isStore(next) && valueOf(one).equals(placeOf(next))) {
        if (valueOf(next).equals(placeOf(one))) {
          keepFirst(one, next);
        } else if (block.loop().isPresent()) {
          takeBack(block, one, next);
        }
      }
    }
  }

  /** Of {@code a = b; b = a;}. */
  private void keepFirst(Node one, Node next) {
    String name = edits.code.freeName(one, "temp");
    String type = one.first().type.matches("[\\w\\[\\]]+") ? one.first().type : "var";
    String between = Syntax.breakBefore(one.source(), next.start);
    String exchange =
        String.join(
            between,
            type + " " + name + " = " + placeOf(one) + ";",
            one.text(),
            placeOf(next) + " = " + name + ";");
    edits.add(Slip.LOST_VALUE, 10, edits.change(one, one.start, next.end, exchange));
  }

  /** Of {@code a = b; b = c;}, where {@code c} is what {@code a} held. */
  private void takeBack(Node block, Node one, Node next) {
    Gap.in(block).stream()
        .filter(gap -> gap.previous() != null && gap.previous().start > next.start)
        .limit(MOST_GAPS)
        .forEach(
            gap -> {
              String back = placeOf(next) + " = " + placeOf(one) + ";";
              String rest = placeOf(one) + " = " + valueOf(next) + ";";
              String between = Syntax.breakBefore(block.source(), next.start);
              edits.add(
                  Slip.NOT_UNDONE,
                  gap.next() == null ? 15 : 17,
                  edits.insertion(gap, back + between + rest));
            });
  }

  private static boolean isStore(Node statement) {
    return statement.is(Tree.Kind.EXPRESSION_STATEMENT)
        && statement.first().is(Tree.Kind.ASSIGNMENT)
        && statement.first().children.stream().allMatch(Code::isPure);
  }

  private static String placeOf(Node store) {
    return store.first().first().text();
  }

  private static String valueOf(Node store) {
    return store.first().last().text();
  }
}
