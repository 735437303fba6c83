package tilejudge.language.java.fix.find;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Finds the places of a program that can become choices. */
final class Sites {
  private static final String DROP = "tilejudge$.Switches.drop(";

  private static final Pattern FINAL = Pattern.compile("(?:[a-z]+\\s+){0,4}(final)\\s");

  private final Code code;
  private final List<Site> sites = new ArrayList<>();

  private Sites(Code code) {
    this.code = code;
  }

  /** In order of file and start, each before those inside it. */
  static List<Site> of(Code code) {
    Sites found = new Sites(code);
    code.nodes().stream().filter(node -> !buildsEnum(node)).forEach(found::visit);
    found.sites.sort(
        Comparator.comparingInt(Site::file)
            .thenComparingInt(Site::start)
            .thenComparingInt(
                site -> site.start() == site.end() ? Integer.MIN_VALUE : -site.end()));
    return found.sites;
  }

  /** An enum's constants outlive a run, so a switch among them would stick. */
  private static boolean buildsEnum(Node node) {
    Node member = node.member();
    return member.parent.is(Tree.Kind.ENUM)
        && (!member.is(Tree.Kind.METHOD) || member.name().equals("<init>"));
  }

  private void visit(Node node) {
    Gap.in(node).forEach(gap -> add(Site.Kind.GAP, node, gap.offset(), gap.offset(), "", ""));
    if (node.is(Tree.Kind.BLOCK)
        && node.parent.element instanceof ExecutableElement method
        && method.getReturnType().getKind() != TypeKind.VOID) {
      // A variant may lose a return.
      add(Site.Kind.SUPPORT, node, node.start, node.end, "{if(true)", "throw null;}");
    }
    if (node.is(Tree.Kind.VARIABLE)) {
      if (node.initializer().isEmpty()) {
        allowAnyAssignments(node);
      }
    } else if (isStatement(node)) {
      add(Site.Kind.STATEMENT, node, node.start, node.end, "", "");
    } else if (node.isValue() && !bindsPattern(node)) {
      visitValue(node);
    }
  }

  /** A variant may lose a variable's first assignment, or give a final field a second. */
  private void allowAnyAssignments(Node variable) {
    if (variable.parent.is(Tree.Kind.BLOCK) && code.isAssignable(variable)) {
      String nothing = !variable.isPrimitive() ? "=null" : variable.isBoolean() ? "=false" : "=0";
      add(Site.Kind.SUPPORT, variable, variable.end - 1, variable.end - 1, nothing, "");
    } else if (variable.parent.is(Tree.Kind.CLASS)) {
      Matcher modifiers = FINAL.matcher(variable.source()).region(variable.start, variable.end);
      if (modifiers.lookingAt()) {
        Site hidden =
            new Site(
                Site.Kind.SUPPORT, variable.file, modifiers.start(1), modifiers.end(1), "/*", "*/");
        // The variables of one declaration share their modifiers.
        if (!sites.contains(hidden)) {
          sites.add(hidden);
        }
      }
    }
  }

  private static boolean isStatement(Node node) {
    Node user = node.parent;
    return node.tree instanceof StatementTree
        && !(node.tree instanceof ClassTree || user.tree instanceof ClassTree)
        && !node.is(Tree.Kind.CASE)
        && !user.is(Tree.Kind.LABELED_STATEMENT)
        && !isInHeader(node)
        && !(node.is(Tree.Kind.BLOCK) ? node.statements().stream().findFirst().orElse(node) : node)
            .text()
            .matches("(?s)(super|this)\\s*\\(.*");
  }

  static boolean isInHeader(Node statement) {
    return statement.parent.is(Tree.Kind.FOR_LOOP) && !statement.parent.last().equals(statement);
  }

  private static boolean bindsPattern(Node node) {
    return node.isBoolean()
        && node.all().stream().anyMatch(each -> each.is(Tree.Kind.BINDING_PATTERN));
  }

  private void visitValue(Node node) {
    Node user = node.parent;
    String cast = node.isPrimitive() ? "(" + node.type + ")" : "";
    if (node.is(Tree.Kind.NEW_ARRAY) && node.text().startsWith("{")) {
      add(Site.Kind.TABLE, node, node.start, node.end, "new " + node.type, "");
    } else if (user.is(Tree.Kind.VARIABLE)) {
      if (!isCaseLabel(user)) {
        add(Site.Kind.VALUE, node, node.start, node.end, user.first().isWritten() ? "" : cast, "");
      }
    } else if (user.is(Tree.Kind.EXPRESSION_STATEMENT)) {
      if (isInHeader(user)) {
        add(
            Site.Kind.VALUE,
            node,
            node.start,
            node.end,
            DROP + (node.isNumber() ? "(double)" : "(Object)"),
            ")");
      }
    } else if (user.isTable()) {
      add(Site.Kind.VALUE, node, node.start, node.end, "", "");
    } else if (node.isBoolean()
        && !node.isLiteral()
        && !node.isTarget()
        && (node.isCondition() || user.isLogical())) {
      add(
          user.isLogical() ? Site.Kind.OPERAND : Site.Kind.VALUE,
          node,
          node.start,
          node.end,
          "(boolean)",
          "");
    } else if (user.is(Tree.Kind.LAMBDA_EXPRESSION)
        && node.isPrimitive()
        && !node.assigns()
        && !node.is(Tree.Kind.METHOD_INVOCATION)) {
      add(Site.Kind.VALUE, node, node.start, node.end, cast, "");
    }
  }

  /** Such a variable must stay a constant. */
  private boolean isCaseLabel(Node variable) {
    return variable.element instanceof VariableElement declared
        && declared.getConstantValue() != null
        && code.nodes().stream()
            .anyMatch(node -> node.parent.is(Tree.Kind.CASE) && declared.equals(node.element));
  }

  private void add(Site.Kind kind, Node node, int start, int end, String before, String after) {
    sites.add(new Site(kind, node.file, start, end, before, after));
  }
}
