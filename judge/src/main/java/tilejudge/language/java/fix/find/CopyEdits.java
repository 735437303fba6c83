package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import tilejudge.language.edit.Slip;

/** An array or a collection that is shared where it should have been copied. */
final class CopyEdits {
  private static final int COST = 15;

  /** For a type in java.util whose name ends so, the class that a copy would have. */
  private static final Map<String, String> COPIES =
      Map.of("List", "ArrayList", "Set", "HashSet", "Map", "HashMap");

  private final Edits edits;

  CopyEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node node) {
    Node user = node.user();
    boolean kept =
        user.is(Tree.Kind.VARIABLE)
            || user.is(Tree.Kind.ASSIGNMENT)
            || (user.is(Tree.Kind.NEW_CLASS) && edits.code.declarationOf(user).isPresent())
            || user.calls("add", "offer", "push", "put");
    if (node.isRead() && Code.isTerm(node) && kept) {
      copiesOf(node).forEach(copy -> edits.replace(Slip.SHARED, COST, node, copy));
    } else if (node.calls("clone", "copyOf") && node.type.endsWith("[][]")) {
      // Its rows are still shared.
      Node grid = node.calls("clone") ? node.receiver().orElse(node) : node.arguments().get(0);
      edits.replace(Slip.SHARED, COST, node, withOwnRows(grid));
    }
  }

  private static List<String> copiesOf(Node value) {
    String text = value.text();
    if (value.type.endsWith("[]")) {
      return List.of(value.type.endsWith("[][]") ? withOwnRows(value) : text + ".clone()");
    } else if (value.type.equals("java.lang.StringBuilder")) {
      return List.of("new StringBuilder(" + text + ")");
    }
    return COPIES.entrySet().stream()
        .filter(
            each ->
                value.type.matches(
                    "java.util.(%s|%s)<.*".formatted(each.getKey(), each.getValue())))
        .map(each -> "new " + Syntax.qualified(each.getValue(), value) + "<>(" + text + ")")
        .toList();
  }

  private static String withOwnRows(Node grid) {
    String row = grid.type.replaceFirst("\\[]$", "").replace("java.lang.", "");
    return "%s.stream(%s).map(%s::clone).toArray(%s[]::new)"
        .formatted(Syntax.qualified("Arrays", grid), grid.text(), row, row);
  }
}
