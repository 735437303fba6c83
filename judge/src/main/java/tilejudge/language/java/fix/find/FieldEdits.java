package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilejudge.language.edit.Slip;

/** A field that is not the one that an assignment reaches, or that all objects share. */
final class FieldEdits {
  private static final Pattern STATIC = Pattern.compile("\\bstatic\\s+");

  private final Edits edits;

  FieldEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node node) {
    if (!node.is(Tree.Kind.ASSIGNMENT)) {
      return;
    }
    String value = node.last().text();
    String target = node.first().text();
    if (node.first().is(Tree.Kind.IDENTIFIER)
        && value.matches("(this\\.)?" + Pattern.quote(target))) {
      edits.replace(Slip.HIDDEN_FIELD, 9, node, "this." + target + " = " + target);
    }
    if (node.member().name().equals("<init>")) {
      edits.code.declarationOf(node.first()).filter(Code::isStatic).ifPresent(this::unshare);
    }
  }

  private void unshare(Node field) {
    Matcher word = STATIC.matcher(field.source()).region(field.start, field.end);
    if (word.find()) {
      edits.add(
          Slip.STATIC_FIELD,
          12,
          "static",
          List.of(edits.change(field, word.start(), word.end(), "")));
    }
  }
}
