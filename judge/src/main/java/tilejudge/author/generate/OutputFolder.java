package tilejudge.author.generate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.collect.Sets;
import com.google.common.hash.Hashing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import tilejudge.files.AtomicFiles;
import tilejudge.files.OwnedFiles;
import tilejudge.files.TextFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.limits.Size;
import tilejudge.problem.CaseReader;

/**
 * Writes a generated problem without harming any file that {@code generate} did not write. A hidden
 * record in the folder holds a digest of each file that it did, so a file that has been edited
 * since counts as someone else's.
 */
final class OutputFolder {
  static final String RECORD = ".tilejudge-generated";

  private static final Size LARGEST_RECORD = Size.megabytes(128);

  /** Hidden, so that no reader of problems takes what a killed run leaves in it for cases. */
  private static final String STAGING = ".tilejudge-staging";

  private final Path folder;

  /** The record's lines: a digest, a space and a path. */
  private final Set<String> recorded = new TreeSet<>();

  private final List<String> comments = new ArrayList<>();

  /** Changes nothing yet. */
  OutputFolder(Path folder) {
    this.folder = folder;
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new UnusableInputException("--out must be a folder, but " + folder + " is a file");
    }
    if (Files.exists(folder.resolve(RECORD))) {
      for (String line : TextFiles.read(folder.resolve(RECORD), LARGEST_RECORD).lines().toList()) {
        if (line.startsWith("#")) {
          comments.add(line.substring(1).stripLeading());
        } else if (line.contains(" ")) {
          recorded.add(line);
        }
      }
    }
  }

  boolean isAt(Path other) {
    try {
      return Files.exists(folder) && Files.isSameFile(folder, other);
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", folder, e);
    }
  }

  /** Those that the last run gave to {@link #write}. */
  List<String> comments() {
    return comments;
  }

  boolean wrote(String name, byte[] content) {
    return recorded.contains(lineFor(name, content));
  }

  /** Lets these files be replaced or removed, as they are now. */
  void adopt(Set<String> names) {
    try {
      for (String name : names) {
        if (Files.isRegularFile(folder.resolve(name), NOFOLLOW_LINKS)) {
          recorded.add(lineFor(name, Files.readAllBytes(folder.resolve(name))));
        }
      }
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", folder, e);
    }
  }

  /** Makes these files someone else's from now on. */
  void disown(Set<String> names) {
    recorded.removeIf(line -> names.contains(nameIn(line)));
  }

  /** Replaces what an earlier run wrote, or refuses before changing anything. */
  void write(Map<String, byte[]> files, List<String> heading) {
    try {
      Set<String> earlier = new TreeSet<>();
      recorded.stream().map(OutputFolder::nameIn).filter(this::isInside).forEach(earlier::add);
      for (String name : Sets.union(earlier, files.keySet())) {
        if (!isFreeOrOurs(name)) {
          throw inTheWay(folder.resolve(name));
        }
      }
      Set<String> lines = new TreeSet<>();
      try (OwnedFiles owned =
          new OwnedFiles(
              folder, folder.resolve(STAGING), earlier, Path::resolve, OutputFolder::inTheWay)) {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
          byte[] content = file.getValue();
          lines.add(lineFor(file.getKey(), content));
          owned.put(file.getKey(), content);
        }
        owned.commit(
            (paths, finished) ->
                writeRecord(
                    finished ? lines : Sets.union(recorded, lines),
                    "# " + String.join("\n# ", heading) + "\n"));
      }
      Files.delete(folder.resolve(STAGING));
    } catch (IOException e) {
      throw UnusableInputException.cannot("write in", folder, e);
    }
  }

  private static String nameIn(String line) {
    return line.substring(line.indexOf(' ') + 1);
  }

  private void writeRecord(Set<String> lines, String heading) throws IOException {
    AtomicFiles.write(
        folder.resolve(RECORD), (heading + String.join("\n", lines) + "\n").getBytes(UTF_8));
  }

  private boolean isInside(String name) {
    try {
      Path root = folder.toAbsolutePath().normalize();
      return root.resolve(name).normalize().startsWith(root);
    } catch (InvalidPathException notAPath) {
      return false;
    }
  }

  private boolean isFreeOrOurs(String name) throws IOException {
    Path file = folder.resolve(name);
    return !Files.exists(file, NOFOLLOW_LINKS)
        || (Files.isRegularFile(file, NOFOLLOW_LINKS)
            && Files.size(file) <= CaseReader.LARGEST_FILE.bytes()
            && wrote(name, Files.readAllBytes(file)));
  }

  private static UnusableInputException inTheWay(Path file) {
    return new UnusableInputException(
        file
            + " was not written by generate, or has been edited since, so nothing was changed;"
            + " give another --out, or move that file away");
  }

  private static String lineFor(String name, byte[] content) {
    return HexFormat.of().formatHex(Hashing.sha256().hashBytes(content).asBytes(), 0, 12)
        + " "
        + name;
  }
}
