package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/**
 * A search that closes its states never, or too early. To look at none again once it has been
 * reached is right where they are taken in that order, and wrong for a priority queue or a
 * recursion.
 */
final class ClosingEdits {
  /** Before the many edits that would only make such a search wrong less often. */
  private static final int COST = 9;

  private static final int MOST_STAND_INS = 6;
  private static final int MOST_MARKS = 40;

  private final Edits edits;
  private final Code code;
  private final boolean hasPriorityQueue;

  ClosingEdits(Edits edits) {
    this.edits = edits;
    code = edits.code;
    hasPriorityQueue =
        code.nodes().stream().anyMatch(node -> node.type.startsWith("java.util.PriorityQueue"));
  }

  void at(Node node) {
    if (node.calls("put") && node.arguments().size() == 2 && node.receiver().isPresent()) {
      String key = node.arguments().get(0).text();
      compare(node, node.receiver().get().text() + ".get(" + key + ")", node.arguments().get(1));
    } else if (node.is(Tree.Kind.ASSIGNMENT) && node.first().is(Tree.Kind.ARRAY_ACCESS)) {
      compare(node, node.first().text(), node.last());
    }
    if (node.calls("contains") && node.arguments().size() == 1) {
      node.receiver().filter(ClosingEdits::isSet).ifPresent(set -> mark(node, set));
    }
    if (hasPriorityQueue) {
      marksIn(node).ifPresent(marks -> postpone(node, marks));
    }
  }

  /** Where a distance is stored only if there is none yet, it is also stored if it is shorter. */
  private void compare(Node store, String stored, Node distance) {
    if (!distance.isNumber() || distance.isLiteral() || !Code.isPure(distance)) {
      return;
    }
    for (Node test : store.loop().orElse(store.member()).all()) {
      if (test.end > store.start
          || !test.isBoolean()
          || test.user().is(Tree.Kind.LOGICAL_COMPLEMENT)) {
        continue;
      }
      boolean negated = test.is(Tree.Kind.LOGICAL_COMPLEMENT);
      Node call = negated ? test.first().bare() : test;
      if (call.calls("containsKey")
          && call.text().replace(".containsKey(", ".get(").equals(stored)) {
        orShorter(test, negated, stored, distance);
      } else if (test.isComparison()
          && isNone(test.last())
          && valueOf(test.first()).text().equals(stored)) {
        boolean unseen = test.is(Tree.Kind.EQUAL_TO) || test.is(Tree.Kind.LESS_THAN);
        orShorter(test, unseen, test.first().text(), distance);
      }
    }
  }

  /** Whether it could stand for "no distance yet". */
  private static boolean isNone(Node value) {
    return value.text().matches("null|0|-1|(\\w+\\.)?[A-Z_]{3,}");
  }

  private void orShorter(Node test, boolean unseen, String stored, Node distance) {
    String comparison = stored + (unseen ? " > " : " <= ") + Syntax.operand(distance, Syntax.SUM);
    edits.join(Slip.CLOSED_EARLY, COST, test, unseen ? "||" : "&&", comparison, false);
  }

  /** What a local variable was given, or else the expression itself. */
  private Node valueOf(Node expression) {
    return code.declarationOf(expression)
        .filter(variable -> variable.parent.is(Tree.Kind.BLOCK))
        .flatMap(Node::initializer)
        .orElse(expression);
  }

  /** The set or the array of booleans in which this marks something. */
  private Optional<String> marksIn(Node node) {
    if (node.calls("add") && node.arguments().size() == 1) {
      return node.receiver().filter(ClosingEdits::isSet).map(Node::text);
    }
    return Optional.of(node)
        .filter(each -> each.is(Tree.Kind.ASSIGNMENT) && each.first().is(Tree.Kind.ARRAY_ACCESS))
        .filter(each -> each.last().text().equals("true"))
        .map(each -> each.text().substring(0, each.text().indexOf('[')));
  }

  private static boolean isSet(Node value) {
    return value.type.matches("java.util.\\w*Set\\b.*");
  }

  /** A set that is asked about each state, and never told of any. */
  private void mark(Node test, Node set) {
    Node scope = test.loop().orElse(test.member());
    Node choice = test.around(node -> node.is(Tree.Kind.IF)).orElse(null);
    if (choice == null
        || scope.all().stream().anyMatch(node -> marksIn(node).equals(Optional.of(set.text())))) {
      return;
    }
    boolean whenNew = test.user().is(Tree.Kind.LOGICAL_COMPLEMENT);
    String add = set.text() + ".add(" + test.arguments().get(0).text() + ")";
    Gap.in(whenNew ? choice.children.get(1) : choice.parent).stream()
        .filter(gap -> whenNew ? gap.previous() == null : choice.equals(gap.previous()))
        .findFirst()
        .ifPresentOrElse(
            gap -> edits.add(Slip.MISSING_STATEMENT, COST, edits.insertion(gap, add + ";")),
            () ->
                edits.replace(
                    Slip.METHOD, COST, whenNew ? test.user() : test, whenNew ? add : "!" + add));
  }

  /** The mark is made when a state leaves the queue, and no longer when it joins it. */
  private void postpone(Node mark, String marks) {
    Node inner =
        mark.around(
                node ->
                    node.isLoop()
                        && node.parent.is(Tree.Kind.BLOCK)
                        && node.parent
                            .loop()
                            .filter(loop -> takesAfter(loop, loop.start))
                            .isPresent())
            .orElse(null);
    if (inner == null) {
      return;
    }
    Node outer = inner.parent.loop().orElseThrow();
    Gap gap = new Gap(inner.parent, null, inner);
    List<Change> unmarked = new ArrayList<>(List.of(without(mark)));
    outer.member().all().stream()
        .filter(
            first -> first.end <= outer.start && first.parent.is(Tree.Kind.EXPRESSION_STATEMENT))
        .filter(first -> marksIn(first).equals(Optional.of(marks)))
        .forEach(first -> unmarked.add(edits.removal(first.parent)));
    // A loop that takes its next state at its end cannot be continued from the middle.
    boolean skips = !takesAfter(outer, inner.start);
    for (String again : forLeavingState(mark, code.termsAt(inner.parent, inner.start))) {
      String statement = skips ? markingOrSkipping(mark, again, inner) : again + ";";
      List<Change> changes = new ArrayList<>(unmarked);
      changes.add(edits.insertion(gap, statement));
      edits.add(Slip.CLOSED_EARLY, COST, statement, changes);
    }
  }

  private static String markingOrSkipping(Node mark, String again, Node next) {
    if (!mark.assigns()) {
      return "if (!" + again + ") continue;";
    }
    String marked = again.substring(0, again.lastIndexOf('=')).strip();
    return "if ("
        + marked
        + ") continue;"
        + Syntax.breakBefore(next.source(), next.start)
        + again
        + ";";
  }

  private static boolean takesAfter(Node loop, int offset) {
    return loop.all().stream()
        .anyMatch(node -> node.calls("poll", "remove") && node.start > offset);
  }

  private Change without(Node mark) {
    if (mark.parent.is(Tree.Kind.EXPRESSION_STATEMENT)) {
      return edits.removal(mark.parent);
    }
    String test = mark.text().replaceFirst("\\.\\s*add\\b", ".contains");
    return mark.parent.is(Tree.Kind.LOGICAL_COMPLEMENT)
        ? edits.change(mark.parent, test)
        : edits.change(mark, "!" + test);
  }

  /** The mark's text, with its new state's variables replaced in each way by the terms in reach. */
  private List<String> forLeavingState(Node mark, List<Code.Term> terms) {
    List<Map<String, String>> ways = List.of(Map.of());
    for (Node variable : Code.variablesIn(mark)) {
      if (!Code.fits(variable, terms)) {
        List<String> standIns = standInsFor(variable, terms).toList();
        ways =
            ways.stream()
                .flatMap(way -> standIns.stream().map(other -> with(way, variable.text(), other)))
                .distinct()
                .limit(MOST_MARKS)
                .toList();
      }
    }
    return ways.stream().map(way -> Syntax.renaming(mark, way)).distinct().toList();
  }

  private static Map<String, String> with(Map<String, String> names, String old, String text) {
    Map<String, String> more = new HashMap<>(names);
    more.putIfAbsent(old, text);
    return more;
  }

  /** For a key that is worked out from one new value, also the same worked out from an old one. */
  private Stream<String> standInsFor(Node variable, List<Code.Term> terms) {
    Node value = valueOf(variable);
    List<Node> fresh =
        Code.variablesIn(value).stream().filter(each -> !Code.fits(each, terms)).toList();
    Stream<String> workedOut =
        fresh.size() == 1 && value.is(Tree.Kind.METHOD_INVOCATION)
            ? ofTypeOf(fresh.get(0), terms)
                .map(other -> Syntax.renaming(value, fresh.get(0).text(), other))
            : Stream.empty();
    return Stream.concat(workedOut, ofTypeOf(variable, terms));
  }

  private static Stream<String> ofTypeOf(Node variable, List<Code.Term> terms) {
    return terms.stream()
        .filter(term -> term.type().equals(variable.type))
        .map(Code.Term::text)
        .limit(MOST_STAND_INS);
  }
}
