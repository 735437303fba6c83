package tilejudge.language.java.fix.find;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A whole program as {@link Node}s, and what can be named where. */
public final class Code {
  /** A value that could be written at some place. */
  record Term(String text, String type, Node origin) {
    boolean isWhole() {
      return type.equals("int") || type.equals("long");
    }

    boolean isPrintable() {
      return isWhole() || type.matches("double|float|char|java.lang.String(Builder)?");
    }
  }

  private static final int LONGEST_TERM = 40;
  private static final String[] GETTERS = {"length", "size", "charAt", "get", "peek"};

  private final JavacTask task;
  private final List<Node> nodes = new ArrayList<>();
  private final List<LineMap> lines = new ArrayList<>();
  private final Map<Element, Node> declarations = new LinkedHashMap<>();
  private final Map<Element, List<Node>> uses = new HashMap<>();
  private final Map<Node, List<Term>> terms = new HashMap<>();
  private final Map<Element, List<? extends Element>> members = new HashMap<>();

  /** Only the first units, whose texts these are, are read. */
  Code(JavacTask task, Iterable<? extends CompilationUnitTree> units, List<String> texts) {
    this.task = task;
    for (CompilationUnitTree unit : units) {
      if (lines.size() < texts.size()) {
        nodes.addAll(read(new TreePath(unit), null, texts.get(lines.size())).all());
        lines.add(unit.getLineMap());
      }
    }
    for (Node node : nodes) {
      if (node.element != null && (node.is(Tree.Kind.VARIABLE) || node.is(Tree.Kind.METHOD))) {
        declarations.put(node.element, node);
      } else if (node.element != null && (node.isValue() || node.is(Tree.Kind.METHOD_INVOCATION))) {
        uses.computeIfAbsent(node.element, unused -> new ArrayList<>()).add(node);
      }
    }
  }

  private Node read(TreePath path, @Nullable Node parent, String text) {
    Node node = new Node(path, parent, lines.size(), text, Trees.instance(task), task.getTypes());
    TreeScanner<Boolean, Boolean> children =
        new TreeScanner<>() {
          @Override
          public Boolean scan(@Nullable Tree child, Boolean unused) {
            boolean wanted =
                child != null && !(child instanceof ModifiersTree || child instanceof ImportTree);
            return wanted && node.children.add(read(new TreePath(path, child), node, text));
          }
        };
    if (!node.is(Tree.Kind.METHOD) || node.isWritten()) {
      node.tree.accept(children, true);
    }
    return node;
  }

  /** As a Java literal between these quotes. */
  public static String quote(String value, char quote) {
    String escaped = value.replace("\\", "\\\\").replace("" + quote, "\\" + quote);
    return quote + escaped.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + quote;
  }

  List<Node> nodes() {
    return nodes;
  }

  int lineOf(Node node) {
    return (int) lines.get(node.file).getLineNumber(node.start);
  }

  Optional<Node> declarationOf(Node name) {
    return Optional.ofNullable(declarations.get(name.element));
  }

  /** Whether it is a call of the method that it is in. */
  boolean isRecursion(Node call) {
    return call.is(Tree.Kind.METHOD_INVOCATION)
        && declarationOf(call).equals(Optional.of(call.member()));
  }

  List<Node> usesOf(Node declared) {
    return uses.getOrDefault(declared.element, List.of());
  }

  String nameOf(TypeMirror type) {
    return Node.nameOf(type, task.getTypes());
  }

  /** The name, with a number after it if a variable near the place has it. */
  String freeName(Node place, String name) {
    Set<String> taken =
        Stream.concat(place.member().all().stream(), variablesAt(place, place.start).stream())
            .filter(node -> node.is(Tree.Kind.VARIABLE))
            .map(Node::name)
            .collect(Collectors.toSet());
    String free = name;
    for (int number = 2; taken.contains(free); number++) {
      free = name + number;
    }
    return free;
  }

  /** The fields and methods of a value's class, or of a class. */
  List<? extends Element> membersOf(Node value) {
    return value.mirror instanceof DeclaredType declared
            && declared.asElement() instanceof TypeElement type
        ? members.computeIfAbsent(type, unused -> task.getElements().getAllMembers(type))
        : List.of();
  }

  boolean has(Node value, String method, int parameters) {
    return membersOf(value).stream()
        .anyMatch(
            each ->
                each instanceof ExecutableElement found
                    && found.getSimpleName().contentEquals(method)
                    && found.getParameters().size() == parameters);
  }

  /** Whether a lambda or an inner class uses the local variable, which must then stay as it is. */
  boolean isCaptured(Node variable) {
    return !isField(variable) && usesOf(variable).stream().anyMatch(use -> crosses(use, variable));
  }

  boolean isAssignable(Node variable) {
    return variable.element != null
        && !variable.element.getModifiers().contains(Modifier.FINAL)
        && !isCaptured(variable);
  }

  /** Whether it is a local variable that is given its real value only after this place. */
  boolean isUnsetAt(Term term, Node place) {
    Node variable = declarationOf(term.origin()).orElse(null);
    if (variable == null
        || !variable.name().equals(term.text())
        || !variable.parent.is(Tree.Kind.BLOCK)
        || !variable.initializer().map(Node::isLiteral).orElse(true)) {
      return false;
    }
    List<Node> writes = usesOf(variable).stream().filter(Node::isTarget).toList();
    return !writes.isEmpty()
        && writes.stream()
            .allMatch(
                write ->
                    write.start > place.start
                        && place.around(loop -> loop.isLoop() && loop.holds(write)).isEmpty());
  }

  private static boolean isField(Node variable) {
    return variable.parent.tree instanceof ClassTree;
  }

  private static boolean crosses(Node place, Node variable) {
    return place
        .around(node -> node.is(Tree.Kind.LAMBDA_EXPRESSION) || node.tree instanceof ClassTree)
        .filter(wall -> !wall.holds(variable))
        .isPresent();
  }

  /** The declarations of the variables that can be read just before a place, the latest first. */
  List<Node> variablesAt(Node place, int offset) {
    Map<String, Node> visible = new LinkedHashMap<>();
    boolean statics = false;
    for (Node scope = place; !scope.is(Tree.Kind.COMPILATION_UNIT); scope = scope.parent) {
      for (int i = scope.children.size() - 1; i >= 0; i--) {
        Node each = scope.children.get(i);
        if (each.is(Tree.Kind.VARIABLE)
            && each.isWritten()
            && (isField(each)
                ? (!statics || isStatic(each))
                    && (each.end <= offset || place.member().is(Tree.Kind.METHOD))
                : each.end <= offset && isUsableAt(each, place, offset))) {
          visible.putIfAbsent(each.name(), each);
        }
      }
      statics |= isStatic(scope);
    }
    return List.copyOf(visible.values());
  }

  private boolean isUsableAt(Node local, Node place, int offset) {
    return !(local.parent.is(Tree.Kind.ENHANCED_FOR_LOOP) && offset < local.parent.last().start)
        && !(crosses(place, local) && usesOf(local).stream().anyMatch(Node::isTarget));
  }

  static boolean isStatic(Node node) {
    return node.tree instanceof BlockTree block
        ? block.isStatic()
        : node.element != null
            && !node.isValue()
            && !(node.tree instanceof ExpressionTree)
            && node.element.getModifiers().contains(Modifier.STATIC);
  }

  /** The terms for the statement that a node is in. */
  List<Term> termsAt(Node node) {
    Node place =
        node.around(
                each ->
                    each.tree instanceof StatementTree
                        || each.parent.isLoop()
                        || each.parent.is(Tree.Kind.LAMBDA_EXPRESSION))
            .orElse(node);
    return terms.computeIfAbsent(place, unused -> termsAt(place.parent, place.start));
  }

  /**
   * The variables in reach, their sizes, and such values as {@code a[i]} and {@code p.x} that the
   * method uses. Those that are used nearest come first.
   */
  List<Term> termsAt(Node scope, int offset) {
    List<Node> variables = variablesAt(scope, offset);
    Map<String, String> types = new HashMap<>();
    variables.forEach(variable -> types.put(variable.name(), variable.type));
    Map<String, Term> found = new LinkedHashMap<>();
    scope.member().all().stream()
        .filter(node -> isTerm(node) && node.end - node.start <= LONGEST_TERM)
        .sorted(Comparator.comparingInt(node -> Math.abs(node.start - offset)))
        .filter(
            node ->
                variablesIn(node).stream()
                    .allMatch(name -> name.type.equals(types.get(name.name()))))
        .forEach(node -> found.putIfAbsent(node.text(), new Term(node.text(), node.type, node)));
    for (Node variable : variables) {
      found.putIfAbsent(variable.name(), new Term(variable.name(), variable.type, variable));
      String size =
          variable.type.endsWith("[]")
              ? ".length"
              : has(variable, "length", 0)
                  ? ".length()"
                  : has(variable, "size", 0) ? ".size()" : "";
      if (!size.isEmpty() && !usesOf(variable).isEmpty()) {
        found.putIfAbsent(
            variable.name() + size, new Term(variable.name() + size, "int", variable));
      }
    }
    return List.copyOf(found.values());
  }

  /** Whether it names a value without computing or changing anything. */
  static boolean isTerm(Node node) {
    boolean names =
        switch (node.tree.getKind()) {
          case IDENTIFIER -> !node.name().equals("this") && !node.name().equals("super");
          case MEMBER_SELECT -> node.first().isValue();
          case ARRAY_ACCESS -> true;
          default -> node.receiver().filter(Node::isValue).isPresent() && isGetter(node);
        };
    return names && node.isValue() && isPure(node);
  }

  private static boolean isGetter(Node call) {
    return call.calls(GETTERS)
        || (call.element != null
            && call.element.getEnclosingElement() instanceof TypeElement owner
            && owner.getKind() == ElementKind.RECORD
            && call.arguments().isEmpty());
  }

  /** Whether it can be evaluated twice. */
  static boolean isPure(Node expression) {
    return expression.all().stream()
        .noneMatch(
            node ->
                node.assigns()
                    || node.is(Tree.Kind.NEW_CLASS)
                    || (node.is(Tree.Kind.METHOD_INVOCATION)
                        && !isGetter(node)
                        && !node.calls("equals", "isEmpty", "contains", "containsKey", "indexOf")
                        && !onlyComputes(node)));
  }

  private static boolean onlyComputes(Node call) {
    return call.element != null
        && String.valueOf(call.element.getEnclosingElement())
            .matches("java.lang.(String|Math|Character|Integer|Long)")
        && !call.calls("random", "getChars");
  }

  static List<Node> variablesIn(Node expression) {
    return expression.all().stream()
        .filter(
            node -> node.is(Tree.Kind.IDENTIFIER) && node.isValue() && !node.name().equals("this"))
        .toList();
  }

  /** The largest terms in it, from left to right. */
  static List<Node> termsIn(Node expression) {
    return isTerm(expression)
        ? List.of(expression)
        : expression.children.stream().flatMap(child -> termsIn(child).stream()).toList();
  }

  /** Whether all the variables that it names can be read among these terms. */
  static boolean fits(Node expression, List<Term> terms) {
    return variablesIn(expression).stream()
        .allMatch(
            name ->
                terms.stream()
                    .anyMatch(
                        term -> term.text.equals(name.name()) && term.type.equals(name.type)));
  }

  /** The distinct literals of a type, the nearest to a place first. */
  List<Node> literalsNear(Node place, String type) {
    Set<String> seen = new HashSet<>();
    return nodes.stream()
        .filter(node -> node.isLiteral() && node.type.equals(type))
        .sorted(
            Comparator.comparingInt(
                node ->
                    node.file == place.file
                        ? Math.abs(node.start - place.start)
                        : Integer.MAX_VALUE))
        .filter(node -> seen.add(node.text()))
        .toList();
  }
}
