package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.List;
import tilejudge.language.edit.Slip;

/** The wrong thing printed, or the right one in the wrong form or on the wrong stream. */
final class OutputEdits {
  private static final int MOST_TERMS = 6;
  private static final List<Integer> DECIMALS = List.of(10, 0, 1, 2, 3, 4, 6);

  private final Edits edits;

  OutputEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node node) {
    if (node.is(Tree.Kind.MEMBER_SELECT) && node.text().equals("System.err")) {
      edits.add(Slip.MISSING_OUTPUT, 12, edits.renaming(node, "out"));
    } else if (node.calls("printf", "format") && node.arguments().size() > 1) {
      node.arguments().get(0).all().stream()
          .filter(part -> part.is(Tree.Kind.STRING_LITERAL))
          .forEach(this::format);
    } else if (node.calls("print", "println") && node.arguments().size() <= 1) {
      printing(node);
    }
    Node user = node.user();
    if (node.isRead()
        && !node.is(Tree.Kind.PARENTHESIZED)
        && !node.isLiteral()
        && (user.calls("print", "println")
            || (user.is(Tree.Kind.PLUS) && user.type.equals(Node.STRING)))) {
      printed(node);
    }
  }

  private void format(Node literal) {
    String old = literal.text();
    for (int digits : DECIMALS) {
      edits.replace(
          Slip.NUMBER_FORMAT, 18, literal, old.replaceAll("%[.\\d]*[efg]", "%." + digits + "f"));
    }
    edits.replace(Slip.NUMBER_FORMAT, 16, literal, old.replaceAll("%([1-9])([dxX])", "%0$1$2"));
    edits.replace(Slip.NUMBER_FORMAT, 18, literal, old.replace("%x", "%X").replace("2x", "2X"));
    for (String width : List.of("", "02", "03", "04")) {
      edits.replace(
          Slip.NUMBER_FORMAT, 20, literal, old.replaceAll("%\\d*([dxX])", "%" + width + "$1"));
    }
  }

  /** Anything can be printed, so the value that was meant may be of another type. */
  private void printing(Node call) {
    Node value = call.arguments().isEmpty() ? null : call.arguments().get(0);
    if (value != null && call.calls("print")) {
      edits.replace(Slip.MISSING_OUTPUT, 21, value, Syntax.operand(value, Syntax.SUM) + " + \" \"");
    }
    List<Code.Term> terms =
        edits.code.termsAt(call).stream().filter(Code.Term::isPrintable).toList();
    for (int i = 0; i < terms.size(); i++) {
      String text = terms.get(i).text();
      if (value != null && value.text().equals('"' + text + '"')) {
        edits.replace(Slip.VARIABLE, 12, value, text);
      } else if (i < MOST_TERMS && value == null) {
        edits.add(
            Slip.MISSING_OUTPUT,
            20 + i,
            edits.change(call, call.end - 2, call.end, "(" + text + ")"));
      } else if (i < MOST_TERMS && value != null && (value.isLiteral() || Code.isTerm(value))) {
        edits.replace(Slip.VARIABLE, 24 + i, value, text);
      }
    }
    if (value != null && value.is(Tree.Kind.STRING_LITERAL)) {
      unquote(value, terms);
    }
  }

  /** {@code "x y"} where {@code x + " " + y} was meant. */
  private void unquote(Node literal, List<Code.Term> terms) {
    List<String> words = List.of(literal.text().replace("\"", "").split(" ", -1));
    if (terms.stream().map(Code.Term::text).toList().containsAll(words)) {
      edits.replace(Slip.VARIABLE, 14, literal, String.join(" + \" \" + ", words));
    }
  }

  private void printed(Node node) {
    String text = Syntax.operand(node, Syntax.PREFIX);
    if (node.calls("intValue", "longValue")) {
      node.receiver().ifPresent(whole -> edits.reduce(Slip.OVERFLOW, 16, node, whole));
    }
    if (node.isReal()) {
      edits.replace(Slip.NUMBER_FORMAT, 15, node, "(long) " + text);
      edits.replace(Slip.NUMBER_FORMAT, 17, node, "Math.round(" + node.text() + ")");
      edits.replace(Slip.NUMBER_FORMAT, 22, node, "(long) Math.ceil(" + node.text() + ")");
      DECIMALS.forEach(digits -> formatted(digits == 10 ? 22 : 24, node, "%." + digits + "f"));
    } else if (node.type.equals("char")) {
      edits.replace(Slip.NUMBER_FORMAT, 22, node, "(int) " + text);
    } else if (node.isWhole()) {
      List.of("%02d", "%03d", "%04d").forEach(format -> formatted(24, node, format));
      if (node.type.equals("int")) {
        edits.replace(Slip.NUMBER_FORMAT, 22, node, "(char) " + text);
      }
      if (node.is(Tree.Kind.PLUS) && node.last().type.equals("char")) {
        edits.replace(Slip.TEXT, 12, node, "\"\" + " + node.text());
      }
    } else if (node.type.endsWith("[]")) {
      edits.replace(Slip.TEXT, 10, node, Syntax.ofArrays("toString", node.type, node, node.text()));
    } else if (node.type.equals(Node.STRING) && node.user().prints()) {
      String whole = Syntax.operand(node, Syntax.PRIMARY);
      edits.replace(Slip.TEXT, 26, node, whole + ".toUpperCase()");
      edits.replace(Slip.TEXT, 26, node, whole + ".toLowerCase()");
    }
  }

  private void formatted(int cost, Node node, String format) {
    edits.replace(
        Slip.NUMBER_FORMAT, cost, node, "String.format(\"" + format + "\", " + node.text() + ")");
  }
}
