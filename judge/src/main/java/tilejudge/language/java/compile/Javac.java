package tilejudge.language.java.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * The JDK's compiler with nothing to see but the JDK and the sources. Where it runs out of memory
 * or stack, a {@link VirtualMachineError} is thrown or is the cause of what is thrown.
 */
public final class Javac {
  private static final int FIRST_WITH_MODULES = 9;
  private static final int USUAL_RELEASE = 17;
  static final int MOST_ERRORS = 20;
  private static final int MOST_COLUMNS = 300;
  private static final int MOST_LINES_AN_ERROR = 12;
  public static final List<String> BASE_MODULE = List.of("--limit-modules", "java.base");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final JdkFiles jdk;

  /** Where javac describes its own breakdowns. */
  private final StringWriter log = new StringWriter();

  public Javac() throws IOException {
    jdk = new JdkFiles(compiler);
  }

  /** Does the part of a first job that needs no source, while the judge is still reading files. */
  void practise() {
    String source =
        "import java.io.*; import java.util.*; class A { List<File> a = new ArrayList<>(); }";
    compile(Request.ofAll(Map.of("A.java", source), USUAL_RELEASE));
  }

  Output compile(Request request) {
    if (request.release() < FIRST_WITH_MODULES) {
      return compile(request, List.of());
    }
    // Setting up all of the JDK's modules takes a third of the time, and few programs use any but
    // this one. Wherever the others could matter, they have the last word.
    Output output = compile(request, BASE_MODULE);
    boolean doubtful =
        !output.compiled() || output.classes().keySet().stream().anyMatch(Javac::isInJdkPackage);
    return doubtful ? compile(request, List.of()) : output;
  }

  private static boolean isInJdkPackage(String className) {
    String name = MemoryFiles.packageOf(className);
    return ModuleLayer.boot().modules().stream()
        .anyMatch(each -> each.getPackages().contains(name));
  }

  private Output compile(Request request, List<String> modules) {
    List<String> options = new ArrayList<>(modules);
    options.addAll(List.of("-g", "-Xmaxerrs", Integer.toString(MOST_ERRORS)));
    if (request.release() != Runtime.version().feature()) {
      options.addAll(List.of("--release", Integer.toString(request.release())));
    }
    MemoryFiles files = filesOf(request);
    List<Output.Message> errors = new ArrayList<>();
    boolean compiled = task(request, files, options, error -> errors.add(describe(error))).call();
    if (Stream.of("StackOverflowError", "OutOfMemoryError").anyMatch(log.toString()::contains)) {
      throw new InternalError(log.toString());
    } else if (!compiled && errors.isEmpty()) {
      throw new IllegalStateException(log.toString());
    }
    return files.output(errors);
  }

  public MemoryFiles filesOf(Request request) {
    return new MemoryFiles(jdk, request);
  }

  /** Parses the roots, and compiles nothing. */
  List<Outline> outline(Request request) throws IOException {
    List<String> options = new ArrayList<>(BASE_MODULE);
    options.addAll(List.of("-Xmaxerrs", Integer.toString(Integer.MAX_VALUE)));
    MemoryFiles files = filesOf(request);
    Set<String> broken = new HashSet<>();
    List<Outline> outlines = new ArrayList<>();
    JavacTask task = task(request, files, options, error -> broken.add(pathOf(error)));
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    for (CompilationUnitTree unit : task.parse()) {
      String path = unit.getSourceFile().getName();
      outlines.add(Outline.of(files.source(path), unit, positions, broken.contains(path)));
    }
    return outlines;
  }

  /** Those of the student's classes on the source path. */
  List<Signature> signatures(Request request) throws IOException {
    List<String> own =
        request.sourcePath().entrySet().stream()
            .filter(each -> !each.getValue().startsWith(Request.PROVIDED))
            .map(Map.Entry::getKey)
            .toList();
    return Signature.of(task(request, filesOf(request), new ArrayList<>(), error -> {}), own);
  }

  public JavacTask task(
      Request request,
      MemoryFiles files,
      List<String> options,
      Consumer<Diagnostic<? extends JavaFileObject>> errors) {
    log.getBuffer().setLength(0);
    options.addAll(List.of("-proc:none", "-nowarn", "-Xlint:none"));
    return (JavacTask)
        compiler.getTask(
            log,
            files,
            diagnostic -> {
              if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                errors.accept(diagnostic);
              }
            },
            options,
            null,
            request.roots().stream().map(files::source).toList());
  }

  private static String pathOf(Diagnostic<? extends JavaFileObject> error) {
    return error.getSource() == null ? "" : error.getSource().getName();
  }

  private static Output.Message describe(Diagnostic<? extends JavaFileObject> error) {
    List<String> lines =
        (pathOf(error).startsWith(Request.PROVIDED)
                ? error.getMessage(Locale.ROOT)
                : error.toString())
            .lines()
            .limit(MOST_LINES_AN_ERROR)
            .map(line -> line.length() > MOST_COLUMNS ? line.substring(0, MOST_COLUMNS) : line)
            .toList();
    return new Output.Message(
        pathOf(error), (int) error.getLineNumber(), error.getCode(), String.join("\n", lines));
  }
}
