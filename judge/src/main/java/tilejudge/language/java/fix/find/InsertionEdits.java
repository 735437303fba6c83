package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tilejudge.language.edit.Slip;

/** A statement that is missing: a reset, a mark, a sort, a guard, a special case. */
final class InsertionEdits {
  private static final int MOST_COPIED = 8;
  private static final List<String> NO_ANSWERS = List.of("0", "1", "-1");

  private final Edits edits;
  private final Code code;

  InsertionEdits(Edits edits) {
    this.edits = edits;
    this.code = edits.code;
  }

  void at(Node node) {
    for (Gap gap : Gap.in(node)) {
      if (edits.wantedAt(gap.neighbour())) {
        List<Code.Term> terms = code.termsAt(node, gap.offset());
        updates(gap);
        marks(gap, terms);
        copies(gap, terms);
        guards(gap, terms);
        answers(gap, terms);
      }
    }
    if (node.is(Tree.Kind.EXPRESSION_STATEMENT)
        && !Sites.isInHeader(node)
        && !node.parent.is(Tree.Kind.CASE)
        && (node.loop().isPresent() || node.first().prints())) {
      new Tests(code, node, code.termsAt(node))
          .forEach(
              (test, cost) -> {
                if (cost <= 34) {
                  edits.replace(
                      Slip.MISSING_CONDITION, cost + 12, node, "if (" + test + ") " + node.text());
                }
              });
    } else if (node.is(Tree.Kind.IF) && node.children.size() == 2) {
      lastBranch(node);
    }
  }

  private void lastBranch(Node node) {
    Node then = node.last();
    Map<String, Integer> branches = new LinkedHashMap<>();
    if (then.statements().size() <= 1
        && then.all().stream().anyMatch(each -> each.is(Tree.Kind.STRING_LITERAL))) {
      // A copy of the branch before it has the right form, and its text can be mended next.
      branches.put(then.text(), 31);
    }
    printsNear(node).forEach(print -> branches.putIfAbsent(print.text(), 36));
    if (then.all().stream().anyMatch(Node::prints)) {
      NO_ANSWERS.forEach(value -> branches.putIfAbsent(Syntax.printing(value, node), 35));
      code.termsAt(node).stream()
          .filter(Code.Term::isPrintable)
          .limit(4)
          .forEach(term -> branches.putIfAbsent(Syntax.printing(term.text(), node), 37));
    }
    String word =
        then.is(Tree.Kind.BLOCK)
            ? " else "
            : Syntax.breakBefore(node.source(), node.start) + "else ";
    branches.forEach(
        (branch, cost) ->
            edits.add(Slip.MISSING_OUTPUT, cost, edits.change(node, node.text() + word + branch)));
  }

  private void insert(Slip slip, int cost, Gap gap, String statement) {
    edits.add(slip, cost, edits.insertion(gap, statement));
  }

  /** The rest of a line, or a count that the program does not need, is still to be read. */
  private void skipInput(Gap gap, Node reader) {
    String name = reader.name();
    String next = gap.next() == null ? "" : gap.next().text();
    if (reader.type.endsWith("Reader") && next.contains("readLine")) {
      insert(Slip.READING, 31, gap, name + ".readLine();");
    } else if (reader.type.endsWith("Scanner") && gap.neighbour().text().contains("nextLine")) {
      insert(Slip.READING, 30, gap, name + ".nextLine();");
    } else if (reader.type.endsWith("Scanner") && next.contains(name + ".next")) {
      insert(Slip.READING, 31, gap, name + ".next();");
    }
  }

  /** An answer that is never printed: for the case that no branch takes, or at the very end. */
  private void answers(Gap gap, List<Code.Term> terms) {
    if (gap.next() == null && gap.block().parent.name().equals("main")) {
      terms.stream()
          .filter(Code.Term::isPrintable)
          .limit(MOST_COPIED)
          .forEach(
              term ->
                  insert(Slip.MISSING_OUTPUT, 34, gap, Syntax.printing(term.text(), gap.block())));
      NO_ANSWERS.forEach(
          value -> insert(Slip.MISSING_OUTPUT, 35, gap, Syntax.printing(value, gap.block())));
    }
  }

  private void updates(Gap gap) {
    Node block = gap.block();
    boolean atEdge =
        gap.previous() == null
            || gap.next() == null
            || gap.next().isLoop()
            || gap.previous().is(Tree.Kind.IF);
    for (Node variable : code.variablesAt(block, gap.offset()).stream().limit(16).toList()) {
      String name = variable.name();
      boolean nested = !block.parent.is(Tree.Kind.METHOD) && !variable.parent.equals(block);
      if (variable.type.matches("java.util.Scanner|java.io.BufferedReader")) {
        skipInput(gap, variable);
      } else if (variable.type.matches("(int|long|double|char|java.lang.String)\\[]")
          && !variable.name().equals("args")
          && gap.previous() != null
          && block.loop().equals(variable.loop())) {
        insert(
            Slip.MISSING_STATEMENT,
            gap.previous().isLoop() ? 33 : 38,
            gap,
            Syntax.qualified("Arrays", block) + ".sort(" + name + ");");
      } else if (variable.type.matches("java.util.\\w*List<(java.lang.\\w+)>")
          && gap.previous() != null
          && gap.previous().isLoop()) {
        insert(
            Slip.MISSING_STATEMENT,
            33,
            gap,
            Syntax.qualified("Collections", block) + ".sort(" + name + ");");
        insert(
            Slip.MISSING_STATEMENT,
            33,
            gap,
            Syntax.qualified("Collections", block) + ".reverse(" + name + ");");
      }
      if (atEdge && nested && code.has(variable, "clear", 0)) {
        insert(Slip.MISSING_STATEMENT, 35, gap, name + ".clear();");
      } else if (atEdge && nested && code.has(variable, "setLength", 1)) {
        insert(Slip.MISSING_STATEMENT, 35, gap, name + ".setLength(0);");
      } else if (atEdge && nested && code.isAssignable(variable) && !Sites.isInHeader(variable)) {
        variable
            .initializer()
            .filter(Node::isLiteral)
            .ifPresent(
                value ->
                    insert(Slip.MISSING_STATEMENT, 32, gap, name + " = " + value.text() + ";"));
        List<String> updates =
            variable.isWhole()
                ? List.of("++", "--", " = 0", " = 1", " = -1")
                : variable.isBoolean() ? List.of(" = true", " = false") : List.of();
        updates.forEach(update -> insert(Slip.MISSING_STATEMENT, 36, gap, name + update + ";"));
      }
    }
  }

  /** What is tested, and should have been recorded. */
  private void marks(Gap gap, List<Code.Term> terms) {
    for (Code.Term term : terms.stream().limit(16).toList()) {
      Node origin = term.origin();
      if (origin.is(Tree.Kind.ARRAY_ACCESS) && origin.isBoolean()) {
        insert(Slip.MISSING_STATEMENT, 30, gap, term.text() + " = true;");
        insert(Slip.MISSING_STATEMENT, 33, gap, term.text() + " = false;");
      } else if (term.type().equals(origin.type) && code.has(origin, "add", 1)) {
        Tests.keysFor(code, term, terms)
            .forEach(
                key -> insert(Slip.MISSING_STATEMENT, 32, gap, term.text() + ".add(" + key + ");"));
      }
    }
    // The value that was just used is the previous one in the next turn.
    if (gap.next() == null && !gap.block().parent.is(Tree.Kind.METHOD)) {
      for (Node variable :
          code.variablesAt(gap.block(), gap.offset()).stream()
              .filter(code::isAssignable)
              .filter(each -> !each.parent.equals(gap.block()) && !Sites.isInHeader(each))
              .limit(6)
              .toList()) {
        terms.stream()
            .filter(
                term -> term.type().equals(variable.type) && !term.text().equals(variable.name()))
            .limit(4)
            .forEach(
                term ->
                    insert(
                        Slip.MISSING_STATEMENT,
                        38,
                        gap,
                        variable.name() + " = " + term.text() + ";"));
      }
    }
  }

  /** A statement from nearby, as it is or for another variable. */
  private void copies(Gap gap, List<Code.Term> terms) {
    List<Node> near =
        gap.block().member().all().stream()
            .filter(
                node ->
                    node.is(Tree.Kind.EXPRESSION_STATEMENT)
                        && !Sites.isInHeader(node)
                        && node.end - node.start <= 80)
            .sorted(Comparator.comparingInt(node -> Math.abs(node.start - gap.offset())))
            .limit(MOST_COPIED)
            .toList();
    for (Node statement : near) {
      Slip slip = statement.first().prints() ? Slip.MISSING_OUTPUT : Slip.MISSING_STATEMENT;
      if (!Code.fits(statement, terms)) {
        continue;
      }
      insert(slip, 37, gap, statement.text());
      if (statement.equals(gap.previous())) {
        mirrorOf(statement).ifPresent(mirror -> insert(slip, 31, gap, mirror));
      }
      for (Node term : Code.termsIn(statement).stream().limit(3).toList()) {
        terms.stream()
            .filter(
                other ->
                    other.type().equals(term.type)
                        && !other.text().equals(term.text())
                        && !term.isTarget())
            .limit(2)
            .forEach(
                other ->
                    insert(slip, 46, gap, Syntax.renaming(statement, term.text(), other.text())));
      }
    }
  }

  /** With its two numbers exchanged, as for the other direction of an edge. */
  private static Optional<String> mirrorOf(Node statement) {
    List<Node> numbers =
        Code.variablesIn(statement).stream().filter(Node::isWhole).limit(2).toList();
    return Optional.of(numbers)
        .filter(pair -> pair.size() == 2 && !pair.get(0).text().equals(pair.get(1).text()))
        .map(
            pair ->
                Syntax.renaming(
                    statement,
                    Map.of(
                        pair.get(0).text(),
                        pair.get(1).text(),
                        pair.get(1).text(),
                        pair.get(0).text())));
  }

  private void guards(Gap gap, List<Code.Term> terms) {
    Node previous = gap.previous();
    boolean afterNewValues =
        previous == null
            ? !gap.block().parent.is(Tree.Kind.IF)
            : !previous.is(Tree.Kind.IF)
                && (gap.next() == null
                    || !gap.next().is(Tree.Kind.VARIABLE)
                    || previous.isLoop()
                    || Code.isPure(gap.next()) != Code.isPure(previous));
    if (!afterNewValues && gap.next() != null) {
      return;
    }
    Map<String, Integer> actions = new LinkedHashMap<>();
    if (gap.block().loop().isPresent()) {
      actions.put("break;", 14);
      if (gap.next() != null) {
        actions.put("continue;", 10);
      }
    }
    int deeper = gap.block().parent.is(Tree.Kind.METHOD) ? 0 : 6;
    if (gap.next() != null || deeper > 0) {
      endings(gap).forEach((ending, cost) -> actions.put(ending, cost + deeper));
    }
    new Tests(code, gap.neighbour(), terms)
        .forEach(
            (test, cost) ->
                actions.forEach(
                    (action, more) -> {
                      if (cost + more <= 56) {
                        insert(
                            action.contains("return") ? Slip.SPECIAL_CASE : Slip.MISSING_CONDITION,
                            cost + more,
                            gap,
                            "if (" + test + ") " + action);
                      }
                    }));
  }

  /** The ways to give a trivial answer at once. */
  private Map<String, Integer> endings(Gap gap) {
    Map<String, Integer> endings = new LinkedHashMap<>();
    String result = StatementEdits.resultAt(gap.block());
    List<Node> prints = printsNear(gap.block());
    if (result.matches("int|long|double")) {
      NO_ANSWERS.forEach(value -> endings.put("return " + value + ";", 10 + endings.size()));
    } else if (result.equals("boolean")) {
      List.of("true", "false").forEach(value -> endings.put("return " + value + ";", 10));
    } else if (result.equals("void")) {
      gap.block().member().all().stream()
          .filter(
              node ->
                  node.calls("println")
                      && node.arguments().size() == 1
                      && node.text().matches("(?s)(System.out|IO)\\..*"))
          .findFirst()
          .ifPresentOrElse(
              print -> {
                if (!print.arguments().get(0).isLiteral() || print.arguments().get(0).isNumber()) {
                  NO_ANSWERS.forEach(
                      value ->
                          endings.put(
                              "{ " + Syntax.printing(value, print) + " return; }",
                              14 + endings.size()));
                }
              },
              () -> endings.put("return;", 12));
      prints.forEach(print -> endings.putIfAbsent("{ " + print.text() + " return; }", 14));
    }
    return endings;
  }

  /** The method's statements that print a constant. */
  private static List<Node> printsNear(Node place) {
    Set<String> seen = new HashSet<>();
    return place.member().all().stream()
        .filter(
            node ->
                node.prints()
                    && node.arguments().size() == 1
                    && node.arguments().get(0).isLiteral()
                    && node.parent.is(Tree.Kind.EXPRESSION_STATEMENT))
        .map(node -> node.parent)
        .filter(node -> seen.add(node.text()))
        .limit(3)
        .toList();
  }
}
