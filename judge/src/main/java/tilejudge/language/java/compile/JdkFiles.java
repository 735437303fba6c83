package tilejudge.language.java.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/**
 * The JDK's own classes, and no others. It remembers what each package holds, since listing them
 * again is a third of a small compilation.
 */
final class JdkFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
  private final Map<List<Object>, List<JavaFileObject>> listings = new HashMap<>();
  private final IdentityHashMap<JavaFileObject, String> binaryNames = new IdentityHashMap<>();

  JdkFiles(JavaCompiler compiler) throws IOException {
    super(compiler.getStandardFileManager(null, Locale.ROOT, UTF_8));
    fileManager.setLocationFromPaths(StandardLocation.CLASS_PATH, List.of());
    fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    List<Object> key = List.of(location, packageName, Set.copyOf(kinds), recurse);
    List<JavaFileObject> files = listings.get(key);
    if (files == null) {
      files = new ArrayList<>();
      for (JavaFileObject file : super.list(location, packageName, kinds, recurse)) {
        files.add(file);
        binaryNames.put(file, super.inferBinaryName(location, file));
      }
      // A source can name any number of packages that do not exist.
      if (!files.isEmpty()) {
        listings.put(key, files);
      }
    }
    return files;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    String known = binaryNames.get(file);
    return known != null ? known : super.inferBinaryName(location, file);
  }
}
