package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import tilejudge.language.edit.Slip;

/** An exchange of two values that loses one, or a move that is never taken back. */
final class SwapEdits {
  private static final int MOST_GAPS = 8;

  private final Edits edits;

  SwapEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node block) {
    List<Node> statements = block.statements();
    int lastRecursion =
        statements.stream().filter(this::recurses).mapToInt(each -> each.start).max().orElse(0);
    for (int i = 0; i + 1 < statements.size(); i++) {
      Node one = statements.get(i);
      Node next = statements.get(i + 1);
      if (isStore(one) && isStore(next) && valueOf(one).equals(placeOf(next))) {
        if (Code.termsIn(next.first().last()).stream()
            .anyMatch(term -> term.text().equals(placeOf(one)))) {
          keepFirst(one, next);
        } else if (block.loop().isPresent()) {
          String between = Syntax.breakBefore(block.source(), next.start);
          String back = placeOf(next) + " = " + placeOf(one) + ";";
          takeBack(next, back + between + placeOf(one) + " = " + valueOf(next) + ";");
        }
      } else if (one.is(Tree.Kind.EXPRESSION_STATEMENT) && one.start < lastRecursion) {
        removalFor(one.first()).ifPresent(removal -> takeBack(one, removal));
      }
    }
  }

  /** Of {@code a = b; b = a;}, where the second may be a formula. */
  private void keepFirst(Node one, Node next) {
    String name = edits.code.freeName(one, "temp");
    String type = one.first().type.matches("[\\w\\[\\]]+") ? one.first().type : "var";
    String between = Syntax.breakBefore(one.source(), next.start);
    String exchange =
        String.join(
            between,
            type + " " + name + " = " + placeOf(one) + ";",
            one.text(),
            placeOf(next) + " = " + Syntax.renaming(next.first().last(), placeOf(one), name) + ";");
    edits.add(Slip.LOST_VALUE, 10, edits.change(one, one.start, next.end, exchange));
  }

  private boolean recurses(Node statement) {
    return statement.all().stream().anyMatch(edits.code::isRecursion);
  }

  /** What takes away again the one thing that a call adds. */
  private static Optional<String> removalFor(Node call) {
    if (call.receiver().isEmpty() || call.arguments().size() != 1) {
      return Optional.empty();
    }
    Node all = call.receiver().get();
    String removal =
        switch (call.name()) {
          case "push" -> "%s.pop();";
          case "addLast" -> "%s.removeLast();";
          case "append" -> "%1$s.deleteCharAt(%1$s.length() - 1);";
          case "add" ->
              all.type.contains("Set<") ? "%s.remove(%s);" : "%1$s.remove(%1$s.size() - 1);";
          default -> null;
        };
    return Optional.ofNullable(removal)
        .map(form -> form.formatted(all.text(), call.arguments().get(0).text()));
  }

  /** At each later place in the move's block, the likeliest of which is its end. */
  private void takeBack(Node move, String statements) {
    Gap.in(move.parent).stream()
        .filter(gap -> gap.previous() != null && gap.previous().start > move.start)
        .limit(MOST_GAPS)
        .forEach(
            gap ->
                edits.add(
                    Slip.NOT_UNDONE,
                    gap.next() == null ? 15 : 17,
                    edits.insertion(gap, statements)));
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
