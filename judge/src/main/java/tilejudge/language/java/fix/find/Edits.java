package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Line;
import tilejudge.language.edit.Literal;
import tilejudge.language.edit.Slip;

/** Collects the edits of one program: of two that give the same text, the cheaper. */
final class Edits {
  /** A long program gets those of its first lines that run. */
  private static final int MOST = 60_000;

  final Code code;
  private final Question question;
  private final Map<List<Change>, Edit> found = new LinkedHashMap<>();

  Edits(Code code, Question question) {
    this.code = code;
    this.question = question;
  }

  List<Edit> all() {
    return List.copyOf(found.values());
  }

  List<Literal> literals() {
    List<Literal> literals = new ArrayList<>();
    for (Node node : code.nodes()) {
      if (node.is(Tree.Kind.STRING_LITERAL) || node.is(Tree.Kind.CHAR_LITERAL)) {
        literals.add(
            new Literal(
                change(node, node.text()), ((LiteralTree) node.tree).getValue().toString()));
      }
    }
    return literals;
  }

  boolean wantedAt(Node node) {
    return found.size() < MOST && !question.missed().contains(new Line(node.file, lineToRun(node)));
  }

  /** A constant is copied to where it is used, and a declaration may hold no code. */
  private int lineToRun(Node node) {
    return node.around(
            each ->
                each.tree instanceof StatementTree
                    && !each.is(Tree.Kind.BLOCK)
                    && !each.is(Tree.Kind.CASE))
        .filter(
            statement ->
                !(statement.tree instanceof ClassTree
                    || statement.parent.tree instanceof ClassTree))
        .map(code::lineOf)
        .orElse(0);
  }

  Change change(Node node, String text) {
    return change(node, node.start, node.end, text);
  }

  /** A change of a stretch in or beside the node. */
  Change change(Node node, int start, int end, String text) {
    return new Change(node.file, start, end, text, lineToRun(node));
  }

  /** Of the last word of a name, such as {@code min} in {@code Math.min}. */
  Change renaming(Node name, String word) {
    return change(name, name.end - name.name().length(), name.end, word);
  }

  Change operator(Node node, String sign) {
    String old = Syntax.operator(node);
    int start = node.source().indexOf(old, node.first().end);
    return change(node, start, start + old.length(), sign);
  }

  Change insertion(Gap gap, String statement) {
    return change(gap.neighbour(), gap.offset(), gap.offset(), gap.holding(statement));
  }

  /** With its line, if it is alone there. */
  Change removal(Node statement) {
    String before = Syntax.breakBefore(statement.source(), statement.start);
    boolean alone =
        statement.source().startsWith("\n", statement.end)
            || statement.source().startsWith("\r", statement.end);
    int start = alone && !before.equals(" ") ? statement.start - before.length() : statement.start;
    return change(statement, start, statement.end, "");
  }

  void replace(Slip slip, int cost, Node node, String text) {
    if (!text.equals(node.text()) && !isNoDivisor(node, text)) {
      add(slip, cost, node.text() + " -> " + text, List.of(change(node, text)));
    }
  }

  private static boolean isNoDivisor(Node place, String text) {
    Node user = place.parent;
    return (user.tree instanceof BinaryTree || user.tree instanceof CompoundAssignmentTree)
        && user.last().equals(place)
        && isNoDivisor(Syntax.operator(user), text);
  }

  /** A division by 0 only crashes, and a remainder by 1 is an odd way to write 0. */
  static boolean isNoDivisor(String sign, String operand) {
    return sign.startsWith("%")
        ? operand.matches("-?[01][lL]?")
        : sign.startsWith("/") && operand.matches("0[lL]?");
  }

  /** With an expression that binds as tightly as {@code strength} says. */
  void replace(Slip slip, int cost, Node node, String text, int strength) {
    replace(slip, cost, node, Syntax.inPlaceOf(node, text, strength));
  }

  /** Adds a clause that the condition lacks. One that could guard an index or a call goes first. */
  void join(Slip slip, int cost, Node condition, String sign, String clause) {
    boolean first =
        !clause.contains("[")
            && condition.all().stream()
                .anyMatch(
                    each ->
                        each.is(Tree.Kind.ARRAY_ACCESS) || each.is(Tree.Kind.METHOD_INVOCATION));
    join(slip, cost, condition, sign, clause, first);
  }

  void join(Slip slip, int cost, Node condition, String sign, String clause, boolean first) {
    int strength = sign.equals("&&") ? Syntax.AND : Syntax.OR;
    String old = Syntax.operand(condition, strength);
    if (!old.contains(clause)) {
      String text = first ? clause + " " + sign + " " + old : old + " " + sign + " " + clause;
      add(
          slip,
          cost,
          sign + clause,
          List.of(change(condition, Syntax.inPlaceOf(condition, text, strength))));
    }
  }

  /** With a part of itself. */
  void reduce(Slip slip, int cost, Node whole, Node part) {
    boolean needsNoBrackets =
        whole.parent.is(Tree.Kind.PARENTHESIZED)
            && !whole.isCondition()
            && !Character.isLetter(whole.source().charAt(whole.parent.start - 1))
            && whole.parent.parent.tree instanceof BinaryTree
            && Syntax.strength(part) == Syntax.PRIMARY;
    replace(slip, cost, needsNoBrackets ? whole.parent : whole, part.text(), Syntax.strength(part));
  }

  void add(Slip slip, int cost, Change... changes) {
    add(slip, cost, changes[0].text().strip(), List.of(changes));
  }

  void add(Slip slip, int cost, String pattern, List<Change> changes) {
    Edit edit = new Edit(slip, cost, pattern, changes);
    found.merge(changes, edit, (old, other) -> old.cost() <= cost ? old : other);
  }
}
