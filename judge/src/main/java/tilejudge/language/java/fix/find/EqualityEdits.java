package tilejudge.language.java.fix.find;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/** Arrays and objects that are compared or hashed by identity, so that none is ever met again. */
final class EqualityEdits {
  private static final int COST = 12;
  private static final Pattern KEYED = Pattern.compile("java.util.(?:Hash)?(?:Set|Map)<([^,>]+).*");

  private final Edits edits;
  private final Code code;
  private final Set<String> keyTypes;

  EqualityEdits(Edits edits) {
    this.edits = edits;
    code = edits.code;
    keyTypes = code.nodes().stream().map(EqualityEdits::keyOf).collect(Collectors.toSet());
  }

  void at(Node node) {
    if (node.calls("equals", "hashCode", "hash", "toString")) {
      byContents(node);
    } else if (node.is(Tree.Kind.VARIABLE) && keyOf(node).endsWith("[]")) {
      keyByText(node);
    } else if (node.is(Tree.Kind.CLASS) && keyTypes.contains(node.type)) {
      complete(node);
    }
  }

  private static String keyOf(Node collection) {
    Matcher keyed = KEYED.matcher(collection.type);
    return keyed.matches() ? keyed.group(1) : "";
  }

  private void byContents(Node call) {
    List<Node> operands = call.operands();
    if (operands.size() == (call.calls("equals") ? 2 : 1) && operands.get(0).type.endsWith("[]")) {
      String arguments = operands.stream().map(Node::text).collect(Collectors.joining(", "));
      String method = call.calls("hash") ? "hashCode" : call.name();
      edits.replace(
          Slip.IDENTITY,
          COST,
          call,
          Syntax.ofArrays(method, operands.get(0).type, call, arguments));
    }
  }

  /** A set or a map of arrays becomes one of their texts. */
  private void keyByText(Node variable) {
    String key = keyOf(variable);
    List<Change> changes = new ArrayList<>();
    variable.all().stream()
        .filter(each -> each.is(Tree.Kind.PARAMETERIZED_TYPE) && each.children.size() > 1)
        .forEach(type -> changes.add(edits.change(type.children.get(1), "String")));
    for (Node use : code.usesOf(variable)) {
      use.parent.parent.arguments().stream()
          .limit(1)
          .filter(first -> first.type.equals(key) && use.parent.is(Tree.Kind.MEMBER_SELECT))
          .filter(first -> code.usesOf(variable).stream().noneMatch(first::holds))
          .forEach(
              first ->
                  changes.add(
                      edits.change(first, Syntax.ofArrays("toString", key, first, first.text()))));
    }
    if (!changes.isEmpty()) {
      edits.add(Slip.IDENTITY, COST, variable.name(), changes);
    }
  }

  /** Gives a class of keys whichever of its two methods it lacks. */
  private void complete(Node type) {
    List<Node> fields =
        type.children.stream()
            .filter(each -> each.is(Tree.Kind.VARIABLE) && !Code.isStatic(each))
            .toList();
    List<Node> equalsMethods = methodsOf(type, "equals");
    boolean overrides =
        equalsMethods.stream().anyMatch(each -> each.type.startsWith("(java.lang.Object)"));
    List<Node> hashMethods = methodsOf(type, "hashCode");
    if (fields.isEmpty() || (overrides && !hashMethods.isEmpty())) {
      return;
    }
    String before = Syntax.breakBefore(type.source(), fields.get(0).start) + "@Override public ";
    int end =
        type.children.stream()
            .filter(Node::isWritten)
            .mapToInt(each -> each.end)
            .max()
            .orElseThrow();
    List<Node> telling = Stream.concat(equalsMethods.stream(), hashMethods.stream()).toList();
    for (List<Node> state : statesOf(fields, telling)) {
      String added = "";
      if (!overrides) {
        added +=
            before + "boolean equals(Object other) { return " + equalityOf(type, state) + "; }";
      }
      if (hashMethods.isEmpty()) {
        added += before + "int hashCode() { return " + hashOf(state) + "; }";
      }
      edits.add(Slip.NO_EQUALITY, COST, edits.change(type, end, end, added));
    }
  }

  private static List<Node> methodsOf(Node type, String name) {
    return type.children.stream()
        .filter(each -> each.is(Tree.Kind.METHOD) && each.name().equals(name))
        .toList();
  }

  /**
   * The fields that could say which object is which: those that the {@code telling} methods read,
   * if any.
   */
  private List<List<Node>> statesOf(List<Node> fields, List<Node> telling) {
    List<Node> read =
        fields.stream()
            .filter(
                field ->
                    code.usesOf(field).stream().anyMatch(use -> telling.contains(use.member())))
            .toList();
    if (!read.isEmpty()) {
      return List.of(read);
    }
    List<Node> numbers = fields.stream().filter(Node::isWhole).toList();
    return Stream.concat(
            fields.stream().filter(field -> field.type.matches(".*\\[]|java\\..*")).map(List::of),
            IntStream.rangeClosed(1, Math.min(3, numbers.size()))
                .mapToObj(count -> numbers.subList(0, count)))
        .toList();
  }

  private static String equalityOf(Node type, List<Node> state) {
    StringBuilder test = new StringBuilder("other instanceof " + type.name());
    for (Node field : state) {
      String own = (field.name().equals("other") ? "this." : "") + field.name();
      String theirs = "((" + type.name() + ") other)." + field.name();
      test.append(" && ")
          .append(
              field.isPrimitive()
                  ? own + " == " + theirs
                  : field.type.endsWith("[]")
                      ? Syntax.ofArrays("equals", field.type, field, own + ", " + theirs)
                      : own + ".equals(" + theirs + ")");
    }
    return test.toString();
  }

  private static String hashOf(List<Node> state) {
    List<String> parts =
        state.stream()
            .map(
                field ->
                    field.type.endsWith("[]")
                        ? Syntax.ofArrays("hashCode", field.type, field, field.name())
                        : field.name())
            .toList();
    return parts.size() == 1 && state.get(0).type.endsWith("[]")
        ? parts.get(0)
        : Syntax.qualified("Objects", state.get(0)) + ".hash(" + String.join(", ", parts) + ")";
  }
}
