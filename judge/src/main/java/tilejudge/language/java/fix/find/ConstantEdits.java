package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tilejudge.language.edit.Slip;

/** The wrong constant. Text that is printed is mended elsewhere, from the right answers. */
final class ConstantEdits {
  private static final int MOST_BORROWED = 5;

  private static final List<String> LOOK_ALIKES = List.of("0Oo", "1lI", "x\u00d7");

  private static final Map<String, String> BOXES =
      Map.of("int", "Integer", "long", "Long", "double", "Double", "float", "Float");

  private final Edits edits;

  ConstantEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node node) {
    if (node.tree instanceof NewArrayTree array && array.getInitializers() != null) {
      table(node, node.children(array.getInitializers()));
    } else if (node.is(Tree.Kind.MEMBER_SELECT) && node.name().matches("M(AX|IN)_VALUE")) {
      edits.add(
          Slip.CONSTANT,
          13,
          edits.renaming(node, node.name().equals("MAX_VALUE") ? "MIN_VALUE" : "MAX_VALUE"));
      edits.replace(Slip.CONSTANT, 20, node, "0");
      if (!node.isWhole() && node.name().equals("MIN_VALUE")) {
        edits.add(Slip.CONSTANT, 11, edits.renaming(node, "NEGATIVE_INFINITY"));
      }
      if (node.isWhole()) {
        edits.replace(Slip.OVERFLOW, 24, node, node.text() + " / 2", Syntax.PRODUCT);
      }
      if (node.type.equals("int") && node.user().type.equals("long")) {
        edits.replace(Slip.TOO_SMALL, 13, node, "Long." + node.name());
      }
    } else if (node.is(Tree.Kind.NULL_LITERAL) && standsFor(node).equals(Node.STRING)) {
      edits.replace(Slip.CONSTANT, 18, node, "\"\"");
    } else if (node.tree instanceof LiteralTree literal && literal.getValue() != null) {
      Object value = literal.getValue();
      if (value instanceof Boolean truth) {
        if (!node.user().isLoop()) {
          edits.replace(Slip.CONSTANT, 12, node, Boolean.toString(!truth));
        }
      } else if (value instanceof Character letter) {
        character(node, letter);
      } else if (value instanceof String text) {
        text(node, text);
      } else if (node.isWhole()) {
        whole(node, ((Number) value).longValue());
      } else {
        real(node, ((Number) value).doubleValue());
      }
    }
  }

  private void whole(Node node, long value) {
    Node user = node.user();
    boolean entry = user.isTable();
    boolean size = user.is(Tree.Kind.NEW_ARRAY) && !entry;
    number(entry ? Slip.TABLE : Slip.OFF_BY_ONE, 11, node, value - 1);
    number(entry ? Slip.TABLE : size ? Slip.TOO_SMALL : Slip.OFF_BY_ONE, 11, node, value + 1);
    if (0 <= value && value <= 9 && standsFor(node).equals("char")) {
      edits.replace(Slip.DIGIT, 10, node, "'" + value + "'");
    }
    Slip slip = entry ? Slip.TABLE : Slip.CONSTANT;
    if (!size) {
      number(entry ? slip : Slip.SIGN, value < 0 || entry ? 14 : 22, node, -value);
      LongStream.of(0, 1, -1, value + 2, value - 2).forEach(other -> number(slip, 20, node, other));
    }
    if (Math.abs(value) >= 5) {
      Slip grown = entry ? slip : size || user.is(Tree.Kind.VARIABLE) ? Slip.TOO_SMALL : slip;
      number(grown, grown == Slip.TOO_SMALL ? 14 : 17, node, value * 10);
      number(grown, 21, node, value * 2);
      number(grown, 26, node, value * 100);
      number(slip, value % 10 == 0 ? 18 : 26, node, value / 10);
    }
    if (node.text().matches("10{4,}[79][lL]?")) {
      number(slip, 14, node, 1_000_000_007);
    }
    borrow(slip, node, "int");
    extremes(node, (double) value);
  }

  /** For the value that a minimum or a maximum starts from. */
  private void extremes(Node node, double value) {
    Node user = node.user();
    if (!user.is(Tree.Kind.VARIABLE) && !user.is(Tree.Kind.ASSIGNMENT) && !user.calls("fill")) {
      return;
    }
    String box = user.calls("fill") && node.isWhole() ? "Integer" : BOXES.get(user.type);
    if (box != null) {
      edits.replace(Slip.TOO_SMALL, value > 9 ? 19 : 24, node, box + ".MAX_VALUE");
      edits.replace(Slip.CONSTANT, value <= 0 ? 21 : 26, node, leastOf(box));
    }
  }

  /** A floating-point type's MIN_VALUE is its least positive one. */
  private static String leastOf(String box) {
    return box
        + (box.equals("Double") || box.equals("Float") ? ".NEGATIVE_INFINITY" : ".MIN_VALUE");
  }

  private void number(Slip slip, int cost, Node node, long value) {
    String suffix = node.type.equals("long") ? "L" : "";
    if (!suffix.isEmpty() || value == (int) value) {
      Node sum = node.parent;
      if (value < 0
          && sum.isWhole()
          && Syntax.strength(sum) == Syntax.SUM
          && sum.tree instanceof BinaryTree
          && sum.last().equals(node)) {
        String sign = sum.is(Tree.Kind.PLUS) ? " - " : " + ";
        edits.replace(slip, cost, sum, sum.first().text() + sign + -value + suffix);
        return;
      }
      boolean touches = value < 0 && node.source().charAt(node.start - 1) == '-';
      String digits =
          node.text().matches("0[xX].*") && value >= 0
              ? "0x" + Long.toHexString(value)
              : Long.toString(value);
      edits.replace(slip, cost, node, (touches ? " " : "") + digits + suffix);
    }
  }

  private void real(Node node, double value) {
    String suffix = node.type.equals("float") ? "f" : "";
    for (double other : new double[] {value + 1, value - 1, -value, value * 10, value / 10}) {
      if (Double.isFinite(other)) {
        edits.replace(
            Slip.CONSTANT,
            18,
            node,
            " ".repeat(other < 0 ? 1 : 0)
                + new BigDecimal(other, MathContext.DECIMAL32).stripTrailingZeros().doubleValue()
                + suffix);
      }
    }
    if (Math.abs(value - Math.PI) < 0.01) {
      edits.replace(Slip.CONSTANT, 12, node, "Math.PI");
    }
    borrow(Slip.CONSTANT, node, node.type);
    extremes(node, value);
  }

  private void character(Node node, char letter) {
    int otherCase =
        Character.isUpperCase(letter)
            ? Character.toLowerCase(letter)
            : Character.toUpperCase(letter);
    for (int other : new int[] {otherCase, letter + 1, letter - 1}) {
      if (other >= ' ' && other <= '~') {
        edits.replace(Slip.CONSTANT, 15, node, Code.quote(Character.toString(other), '\''));
      }
    }
    lookAlikesOf(letter)
        .forEach(other -> edits.replace(Slip.TEXT, 12, node, Code.quote(other, '\'')));
    if ('0' <= letter && letter <= '9' && standsFor(node).equals("int")) {
      edits.replace(Slip.DIGIT, 10, node, Character.toString(letter));
    }
    borrow(Slip.CONSTANT, node, "char");
  }

  private static Stream<String> lookAlikesOf(char letter) {
    return LOOK_ALIKES.stream()
        .filter(alike -> alike.indexOf(letter) >= 0)
        .flatMap(alike -> alike.chars().mapToObj(Character::toString));
  }

  /** The type of what a literal is stored in, compared with or looked for among; else empty. */
  private static String standsFor(Node literal) {
    Node user = literal.user();
    if (user.calls("indexOf", "lastIndexOf", "contains")) {
      String searched = user.receiver().map(value -> value.type).orElse("");
      return searched.equals(Node.STRING)
          ? "char"
          : searched.endsWith("<java.lang.Integer>") ? "int" : "";
    } else if (user.isComparison()) {
      return (user.first().holds(literal) ? user.last() : user.first()).type;
    }
    return user.is(Tree.Kind.ASSIGNMENT) || user.is(Tree.Kind.VARIABLE) ? user.type : "";
  }

  private void text(Node node, String value) {
    Node user = node.user();
    if (user.calls("printf", "format") && user.arguments().size() > 1) {
      return;
    }
    quoted(Slip.TEXT, 17, node, value.toUpperCase(Locale.ROOT));
    quoted(Slip.TEXT, 17, node, value.toLowerCase(Locale.ROOT));
    if (value.length() == 1) {
      lookAlikesOf(value.charAt(0)).forEach(other -> quoted(Slip.TEXT, 12, node, other));
    }
    if (value.length() <= 2) {
      quoted(Slip.TEXT, 18, node, "");
      quoted(Slip.TEXT, 18, node, " ");
    }
    if (value.length() <= 20) {
      borrow(Slip.TEXT, node, Node.STRING);
    }
  }

  private void quoted(Slip slip, int cost, Node node, String value) {
    if (!value.equals(((LiteralTree) node.tree).getValue())) {
      edits.replace(slip, cost, node, Code.quote(value, '"'));
    }
  }

  /** Another of the program's own constants. */
  private void borrow(Slip slip, Node node, String type) {
    edits.code.literalsNear(node, type).stream()
        .filter(other -> !other.text().equals(node.text()) && !node.parent.is(Tree.Kind.CASE))
        .filter(
            other -> !other.text().startsWith("-") || node.source().charAt(node.start - 1) != '-')
        .limit(MOST_BORROWED)
        .forEach(other -> edits.replace(slip, type.equals("int") ? 21 : 16, node, other.text()));
  }

  private void table(Node node, List<Node> entries) {
    for (int i = 0; i < entries.size() && entries.size() > 1; i++) {
      List<Node> rest = new ArrayList<>(entries);
      rest.remove(i);
      rewrite(10, node, entries, rest.stream().map(Node::text).toList());
    }
    if (!entries.isEmpty()
        && entries.size() < 10
        && entries.stream().allMatch(each -> each.is(Tree.Kind.INT_LITERAL))) {
      List<String> old = entries.stream().map(Node::text).toList();
      edits.code.literalsNear(node, "int").stream()
          .map(Node::text)
          .filter(text -> !old.contains(text))
          .limit(2L * MOST_BORROWED)
          .forEach(
              text ->
                  rewrite(
                      28, node, entries, Stream.concat(old.stream(), Stream.of(text)).toList()));
    }
  }

  private void rewrite(int cost, Node table, List<Node> entries, List<String> texts) {
    Node last = entries.get(entries.size() - 1);
    String comma =
        entries.size() > 1
            ? table.source().substring(entries.get(0).end, entries.get(1).start)
            : ", ";
    edits.add(
        Slip.TABLE,
        cost,
        edits.change(table, entries.get(0).start, last.end, String.join(comma, texts)));
  }
}
