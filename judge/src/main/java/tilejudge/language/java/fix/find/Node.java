package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** A tree of the program, with its place, its type and its neighbours. */
final class Node {
  static final String STRING = "java.lang.String";

  private static final List<String> NUMBERS =
      List.of("char", "byte", "short", "int", "long", "float", "double");

  final Tree tree;
  final int file;
  final int start;
  final int end;
  final List<Node> children = new ArrayList<>();

  /** Its own, for the root. */
  final Node parent;

  final @Nullable TypeMirror mirror;

  /** What it declares or names. */
  final @Nullable Element element;

  /** The type's name, with boxes taken off; empty if it has none. */
  final String type;

  private final String source;

  Node(TreePath path, @Nullable Node parent, int file, String source, Trees trees, Types types) {
    tree = path.getLeaf();
    this.parent = parent == null ? this : parent;
    this.file = file;
    this.source = source;
    SourcePositions places = trees.getSourcePositions();
    boolean wholeFile = isImplicitClass(tree);
    start = wholeFile ? 0 : (int) places.getStartPosition(path.getCompilationUnit(), tree);
    end =
        wholeFile ? source.length() : (int) places.getEndPosition(path.getCompilationUnit(), tree);
    mirror = trees.getTypeMirror(path);
    element = trees.getElement(path);
    type = mirror == null ? "" : nameOf(mirror, types);
  }

  static String nameOf(TypeMirror type, Types types) {
    String name =
        type.getKind().isPrimitive()
            ? type.getKind().name().toLowerCase(Locale.ROOT)
            : withoutImplicitClass(type.toString());
    return switch (name) {
      case "java.lang.Integer",
          "java.lang.Long",
          "java.lang.Double",
          "java.lang.Character",
          "java.lang.Boolean" ->
          types.unboxedType(type).toString();
      default -> name;
    };
  }

  private static boolean isImplicitClass(Tree tree) {
    return tree instanceof ClassTree type
        && EditWorker.fileOf(type.getSimpleName().toString()) >= 0;
  }

  boolean isInCompactFile() {
    return around(node -> isImplicitClass(node.tree)).isPresent();
  }

  /** No source can name the class of a compact source file. */
  private static String withoutImplicitClass(String type) {
    return type.contains(EditWorker.SOURCE)
        ? type.replaceAll(EditWorker.SOURCE + "\\d+\\.", "")
        : type;
  }

  /** False for what the compiler made up. */
  boolean isWritten() {
    return start >= 0 && end > start;
  }

  String text() {
    return isWritten() ? source.substring(start, end) : "";
  }

  String source() {
    return source;
  }

  boolean is(Tree.Kind kind) {
    return tree.getKind() == kind;
  }

  Node child(Tree wanted) {
    for (Node child : children) {
      if (child.isOf(wanted)) {
        return child;
      }
    }
    throw new IllegalArgumentException("not a child: " + wanted);
  }

  @SuppressWarnings("ReferenceEquality") // Trees have no other equality.
  boolean isOf(@Nullable Tree other) {
    return tree == other;
  }

  List<Node> children(List<? extends Tree> wanted) {
    return wanted.stream().map(this::child).toList();
  }

  Node first() {
    return children.get(0);
  }

  Node last() {
    return children.get(children.size() - 1);
  }

  /** Itself and all below it, in order. */
  List<Node> all() {
    List<Node> all = new ArrayList<>();
    collect(all);
    return all;
  }

  private void collect(List<Node> all) {
    if (isWritten()) {
      all.add(this);
    }
    children.forEach(child -> child.collect(all));
  }

  boolean holds(Node other) {
    return file == other.file && start <= other.start && other.end <= end;
  }

  /** The nearest that passes, from itself upwards. */
  Optional<Node> around(Predicate<Node> test) {
    Node node = this;
    while (!test.test(node)) {
      if (node.is(Tree.Kind.COMPILATION_UNIT)) {
        return Optional.empty();
      }
      node = node.parent;
    }
    return Optional.of(node);
  }

  /** The method, initialiser or field that it is in. */
  Node member() {
    return around(node -> node.parent.tree instanceof ClassTree).orElse(this);
  }

  /** The loop that a {@code continue} here would continue. */
  Optional<Node> loop() {
    return around(
            node ->
                node.isLoop() || node.is(Tree.Kind.METHOD) || node.is(Tree.Kind.LAMBDA_EXPRESSION))
        .filter(Node::isLoop);
  }

  /** An array that is written out, entry by entry. */
  boolean isTable() {
    return tree instanceof NewArrayTree array && array.getInitializers() != null;
  }

  boolean isLoop() {
    return switch (tree.getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> true;
      default -> false;
    };
  }

  /** Without the brackets around it. */
  Node bare() {
    return is(Tree.Kind.PARENTHESIZED) ? first().bare() : this;
  }

  /** What uses it, past any brackets. */
  Node user() {
    return parent.is(Tree.Kind.PARENTHESIZED) ? parent.user() : parent;
  }

  /** Whether it is an expression with a value, and not a type, a method's name or a label. */
  boolean isValue() {
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT ->
          element instanceof VariableElement && !parent.is(Tree.Kind.CASE);
      case LAMBDA_EXPRESSION,
          MEMBER_REFERENCE,
          ANNOTATED_TYPE,
          PRIMITIVE_TYPE,
          ARRAY_TYPE,
          PARAMETERIZED_TYPE ->
          false;
      default -> tree instanceof ExpressionTree && !type.isEmpty() && !type.equals("void");
    };
  }

  /** Whether it is a value that is read, and used. */
  boolean isRead() {
    return isValue() && !isTarget() && !parent.is(Tree.Kind.EXPRESSION_STATEMENT);
  }

  boolean isTarget() {
    return parent.assigns() && parent.first().equals(this);
  }

  boolean assigns() {
    return switch (tree.getKind()) {
      case ASSIGNMENT, POSTFIX_INCREMENT, POSTFIX_DECREMENT, PREFIX_INCREMENT, PREFIX_DECREMENT ->
          true;
      default -> tree instanceof CompoundAssignmentTree;
    };
  }

  boolean isLiteral() {
    return tree instanceof LiteralTree;
  }

  boolean isNumber() {
    return NUMBERS.contains(type);
  }

  boolean isWhole() {
    return type.equals("int") || type.equals("long");
  }

  boolean isReal() {
    return type.equals("double") || type.equals("float");
  }

  boolean isBoolean() {
    return type.equals("boolean");
  }

  boolean isPrimitive() {
    return mirror != null && mirror.getKind().isPrimitive();
  }

  boolean isLogical() {
    return is(Tree.Kind.CONDITIONAL_AND) || is(Tree.Kind.CONDITIONAL_OR);
  }

  boolean isComparison() {
    return tree instanceof BinaryTree && isBoolean() && !first().isBoolean();
  }

  /** Whether it is the whole test of an {@code if}, a loop or a {@code ?:}. */
  boolean isCondition() {
    Node user = user();
    return isBoolean()
        && isRead()
        && !is(Tree.Kind.PARENTHESIZED)
        && (user.is(Tree.Kind.IF)
            || user.isLoop()
            || (user.is(Tree.Kind.CONDITIONAL_EXPRESSION) && user.first().holds(this)));
  }

  /** The name of the method that it calls, or else of what it names or declares. */
  String name() {
    return element == null ? "" : element.getSimpleName().toString();
  }

  boolean calls(String... names) {
    return is(Tree.Kind.METHOD_INVOCATION) && List.of(names).contains(name());
  }

  List<Node> arguments() {
    return tree instanceof MethodInvocationTree call ? children(call.getArguments()) : List.of();
  }

  /** What is left of the dot, in a call. */
  Optional<Node> receiver() {
    return tree instanceof MethodInvocationTree call
            && call.getMethodSelect() instanceof MemberSelectTree
        ? Optional.of(child(call.getMethodSelect()).first())
        : Optional.empty();
  }

  /** The values that a call is given: its receiver, unless that is a class, and its arguments. */
  List<Node> operands() {
    return Stream.concat(receiver().filter(Node::isValue).stream(), arguments().stream()).toList();
  }

  boolean prints() {
    return calls("print", "println", "printf");
  }

  Optional<Node> initializer() {
    return tree instanceof VariableTree variable
        ? Optional.ofNullable(variable.getInitializer()).map(this::child)
        : Optional.empty();
  }

  /** Those of a block or a {@code case} with a colon; else none. */
  List<Node> statements() {
    boolean lists =
        is(Tree.Kind.BLOCK) || (tree instanceof CaseTree label && label.getStatements() != null);
    return children.stream()
        .filter(child -> lists && child.tree instanceof StatementTree && child.isWritten())
        .toList();
  }

  /** Whether it ends in a jump. */
  boolean leaves() {
    return switch (tree.getKind()) {
      case BREAK, CONTINUE, RETURN, THROW, YIELD -> true;
      case BLOCK -> !children.isEmpty() && last().leaves();
      case IF -> children.size() == 3 && children.get(1).leaves() && last().leaves();
      default -> false;
    };
  }
}
