package tilejudge.language.java.fix.find;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tilejudge.language.edit.Slip;

/** The wrong method, the wrong arguments, or a call too many. */
final class CallEdits {
  /** Methods that take the same arguments and are mistaken for one another. */
  private static final List<List<String>> RELATIVES =
      Stream.of(
              "min max",
              "floor ceil round",
              "sin cos tan",
              "log log10",
              "toRadians toDegrees",
              "print println",
              "next nextLine",
              "nextInt nextLong nextDouble",
              "parseInt parseLong",
              "poll peek pollLast",
              "pop peek pollLast",
              "remove element removeLast",
              "pollFirst pollLast peekFirst",
              "peekFirst peekLast",
              "removeFirst removeLast getFirst",
              "getFirst getLast",
              "first last",
              "firstKey lastKey",
              "floor ceiling lower higher",
              "floorKey ceilingKey lowerKey higherKey",
              "add push",
              "offer push",
              "add addFirst addLast",
              "offerFirst offerLast",
              "put putIfAbsent",
              "indexOf lastIndexOf",
              "equals equalsIgnoreCase",
              "contains startsWith endsWith",
              "replace replaceFirst replaceAll",
              "toUpperCase toLowerCase",
              "isUpperCase isLowerCase",
              "isDigit isLetter",
              "anyMatch allMatch noneMatch",
              "naturalOrder reverseOrder",
              "doubleValue longValue intValue",
              "toString toPlainString",
              "add subtract multiply divide mod")
          .map(names -> List.of(names.split(" ")))
          .toList();

  private final Edits edits;
  private final Code code;

  CallEdits(Edits edits) {
    this.edits = edits;
    this.code = edits.code;
  }

  void at(Node node) {
    if (node.tree instanceof MethodInvocationTree call) {
      Node name = node.child(call.getMethodSelect());
      otherMethods(node, name);
      exchangeArguments(node.arguments());
      unwrap(node);
      if (node.parent.is(Tree.Kind.EXPRESSION_STATEMENT) && node.isValue()) {
        useResult(node);
      } else if (code.declarationOf(node).isPresent() && node.arguments().size() == 1) {
        wrapOthers(node, node.arguments().get(0));
      }
    } else if (node.tree instanceof NewClassTree made && made.getClassBody() == null) {
      exchangeArguments(node.children(made.getArguments()));
    } else if (node.is(Tree.Kind.ARRAY_ACCESS) && node.first().is(Tree.Kind.ARRAY_ACCESS)) {
      exchangeArguments(List.of(node.first().last(), node.last()));
    } else if (node.tree instanceof NewArrayTree array) {
      exchangeArguments(node.children(array.getDimensions()));
    } else if (node.is(Tree.Kind.MEMBER_REFERENCE) && node.name().matches("min|max")) {
      edits.add(Slip.METHOD, 12, edits.renaming(node, node.name().equals("min") ? "max" : "min"));
    }
  }

  private void otherMethods(Node call, Node name) {
    Set<String> others = new LinkedHashSet<>();
    Optional<Node> own = code.declarationOf(call);
    if (own.isPresent()) {
      own.get().parent.children.stream()
          .filter(
              method ->
                  method.is(Tree.Kind.METHOD)
                      && method.type.equals(own.get().type)
                      && !method.name().startsWith("<"))
          .forEach(method -> others.add(method.name()));
    } else {
      RELATIVES.stream()
          .filter(names -> names.contains(call.name()))
          .flatMap(List::stream)
          .filter(
              other ->
                  call.receiver()
                      .filter(value -> code.has(value, other, call.arguments().size()))
                      .isPresent())
          .filter(
              other ->
                  !other.matches("(next|parse)(Long|Double)") || !call.user().type.equals("int"))
          .forEach(others::add);
    }
    if (call.calls("equals", "contains")
        && call.receiver().filter(text -> text.type.equals(Node.STRING)).isPresent()) {
      others.addAll(List.of("equals", "contains", "matches"));
    }
    if (call.calls("containsValue")) {
      others.add("containsKey");
    }
    others.remove(call.name());
    for (String other : others) {
      if (other.equals("parseLong")) {
        edits.replace(Slip.OVERFLOW, 14, name, "Long.parseLong");
      } else if (!other.equals("parseInt")) {
        Slip slip = other.startsWith("next") ? Slip.READING : Slip.METHOD;
        edits.add(
            slip,
            own.isPresent() ? 18 : 14,
            call.name() + " -> " + other,
            List.of(edits.renaming(name, other)));
      }
    }
  }

  private void exchangeArguments(List<Node> arguments) {
    for (int i = 0; i < arguments.size() && arguments.size() < 8; i++) {
      for (Node other : arguments.subList(0, i)) {
        Node one = arguments.get(i);
        if (one.type.equals(other.type)
            && !one.text().equals(other.text())
            && !one.parent.calls("min", "max")) {
          edits.add(
              Slip.EXCHANGE, 17, edits.change(other, one.text()), edits.change(one, other.text()));
        }
      }
    }
  }

  /** The result is returned, or replaces the value that it was made from. */
  private void useResult(Node call) {
    if (code.isRecursion(call)) {
      edits.replace(Slip.UNUSED_RESULT, 10, call.parent, "return " + call.parent.text());
    }
    boolean own = code.declarationOf(call).isPresent();
    (own ? call.arguments().stream() : call.receiver().stream())
        .filter(value -> Code.isTerm(value) && value.type.equals(call.type))
        .filter(value -> own || value.type.matches("java.lang.String|java.math.*"))
        .forEach(
            value ->
                edits.replace(Slip.UNUSED_RESULT, 10, call, value.text() + " = " + call.text()));
  }

  /**
   * A value that is elsewhere put through a method, such as one that finds its root, and here is
   * not.
   */
  private void wrapOthers(Node call, Node argument) {
    call.member().all().stream()
        .filter(other -> other.isRead() && other.start > call.end && other.type.equals(call.type))
        .filter(other -> other.text().equals(argument.text()) && !other.isLiteral())
        .filter(other -> !other.parent.text().equals(call.text()))
        .forEach(other -> edits.replace(Slip.VARIABLE, 15, other, call.text()));
  }

  private void unwrap(Node call) {
    if (call.isRead()) {
      call.operands().stream()
          .filter(part -> part.type.equals(call.type))
          .forEach(part -> edits.reduce(Slip.FORMULA, 23, call, part));
    }
  }
}
