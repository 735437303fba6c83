package tilejudge.language.java.fix.find;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import org.jspecify.annotations.Nullable;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/** A statement too many, in the wrong place, or of the wrong kind. */
final class StatementEdits {
  private final Edits edits;

  StatementEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node node) {
    if (!(node.tree instanceof StatementTree)
        || node.tree instanceof ClassTree
        || Sites.isInHeader(node)) {
      return;
    }
    List<Node> siblings = node.parent.statements();
    int place = siblings.indexOf(node);
    if (place >= 0) {
      remove(node);
      move(node, siblings, place);
    }
    if (node.is(Tree.Kind.IF)) {
      branches(node, place > 0 ? siblings.get(place - 1) : null);
    } else if (node.is(Tree.Kind.WHILE_LOOP) && !node.first().bare().isLiteral()) {
      keyword(Slip.BRANCHING, 22, node, "while", "if");
      if (node.last().is(Tree.Kind.BLOCK)) {
        edits.replace(
            Slip.SPECIAL_CASE,
            24,
            node,
            "do " + node.last().text() + " while " + node.first().text() + ";");
      }
    } else if (node.is(Tree.Kind.DO_WHILE_LOOP)) {
      edits.replace(
          Slip.SPECIAL_CASE, 24, node, "while " + node.last().text() + " " + node.first().text());
    } else if (node.is(Tree.Kind.EMPTY_STATEMENT) && place < 0) {
      // The next statement becomes the body, so the change reaches into it.
      List<Node> outer = node.parent.parent.statements();
      int next = outer.indexOf(node.parent) + 1;
      if (next > 0 && next < outer.size()) {
        int end = outer.get(next).start + 1;
        edits.add(
            Slip.EXTRA_STATEMENT,
            10,
            edits.change(node.parent, node.start, end, node.source().substring(node.end, end)));
      }
    } else if (node.is(Tree.Kind.BREAK)
        || node.is(Tree.Kind.CONTINUE)
        || node.is(Tree.Kind.RETURN)) {
      jumps(node)
          .forEach(
              jump ->
                  edits.replace(
                      Slip.JUMP,
                      node.is(Tree.Kind.RETURN) || jump.startsWith("r") ? 19 : 12,
                      node,
                      jump));
    } else if (node.is(Tree.Kind.BLOCK) || node.is(Tree.Kind.CASE)) {
      endings(node);
    }
    if (node.is(Tree.Kind.SWITCH)) {
      node.children.forEach(this::endings);
    }
  }

  /** Whether nothing of its loop's turn comes after it. */
  private static boolean endsTurn(Node statement) {
    Node owner = statement.parent;
    return owner.isLoop()
        || ((owner.is(Tree.Kind.IF)
                || (owner.is(Tree.Kind.BLOCK) && owner.last().equals(statement)))
            && endsTurn(owner));
  }

  /** Those that can be written at a place. */
  static List<String> jumps(Node place) {
    List<String> jumps = new ArrayList<>();
    if (place.loop().isPresent()) {
      jumps.addAll(List.of("break;", "continue;"));
    }
    if (resultAt(place).equals("void")) {
      jumps.add("return;");
    }
    return jumps;
  }

  /** The type that a {@code return} there would give; empty if it is not known. */
  static String resultAt(Node place) {
    return place
        .around(node -> node.is(Tree.Kind.METHOD) || node.is(Tree.Kind.LAMBDA_EXPRESSION))
        .map(
            node ->
                node.element instanceof ExecutableElement method && node.is(Tree.Kind.METHOD)
                    ? method.getReturnType().toString()
                    : "")
        .orElse("");
  }

  private void keyword(Slip slip, int cost, Node node, String old, String word) {
    edits.add(slip, cost, edits.change(node, node.start, node.start + old.length(), word));
  }

  private void remove(Node node) {
    if (node.is(Tree.Kind.VARIABLE)) {
      // A local variable that hides the field that was meant.
      if (node.initializer().isPresent()
          && node.first().isWritten()
          && node.text().endsWith(";")
          && edits.code.variablesAt(node.parent, node.start).stream()
              .anyMatch(other -> other.name().equals(node.name()))) {
        edits.replace(Slip.VARIABLE, 14, node, node.name() + " = " + node.last().text() + ";");
      }
    } else if (!node.is(Tree.Kind.EMPTY_STATEMENT)
        && !(node.is(Tree.Kind.RETURN) && node.parent.parent.is(Tree.Kind.METHOD))) {
      boolean prints =
          node.is(Tree.Kind.EXPRESSION_STATEMENT)
              && (node.first().prints()
                  || (node.first().is(Tree.Kind.PLUS_ASSIGNMENT)
                      && node.first().type.equals(Node.STRING)));
      int cost = prints ? 15 : node.children.size() > 1 ? 26 : 22;
      edits.add(
          prints ? Slip.EXTRA_OUTPUT : Slip.EXTRA_STATEMENT,
          cost,
          prints ? "printing" : node.text(),
          List.of(edits.removal(withItsTest(node))));
    }
  }

  /** The {@code if} that would be left empty without it, or else the statement itself. */
  private static Node withItsTest(Node statement) {
    Node choice = statement.parent.parent;
    boolean alone =
        statement.parent.statements().size() == 1
            && choice.is(Tree.Kind.IF)
            && choice.children.size() == 2;
    return alone && choice.parent.statements().contains(choice) && Code.isPure(choice.first())
        ? choice
        : statement;
  }

  private void move(Node node, List<Node> siblings, int place) {
    boolean declares = node.is(Tree.Kind.VARIABLE);
    if (declares && siblings.stream().filter(other -> other.start == node.start).count() > 1) {
      exchangeNames(node, place == 0 ? node : siblings.get(place - 1));
      return;
    } else if (node.is(Tree.Kind.EMPTY_STATEMENT) || node.isLoop() || node.end - node.start > 200) {
      return;
    }
    List<Gap> targets = new ArrayList<>();
    for (Gap gap : Gap.in(node.parent)) {
      int distance = (gap.next() == null ? siblings.size() : siblings.indexOf(gap.next())) - place;
      if (distance != 0 && distance != 1 && Math.abs(distance) <= 4 && !node.leaves()) {
        targets.add(gap);
      }
    }
    Node owner = node.parent.parent;
    if (owner.isLoop() || owner.is(Tree.Kind.IF)) {
      Gap.in(owner.parent).stream()
          .filter(
              gap ->
                  (owner.equals(gap.next()) && !node.leaves())
                      || (owner.equals(gap.previous())
                          && !declares
                          && (!node.leaves() || gap.next() == null)))
          .forEach(targets::add);
    }
    // A value that is read once may be needed anew in each turn of a loop further down.
    int reach = declares && !Code.isPure(node) ? 4 : 1;
    for (Node neighbour :
        siblings.subList(Math.max(0, place - 1), Math.min(siblings.size(), place + 1 + reach))) {
      if (!neighbour.equals(node) && (neighbour.isLoop() || neighbour.is(Tree.Kind.IF))) {
        for (Node body : neighbour.children) {
          List<Gap> inside = Gap.in(body);
          inside.stream()
              .filter(gap -> (gap.previous() == null && !node.leaves()) || gap.next() == null)
              .forEach(targets::add);
          if (body.equals(neighbour.last())
              && !body.is(Tree.Kind.BLOCK)
              && body.end <= node.start
              && !declares
              && body.tree instanceof ExpressionStatementTree) {
            String both = "{ " + node.source().substring(body.start, node.end) + " }";
            edits.add(Slip.MISPLACED, 20, edits.change(neighbour, body.start, node.end, both));
          }
        }
      }
    }
    targets.stream()
        .filter(gap -> canStand(node, gap))
        .forEach(
            gap ->
                edits.add(
                    Slip.MISPLACED,
                    gap.block().equals(node.parent) ? 25 : 24,
                    edits.removal(node),
                    declares && gap.next() != null && gap.next().holds(node)
                        ? joinedTo(gap.next(), node)
                        : edits.insertion(gap, node.text())));
  }

  /**
   * A declaration before a statement, as one change with its start, so that it is in scope there in
   * a schema too.
   */
  private Change joinedTo(Node statement, Node declaration) {
    String first =
        Syntax.breakBefore(statement.source(), statement.start) + statement.text().charAt(0);
    return edits.change(
        statement, statement.start, statement.start + 1, declaration.text() + first);
  }

  private boolean canStand(Node statement, Gap gap) {
    Set<String> visible = new HashSet<>();
    edits.code.variablesAt(gap.block(), gap.offset()).forEach(each -> visible.add(each.name()));
    statement.all().stream()
        .filter(each -> each.is(Tree.Kind.VARIABLE))
        .forEach(each -> visible.add(each.name()));
    boolean jumps =
        statement.all().stream()
            .anyMatch(each -> each.is(Tree.Kind.BREAK) || each.is(Tree.Kind.CONTINUE));
    return Code.variablesIn(statement).stream().allMatch(name -> visible.contains(name.name()))
        && (!jumps || gap.block().loop().isPresent())
        && (!statement.is(Tree.Kind.VARIABLE)
            || edits.code.usesOf(statement).stream()
                .allMatch(use -> gap.block().holds(use) && use.start >= gap.offset()));
  }

  /** {@code int a = next(), b = next();} may read them in the wrong order. */
  private void exchangeNames(Node one, Node other) {
    if (!one.equals(other)
        && one.start == other.start
        && one.initializer().isPresent()
        && other.initializer().filter(value -> !Code.isPure(value)).isPresent()) {
      edits.add(Slip.EXCHANGE, 20, nameOf(other, one.name()), nameOf(one, other.name()));
    }
  }

  private Change nameOf(Node variable, String name) {
    int start = variable.source().lastIndexOf(variable.name(), variable.last().start - 1);
    return edits.change(variable, start, start + variable.name().length(), name);
  }

  private void branches(Node node, @Nullable Node previous) {
    Node then = node.children.get(1);
    boolean alone = node.children.size() == 2;
    String source = node.source();
    if (alone && !then.leaves()) {
      keyword(Slip.BRANCHING, 22, node, "if", "while");
    }
    if (previous != null
        && previous.is(Tree.Kind.IF)
        && lastBranchOf(previous).children.size() == 2) {
      int end = previous.end;
      edits.add(
          Slip.BRANCHING,
          15,
          "else",
          List.of(
              edits.change(
                  previous,
                  end - 1,
                  node.start + 2,
                  source.substring(end - 1, node.start) + "else if")));
    }
    if (isLastBranch(node)) {
      int word = source.lastIndexOf("else", node.start);
      Node chain = node.around(each -> !isLastBranch(each)).orElseThrow();
      // It reaches beyond the chain, which becomes two statements.
      int start = chain.equals(node.parent) ? word : chain.start;
      edits.add(
          Slip.BRANCHING,
          17,
          "no else",
          List.of(
              edits.change(chain, start, node.start + 2, source.substring(start, word) + "if")));
      if (alone) {
        edits.add(Slip.EXTRA_CONDITION, 20, edits.change(node, node.start, then.start, ""));
      }
    } else if (alone && !then.leaves()) {
      edits.add(Slip.EXTRA_CONDITION, 26, edits.change(node, node.start, then.start, ""));
    }
    if (!alone) {
      int cost = node.last().leaves() && endsTurn(node) ? 16 : 26;
      edits.add(Slip.EXTRA_STATEMENT, cost, edits.change(node, then.end, node.end, ""));
      edits.add(Slip.EXTRA_BRANCH, 28, edits.change(node, node.start, node.last().start, ""));
      edits.replace(Slip.EXTRA_BRANCH, 28, node, then.text());
    }
    if (!alone && node.last().is(Tree.Kind.IF)) {
      // The narrower test must come first.
      Node next = node.last();
      int end = next.children.get(1).end;
      edits.add(
          Slip.EXCHANGE,
          23,
          edits.change(
              node,
              node.start,
              end,
              source.substring(next.start, end)
                  + source.substring(then.end, next.start)
                  + source.substring(node.start, then.end)));
    }
  }

  private static boolean isLastBranch(Node statement) {
    return statement.parent.is(Tree.Kind.IF) && statement.parent.children.indexOf(statement) == 2;
  }

  private static Node lastBranchOf(Node chain) {
    return chain.children.size() == 3 && chain.last().is(Tree.Kind.IF)
        ? lastBranchOf(chain.last())
        : chain;
  }

  /** A jump that is missing at the end of a branch, and a flush at the end of a method. */
  private void endings(Node block) {
    for (Gap gap : Gap.in(block)) {
      if (gap.next() == null && block.is(Tree.Kind.CASE)) {
        edits.add(Slip.JUMP, 14, edits.insertion(gap, "break;"));
      } else if (gap.next() == null && block.parent.is(Tree.Kind.IF)) {
        jumps(block).forEach(jump -> edits.add(Slip.JUMP, 21, edits.insertion(gap, jump)));
      }
      if (gap.next() == null || gap.next().is(Tree.Kind.RETURN)) {
        for (Node variable : edits.code.variablesAt(block, gap.offset())) {
          if (variable.type.matches("java.io.(Print|Buffered)(Writer|Stream|OutputStream)")) {
            edits.add(
                Slip.UNFLUSHED,
                block.parent.name().equals("main") ? 12 : 18,
                edits.insertion(gap, variable.name() + ".flush();"));
          }
        }
      }
    }
  }
}
