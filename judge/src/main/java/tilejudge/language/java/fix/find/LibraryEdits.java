package tilejudge.language.java.fix.find;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/** The classes of the JDK, used in ways that compile and do something else than was meant. */
final class LibraryEdits {
  private final Edits edits;
  private final Code code;

  LibraryEdits(Edits edits) {
    this.edits = edits;
    this.code = edits.code;
  }

  void at(Node node) {
    if (node.tree instanceof MethodInvocationTree call && code.declarationOf(node).isEmpty()) {
      texts(node, node.child(call.getMethodSelect()));
      node.receiver().ifPresent(receiver -> collections(node, receiver));
    } else if (node.tree instanceof NewClassTree made && made.getClassBody() == null) {
      if (node.type.matches("java.util.(PriorityQueue|TreeSet|TreeMap)<.*")) {
        reverse(node, node.children(made.getArguments()));
      } else if (node.type.matches("java.util.Hash(Set|Map)<.*")) {
        order(node);
      }
    } else if (node.is(Tree.Kind.MINUS) && node.type.equals("int") && isOrdering(node)) {
      String comparison =
          "Integer.compare(%s, %s)".formatted(node.first().text(), node.last().text());
      edits.replace(Slip.OVERFLOW, 21, node, comparison);
    }
  }

  private static boolean isOrdering(Node value) {
    return value.user().type.startsWith("java.util.Comparator")
        || (value.user().is(Tree.Kind.RETURN) && value.member().name().matches("compare(To)?"));
  }

  private void reverse(Node made, List<Node> arguments) {
    if (arguments.isEmpty()) {
      String order = "(" + Syntax.qualified("Collections", made) + ".reverseOrder())";
      edits.add(Slip.COMPARISON, 24, edits.change(made, made.end - 2, made.end, order));
    } else if (arguments.size() == 1 && arguments.get(0).calls("reverseOrder")) {
      edits.replace(Slip.COMPARISON, 18, arguments.get(0), "");
    }
  }

  /** Only a table that something goes through can show its order. */
  private void order(Node made) {
    Node variable = made.user();
    if (!variable.is(Tree.Kind.VARIABLE)
        || code.usesOf(variable).stream()
            .allMatch(
                use ->
                    use.parent.is(Tree.Kind.MEMBER_SELECT)
                        && use.parent.name().matches("add|put.*|get.*|contains.*|size"))) {
      return;
    }
    String hashed = made.type.contains(".HashSet<") ? "HashSet" : "HashMap";
    for (String kind : List.of("Tree", "LinkedHash")) {
      String ordered = Syntax.qualified(hashed.replace("Hash", kind), made);
      List<Change> changes =
          variable.all().stream()
              .filter(word -> word.text().matches("(java.util.)?" + hashed))
              .filter(word -> made.holds(word) || kind.equals("Tree"))
              .map(word -> edits.change(word, ordered))
              .toList();
      if (!changes.isEmpty()) {
        edits.add(Slip.UNORDERED, 16, ordered, changes);
      }
    }
  }

  private void collections(Node call, Node receiver) {
    Node argument = call.arguments().size() == 1 ? call.arguments().get(0) : null;
    if (argument == null) {
      return;
    }
    if (call.calls("remove") && receiver.type.endsWith("List<java.lang.Integer>")) {
      // An int is a place in the list, and an Integer one of its values.
      String other =
          argument.isPrimitive()
              ? "Integer.valueOf(" + argument.text() + ")"
              : "(int) " + Syntax.operand(argument, Syntax.PREFIX);
      edits.replace(Slip.METHOD, 13, argument, other);
    } else if (call.calls("get") && call.isWhole() && code.has(receiver, "getOrDefault", 2)) {
      String zero = call.type.equals("long") ? "0L" : "0";
      edits.replace(
          Slip.SPECIAL_CASE,
          21,
          call,
          "%s.getOrDefault(%s, %s)".formatted(receiver.text(), argument.text(), zero));
    }
  }

  private void texts(Node call, Node name) {
    List<Node> arguments = call.arguments();
    if (call.calls("substring") && arguments.size() == 1) {
      edits.replace(Slip.FORMULA, 20, arguments.get(0), "0, " + arguments.get(0).text());
      String start = arguments.get(0).text();
      edits.replace(Slip.FORMULA, 21, arguments.get(0), start + ", " + start + " + 1");
    } else if (call.calls("substring") && arguments.size() == 2) {
      edits.add(
          Slip.FORMULA, 22, edits.change(call, arguments.get(0).end, arguments.get(1).end, ""));
    } else if (call.calls("equals")) {
      List<Node> builders =
          call.operands().stream()
              .filter(side -> side.type.matches("java.lang.StringBu(ilder|ffer)"))
              .toList();
      if (!builders.isEmpty()) {
        edits.add(
            Slip.IDENTITY,
            10,
            "toString",
            builders.stream()
                .map(side -> edits.change(side, side.text() + ".toString()"))
                .toList());
      }
    } else if (call.calls("toString")
        && call.receiver().filter(value -> value.type.equals("char[]")).isPresent()) {
      edits.replace(Slip.METHOD, 11, call, "new String(" + name.first().text() + ")");
    } else if (call.calls("toString", "valueOf")
        && call.type.equals(Node.STRING)
        && arguments.size() == 1
        && arguments.get(0).isWhole()) {
      // The zeros in front were lost, and the program's own texts tell how wide it should be.
      Stream.concat(
              Stream.of(2),
              code.literalsNear(call, Node.STRING).stream()
                  .filter(text -> text.text().matches(".\\d+."))
                  .map(text -> text.text().length() - 2))
          .forEach(
              width ->
                  edits.replace(
                      Slip.NUMBER_FORMAT,
                      24,
                      call,
                      "String.format(\"%0" + width + "d\", " + arguments.get(0).text() + ")"));
    }
  }
}
