package tilejudge.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** The JDK's compiler with nothing to see but the JDK and the sources, writing to memory. */
final class Javac {
  /**
   * Class files, or else the errors.
   *
   * @param healthy false if the compiler itself broke down, after which it must not be used again
   */
  record Output(Map<String, byte[]> classes, String errors, boolean healthy) {
    /** The source needed more memory or stack than there is. */
    static final Output EXHAUSTED = new Output(Map.of(), "", false);
  }

  private static final int MOST_ERRORS = 20;
  private static final int MOST_COLUMNS = 300;
  private static final int MOST_LINES_AN_ERROR = 12;

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager files =
      compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
  private final FileSystem workspace = Jimfs.newFileSystem(Configuration.unix());
  private final Path classes = Files.createDirectory(workspace.getPath("/classes"));

  /** Where javac describes its own breakdowns. */
  private final StringWriter log = new StringWriter();

  Javac() throws IOException {
    files.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
    files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(classes));
  }

  /** Compiles sources, which are UTF-8 and keyed by their paths. */
  Output compile(Map<String, byte[]> texts, int release) throws IOException {
    List<JavaFileObject> sources = new ArrayList<>();
    texts.forEach((path, text) -> sources.add(new Source(path, new String(text, UTF_8))));
    log.getBuffer().setLength(0);
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    boolean compiled = task(sources, release, diagnostics).call();
    Map<String, byte[]> written = takeClasses();
    String errors =
        String.join(
            "\n",
            diagnostics.getDiagnostics().stream()
                .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                .map(Javac::format)
                .toList());
    if (compiled || !errors.isEmpty()) {
      return new Output(compiled ? written : Map.of(), errors, log.getBuffer().isEmpty());
    } else if (Stream.of("StackOverflowError", "OutOfMemoryError")
        .anyMatch(log.toString()::contains)) {
      return Output.EXHAUSTED;
    }
    throw new IllegalStateException(log.toString());
  }

  private JavaCompiler.CompilationTask task(
      List<JavaFileObject> sources, int release, DiagnosticCollector<JavaFileObject> diagnostics) {
    List<String> options = new ArrayList<>(List.of("-proc:none", "-g", "-nowarn", "-Xlint:none"));
    options.addAll(List.of("-Xmaxerrs", Integer.toString(MOST_ERRORS)));
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", Integer.toString(release)));
    }
    return compiler.getTask(log, files, diagnostics, options, null, sources);
  }

  private Map<String, byte[]> takeClasses() throws IOException {
    Map<String, byte[]> taken = new TreeMap<>();
    try (Stream<Path> tree = Files.walk(classes)) {
      for (Path path : tree.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        String name = classes.relativize(path).toString();
        if (name.endsWith(".class")) {
          String binaryName = name.substring(0, name.lastIndexOf('.')).replace('/', '.');
          taken.put(binaryName, Files.readAllBytes(path));
        }
        Files.delete(path);
      }
    }
    return taken;
  }

  /** javac's own layout: file and line, the message, the source line and a caret. */
  private static String format(Diagnostic<?> error) {
    return String.join(
        "\n",
        error
            .toString()
            .lines()
            .limit(MOST_LINES_AN_ERROR)
            .map(line -> line.length() > MOST_COLUMNS ? line.substring(0, MOST_COLUMNS) : line)
            .toList());
  }

  /** A source under the student's own name for it, which need not be that of its public class. */
  private static final class Source extends SimpleJavaFileObject {
    private final String path;
    private final String text;

    Source(String path, String text) {
      super(uriOf(path), Kind.SOURCE);
      this.path = path;
      this.text = text;
    }

    private static URI uriOf(String path) {
      try {
        return new URI("source", "", "/" + path, null, null);
      } catch (URISyntaxException impossible) {
        throw new IllegalStateException(impossible);
      }
    }

    @Override
    public String getName() {
      return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
      return !simpleName.endsWith("-info") || super.isNameCompatible(simpleName, kind);
    }
  }
}
