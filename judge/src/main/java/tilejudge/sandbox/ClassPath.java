package tilejudge.sandbox;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The judge's code that a JVM runs.
 *
 * @param archive a class-data archive of it, which saves loading time; the JVM ignores a stale one
 */
public record ClassPath(List<Path> entries, @Nullable Path archive) {
  /** The JVM's options. */
  public List<String> options() {
    List<String> options = new ArrayList<>();
    if (archive != null) {
      options.add("-XX:SharedArchiveFile=" + archive);
    }
    options.add("-cp");
    options.add(
        entries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    return options;
  }

  /** The files that the JVM must be able to read. */
  public List<Path> files() {
    List<Path> files = new ArrayList<>(entries);
    if (archive != null) {
      files.add(archive);
    }
    return files;
  }
}
