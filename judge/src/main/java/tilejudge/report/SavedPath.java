package tilejudge.report;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import tilejudge.files.DiskNames;
import tilejudge.files.UnusableInputException;

/**
 * Where a user's file is, in a way that survives moving the report folder alone, or together with
 * the file.
 *
 * @param uri the file's real path
 * @param relative the same, from the report folder
 */
record SavedPath(String uri, String relative) {
  static SavedPath of(Path file, Path reportFolder) {
    Path real = real(file);
    Path from = real(reportFolder);
    String uri = real.toUri().toString().replaceFirst("(?<=[^/])/$", "");
    List<String> parts = new ArrayList<>();
    while (from != null && !real.startsWith(from)) {
      parts.add("..");
      from = from.getParent();
    }
    if (from == null) {
      return new SavedPath(uri, uri); // Another drive.
    }
    for (int i = from.getNameCount(); i < real.getNameCount(); i++) {
      from = from.resolve(real.getName(i));
      parts.add(DiskNames.of(from));
    }
    return new SavedPath(uri, String.join("/", parts));
  }

  /** The real path of a file that need not exist yet. */
  static Path real(Path path) {
    Path absolute = path.toAbsolutePath();
    Path parent = absolute.getParent();
    try {
      return parent == null || Files.exists(absolute)
          ? absolute.toRealPath()
          : real(parent).resolve(absolute.getFileName()).normalize();
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", path, e);
    }
  }

  boolean sameAs(SavedPath other) {
    return uri.equals(other.uri) || relative.equals(other.relative);
  }

  Path find(Path reportFolder) {
    Path absolute = Path.of(URI.create(uri));
    if (relative.equals(uri)) {
      return absolute;
    }
    Path moved = DiskNames.resolve(real(reportFolder), relative).normalize();
    return Files.exists(moved) ? moved : absolute;
  }
}
