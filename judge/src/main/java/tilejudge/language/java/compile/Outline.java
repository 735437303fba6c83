package tilejudge.language.java.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tilejudge.language.java.runner.Wire;

/**
 * What javac's parser finds in one file, which need not compile.
 *
 * @param classes the full names of its top-level classes
 * @param names the identifiers that its code uses
 * @param code the same for files that differ only in comments and layout
 * @param bounds where each of its classes begins and ends; empty if it has syntax errors
 */
record Outline(
    String path,
    List<String> classes,
    Set<String> names,
    boolean hasMain,
    String code,
    List<Integer> bounds) {
  /** Syntax errors can hide anything, so in a file that has some, every word counts. */
  static Outline of(
      Source source, CompilationUnitTree unit, SourcePositions positions, boolean hasSyntaxErrors) {
    String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    List<String> classes = new ArrayList<>();
    List<Integer> bounds = new ArrayList<>();
    StringBuilder code = new StringBuilder(prefix);
    unit.getImports().forEach(code::append);
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type) {
        classes.add(prefix + type.getSimpleName());
        bounds.add((int) positions.getStartPosition(unit, type));
        bounds.add((int) positions.getEndPosition(unit, type));
        code.append(hasSyntaxErrors ? "" : type);
      }
    }
    Names names = new Names();
    names.scan(unit, null);
    if (!hasSyntaxErrors) {
      return new Outline(
          source.getName(), classes, names.used, names.hasMain, code.toString(), bounds);
    }
    String text = source.getCharContent(true);
    names.used.addAll(List.of(text.split("\\P{javaJavaIdentifierPart}+", 0)));
    if (classes.isEmpty()) {
      classes.add(prefix + SourceName.stemOf(source.getName()));
    }
    return new Outline(
        source.getName(), classes, names.used, names.used.contains("main"), text, List.of());
  }

  /** The file's text with spaces in place of one class, so that the rest keeps its lines. */
  String without(String className, String text) {
    int start = bounds.get(2 * classes.indexOf(className));
    int end = bounds.get(2 * classes.indexOf(className) + 1);
    StringBuilder rest = new StringBuilder(text);
    for (int i = start; i < end; i++) {
      if (text.charAt(i) != '\n' && text.charAt(i) != '\r') {
        rest.setCharAt(i, ' ');
      }
    }
    return rest.toString();
  }

  boolean declares(String simpleName) {
    return classes.stream().map(Outline::simpleName).anyMatch(simpleName::equals);
  }

  boolean mentions(Outline other) {
    return !other.path.equals(path)
        && other.classes.stream()
            .map(Outline::simpleName)
            .anyMatch(name -> names.contains(name) && !declares(name));
  }

  boolean mentionsStandardInput() {
    return names.contains("readln")
        || (names.contains("in") && (names.contains("System") || names.contains("FileDescriptor")));
  }

  static String simpleName(String className) {
    return className.substring(className.lastIndexOf('.') + 1);
  }

  static void write(DataOutputStream out, Outline outline) throws IOException {
    Wire.writeText(out, outline.path);
    Frames.writeList(out, outline.classes, Wire::writeText);
    Frames.writeList(out, outline.names, Wire::writeText);
    out.writeBoolean(outline.hasMain);
    Wire.writeText(out, outline.code);
    Frames.writeList(out, outline.bounds, DataOutputStream::writeInt);
  }

  static Outline readFrom(DataInputStream in) throws IOException {
    return new Outline(
        Wire.readText(in),
        Frames.readList(in, Wire::readText),
        new HashSet<>(Frames.readList(in, Wire::readText)),
        in.readBoolean(),
        Wire.readText(in),
        Frames.readList(in, DataInputStream::readInt));
  }

  private static final class Names extends TreeScanner<Void, Void> {
    private final Set<String> used = new HashSet<>();
    private boolean hasMain;

    @Override
    public Void scan(Tree tree, Void unused) {
      if (tree instanceof IdentifierTree identifier) {
        used.add(identifier.getName().toString());
      } else if (tree instanceof MemberSelectTree member) {
        used.add(member.getIdentifier().toString());
      } else if (tree instanceof MemberReferenceTree reference) {
        used.add(reference.getName().toString());
      } else if (tree instanceof MethodTree method) {
        hasMain |= method.getName().contentEquals("main") && method.getParameters().size() <= 1;
      }
      return super.scan(tree, null);
    }
  }
}
