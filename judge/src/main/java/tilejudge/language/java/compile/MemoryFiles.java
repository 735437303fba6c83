package tilejudge.language.java.compile;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** javac's view of files in one run: the JDK and the request's own. It writes to memory. */
public final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  private final Map<String, Source> sources = new LinkedHashMap<>();
  private final Map<String, List<JavaFileObject>> sourcePathByPackage = new HashMap<>();
  private final Map<String, List<JavaFileObject>> classPathByPackage = new HashMap<>();
  private final Map<String, ByteArrayOutputStream> written = new HashMap<>();
  private final Map<String, String> origins = new HashMap<>();

  MemoryFiles(JdkFiles jdk, Request request) {
    super(jdk);
    request.texts().forEach((path, text) -> sources.put(path, new Source(path, text)));
    request
        .sourcePath()
        .forEach(
            (className, path) ->
                sourcePathByPackage
                    .computeIfAbsent(packageOf(className), any -> new ArrayList<>())
                    .add(new SourceOfClass(className, source(path))));
    request
        .classPath()
        .forEach(
            (className, bytes) ->
                classPathByPackage
                    .computeIfAbsent(packageOf(className), any -> new ArrayList<>())
                    .add(new LibraryClass(className, bytes)));
  }

  static String packageOf(String className) {
    return className.substring(0, Math.max(0, className.lastIndexOf('.')));
  }

  Source source(String path) {
    return Objects.requireNonNull(sources.get(path));
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location == StandardLocation.CLASS_PATH) {
      return classPathByPackage.getOrDefault(packageName, List.of());
    }
    return location == StandardLocation.SOURCE_PATH
        ? sourcePathByPackage.getOrDefault(packageName, List.of())
        : super.list(location, packageName, kinds, recurse);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    if (file instanceof LibraryClass library) {
      return library.className;
    }
    return file instanceof SourceOfClass source
        ? source.className
        : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
    origins.put(className, sibling.getName());
    return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        written.put(className, bytes);
        return bytes;
      }
    };
  }

  public Output output(List<Output.Message> errors) {
    List<String> read =
        sources.values().stream().filter(Source::wasRead).map(Source::getName).toList();
    Map<String, byte[]> classes = new TreeMap<>();
    if (errors.isEmpty()) {
      written.forEach((name, bytes) -> classes.put(name, bytes.toByteArray()));
    }
    return new Output(classes, origins, read, errors);
  }

  private static final class LibraryClass extends SimpleJavaFileObject {
    private final String className;
    private final byte[] bytes;

    LibraryClass(String className, byte[] bytes) {
      super(URI.create("memory:/library.class"), Kind.CLASS);
      this.className = className;
      this.bytes = bytes;
    }

    @Override
    public InputStream openInputStream() {
      return new ByteArrayInputStream(bytes);
    }
  }

  /** A file as javac looks for it: under the name of one of its classes. */
  private static final class SourceOfClass extends ForwardingJavaFileObject<Source> {
    private final String className;

    SourceOfClass(String className, Source source) {
      super(source);
      this.className = className;
    }
  }
}
