package tilejudge.language.java.fix.find;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/** A cast that can fail, or a type that is too narrow, widened wherever its value flows. */
final class TypeEdits {
  /**
   * A type, a wider one, and the words for them in {@code nextInt} and {@code Integer.parseInt}.
   */
  private record Widening(Slip slip, String from, String to, String box, int cost) {}

  private static final List<Widening> WIDENINGS =
      List.of(
          new Widening(Slip.OVERFLOW, "int", "long", "Long", 30),
          new Widening(Slip.ROUNDING, "float", "double", "Double", 30),
          new Widening(Slip.ROUNDING, "int", "double", "Double", 36),
          new Widening(Slip.ROUNDING, "long", "double", "Double", 40),
          // A double holds fewer digits of a whole number.
          new Widening(Slip.ROUNDING, "double", "long", "Long", 38));

  private final Edits edits;
  private final Code code;
  private final Set<Widening> triedOnAll = new HashSet<>();

  TypeEdits(Edits edits) {
    this.edits = edits;
    this.code = edits.code;
  }

  void at(Node node) {
    if (node.is(Tree.Kind.TYPE_CAST) && node.last().type.equals("java.lang.Object")) {
      testBefore(node);
    }
    for (Widening widening : WIDENINGS) {
      if (node.is(Tree.Kind.VARIABLE) && keywordOf(node, widening).isPresent()) {
        Set<Node> reached = flow(List.of(node), widening);
        propose(reached, widening, 0);
        if (triedOnAll.add(widening)) {
          List<Node> all =
              code.nodes().stream()
                  .filter(each -> each.is(Tree.Kind.VARIABLE) && !Sites.isInHeader(each))
                  .filter(each -> !flow(List.of(each), widening).isEmpty())
                  .toList();
          propose(flow(all, widening), widening, 3);
        }
      }
    }
    if (node.is(Tree.Kind.VARIABLE)
        && node.type.equals("double")
        && node.initializer().filter(Node::isWhole).isPresent()
        && node.first().text().equals("double")) {
      edits.replace(Slip.NUMBER_FORMAT, 30, node.first(), "long");
    }
  }

  /** An object is cast with no test of its class, or with one for null alone. */
  private void testBefore(Node cast) {
    String value = cast.last().text();
    if (!cast.last().is(Tree.Kind.IDENTIFIER) || !StatementEdits.resultAt(cast).equals("boolean")) {
      return;
    }
    String test = "!(" + value + " instanceof " + cast.first().text() + ")";
    for (Node earlier : cast.member().all()) {
      if (earlier.is(Tree.Kind.EQUAL_TO)
          && earlier.text().replace(" ", "").equals(value + "==null")) {
        edits.replace(Slip.MISSING_CONDITION, 30, earlier, test);
      }
      Gap.in(earlier).stream()
          .filter(gap -> gap.next() != null && gap.next().holds(cast))
          .forEach(
              gap ->
                  edits.add(
                      Slip.MISSING_CONDITION,
                      31,
                      edits.insertion(gap, "if (" + test + ") return false;")));
    }
  }

  /** Where a variable's type, or a method's result, is named. */
  private static Optional<Node> keywordOf(Node declared, Widening widening) {
    Tree type =
        declared.tree instanceof VariableTree variable
            ? variable.getType()
            : declared.tree instanceof MethodTree method ? method.getReturnType() : null;
    return Optional.ofNullable(type)
        .flatMap(
            found ->
                declared.child(found).all().stream()
                    .filter(
                        each ->
                            each.is(Tree.Kind.PRIMITIVE_TYPE) && each.text().equals(widening.from))
                    .findFirst());
  }

  /** These and all that they flow to; none if some must stay narrow, as an index must. */
  private Set<Node> flow(List<Node> seeds, Widening widening) {
    Set<Node> reached = new LinkedHashSet<>();
    for (Deque<Node> waiting = new ArrayDeque<>(seeds); !waiting.isEmpty(); ) {
      Node declared = waiting.remove();
      if (keywordOf(declared, widening).isEmpty() || !reached.add(declared)) {
        continue;
      }
      declared.parent.children.stream()
          .filter(other -> other.start == declared.start)
          .forEach(waiting::add);
      for (Node use : code.usesOf(declared)) {
        Node value = widest(use);
        Node user = value.parent;
        if (user.is(Tree.Kind.ARRAY_ACCESS)
            || (user.tree instanceof NewArrayTree array && array.getInitializers() == null)
            || user.calls("charAt", "substring", "get")) {
          return Set.of();
        }
        destinationOf(value).ifPresent(waiting::add);
      }
    }
    return reached;
  }

  /** The largest expression whose type follows this one's. */
  private static Node widest(Node value) {
    Node user = value.parent;
    boolean follows =
        user.is(Tree.Kind.PARENTHESIZED)
            || user.calls("min", "max", "abs")
            || (user.is(Tree.Kind.ARRAY_ACCESS) && user.first().equals(value))
            || (user.isNumber()
                && (user.tree instanceof BinaryTree
                    || user.tree instanceof UnaryTree
                    || user.is(Tree.Kind.CONDITIONAL_EXPRESSION)));
    return follows ? widest(user) : value;
  }

  /** The variable, parameter or method result that takes a whole expression. */
  private Optional<Node> destinationOf(Node value) {
    Node user = value.parent;
    if (user.is(Tree.Kind.VARIABLE)) {
      return Optional.of(user);
    } else if (user.is(Tree.Kind.RETURN)) {
      return Optional.of(user.member());
    } else if (user.is(Tree.Kind.ENHANCED_FOR_LOOP)) {
      return Optional.of(user.first());
    } else if (user.assigns() && !value.isTarget()) {
      Node target = user.first();
      while (target.is(Tree.Kind.ARRAY_ACCESS)) {
        target = target.first();
      }
      return code.declarationOf(target);
    }
    int place =
        user.tree instanceof NewClassTree made
            ? made.getArguments().indexOf(value.tree)
            : user.arguments().indexOf(value);
    return code.declarationOf(user)
        .filter(
            method ->
                method.tree instanceof MethodTree own
                    && place >= 0
                    && place < own.getParameters().size())
        .map(method -> method.child(((MethodTree) method.tree).getParameters().get(place)));
  }

  private void propose(Set<Node> widened, Widening widening, int more) {
    Set<Change> changes = new LinkedHashSet<>();
    widened.forEach(
        declared ->
            keywordOf(declared, widening)
                .ifPresent(word -> changes.add(edits.change(word, widening.to))));
    List<Change> reads = new ArrayList<>();
    List<Change> casts = new ArrayList<>();
    for (Node node : widened.isEmpty() ? List.<Node>of() : code.nodes()) {
      if (!node.isRead() || destinationOf(widest(node)).filter(widened::contains).isEmpty()) {
        continue;
      }
      if (node.calls("nextInt", "nextFloat", "nextLong", "nextDouble")
          && node.receiver()
              .filter(reader -> code.has(reader, "next" + widening.box, 0))
              .isPresent()) {
        reads.add(edits.renaming(node.first(), "next" + widening.box));
      } else if (node.calls("parseInt", "parseFloat", "parseLong", "parseDouble")) {
        reads.add(edits.change(node.first(), widening.box + ".parse" + widening.box));
      } else if ((node.is(Tree.Kind.NEW_ARRAY) || node.is(Tree.Kind.TYPE_CAST))
          && !node.children.isEmpty()) {
        node.first().all().stream()
            .filter(word -> word.text().equals(widening.from))
            .forEach(word -> changes.add(edits.change(word, widening.to)));
      } else if (node.text().matches("Integer.M.._VALUE")) {
        changes.add(edits.change(node.first(), "Long"));
      } else if (node.is(widening.slip == Slip.OVERFLOW ? Tree.Kind.MULTIPLY : Tree.Kind.DIVIDE)
          && (Code.isTerm(node.first()) || node.first().isLiteral())
          && code.declarationOf(node.first()).filter(widened::contains).isEmpty()) {
        casts.add(edits.change(node.first(), "(" + widening.to + ") " + node.first().text()));
      }
    }
    int cost = widening.cost + more + Math.min(4, changes.size() / 2);
    for (List<Change> extra :
        changes.isEmpty() ? List.<List<Change>>of() : List.of(List.<Change>of(), reads, casts)) {
      changes.addAll(
          extra.stream().filter(next -> changes.stream().noneMatch(next::overlaps)).toList());
      edits.add(widening.slip, cost++, widening.to + changes.hashCode(), List.copyOf(changes));
    }
  }
}
