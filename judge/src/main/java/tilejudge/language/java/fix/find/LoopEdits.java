package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tilejudge.language.edit.Slip;

/** A loop that runs the wrong way, or through something that it changes. */
final class LoopEdits {
  private final Edits edits;

  LoopEdits(Edits edits) {
    this.edits = edits;
  }

  void at(Node loop) {
    if (loop.is(Tree.Kind.ENHANCED_FOR_LOOP)) {
      Node walked = loop.children.get(1);
      if (changes(loop, walked).findAny().isPresent()) {
        String copy = "new " + Syntax.qualified("ArrayList", loop) + "<>(" + walked.text() + ")";
        edits.replace(Slip.MOVING_BOUND, 12, walked, copy);
      }
    } else if (isCounted(loop)) {
      Node test = loop.children.get(1);
      test.last()
          .receiver()
          .filter(any -> test.last().calls("size"))
          .ifPresent(all -> keepPlace(loop, test, all));
      reverse(loop, test);
      loop.last().all().stream()
          .filter(LoopEdits::isCounted)
          .forEach(inner -> exchange(loop, inner));
    }
  }

  /** Such as {@code for (int i = a; i < b; i++)}. */
  private static boolean isCounted(Node node) {
    return node.is(Tree.Kind.FOR_LOOP)
        && node.children.size() == 4
        && node.first().initializer().isPresent()
        && node.children.get(1).isComparison()
        && node.children.get(1).first().text().equals(node.first().name());
  }

  private static Stream<Node> changes(Node loop, Node collection) {
    return loop.last().all().stream()
        .filter(
            call ->
                call.calls(
                    "add",
                    "offer",
                    "push",
                    "addLast",
                    "remove",
                    "poll",
                    "pop",
                    "pollFirst",
                    "removeFirst"))
        .filter(call -> call.receiver().map(Node::text).equals(Optional.of(collection.text())));
  }

  /** The size is read once, or the counter steps back at each removal. */
  private void keepPlace(Node loop, Node test, Node collection) {
    List<Node> calls = changes(loop, collection).toList();
    if (calls.isEmpty()) {
      return;
    }
    Node counter = loop.first();
    String size = edits.code.freeName(loop, "size");
    String header =
        "%s, %s = %s; %s"
            .formatted(
                counter.text(), size, test.last().text(), Syntax.with(test, test.last(), size));
    edits.add(Slip.MOVING_BOUND, 12, edits.change(loop, counter.start, test.end, header));
    for (Node call : calls) {
      call.arguments().stream()
          .filter(index -> call.calls("remove") && index.text().equals(counter.name()))
          .forEach(index -> edits.replace(Slip.MOVING_BOUND, 12, index, index.text() + "--"));
    }
  }

  private void reverse(Node loop, Node test) {
    Node counter = loop.first();
    Node step = loop.children.get(2);
    String sign = Syntax.operator(test);
    boolean up = sign.startsWith("<");
    if (!step.text().contains(up ? "++" : "--") || !sign.matches("[<>]=?")) {
      return;
    }
    Node bound = test.last();
    String last =
        sign.endsWith("=")
            ? bound.text()
            : Syntax.operand(bound, Syntax.SUM) + (up ? " - 1" : " + 1");
    String header =
        String.join(
            "; ",
            Syntax.with(counter, counter.last(), last),
            counter.name() + (up ? " >= " : " <= ") + counter.last().text(),
            counter.name() + (up ? "--" : "++"));
    boolean stores =
        loop.last().all().stream()
            .anyMatch(node -> node.isTarget() && node.is(Tree.Kind.ARRAY_ACCESS));
    edits.add(
        Slip.DIRECTION, stores ? 21 : 26, edits.change(loop, counter.start, step.end, header));
  }

  /** The headers of a loop and of one that is all of its body. */
  private void exchange(Node outer, Node inner) {
    String between = outer.source().substring(outer.last().start, inner.start);
    if (between.replaceAll("for\\s*\\(.*\\)|[{\\s]", "").isEmpty()) {
      String text =
          headerOf(inner)
              + outer.source().substring(outer.children.get(2).end, inner.start)
              + headerOf(outer);
      edits.add(
          Slip.EXCHANGE, 25, edits.change(outer, outer.start, inner.children.get(2).end, text));
    }
  }

  private static String headerOf(Node loop) {
    return loop.source().substring(loop.start, loop.children.get(2).end);
  }
}
