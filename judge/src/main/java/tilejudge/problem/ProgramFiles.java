package tilejudge.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import tilejudge.files.TextFiles;
import tilejudge.limits.Size;

/**
 * A teacher's program, which is one file or a folder in the problem's folder.
 *
 * @param path where it is in the problem's folder, with {@code /} between folders
 * @param sources each file's text, by its name or else its path below {@code path}
 */
public record ProgramFiles(String path, boolean isFolder, SortedMap<String, String> sources) {
  static final Size LARGEST_SOURCE = Size.megabytes(2);
  private static final int MOST_SOURCES = 200;

  /**
   * Reads the program that a key of {@code problem.yaml} names. Other files than sources are
   * ignored.
   */
  public static ProgramFiles read(Yaml key, Path folder, Predicate<String> isSource) {
    Path program = key.pathIn(folder);
    boolean isFolder = Files.isDirectory(program);
    SortedMap<String, Path> files =
        new TreeMap<>(
            isFolder
                ? FolderListing.of(program)
                : Map.of(String.valueOf(program.getFileName()), program));
    files.keySet().removeIf(isSource.negate());
    if (files.isEmpty() || files.size() > MOST_SOURCES) {
      throw key.error(
          "must be a source file, or a folder of 1 to "
              + MOST_SOURCES
              + " of them, in a language that tilejudge runs");
    }
    SortedMap<String, String> sources = new TreeMap<>();
    files.forEach((name, file) -> sources.put(name, TextFiles.read(file, LARGEST_SOURCE)));
    return new ProgramFiles(pathIn(folder, program), isFolder, sources);
  }

  static String pathIn(Path folder, Path file) {
    return folder
        .toAbsolutePath()
        .normalize()
        .relativize(file.toAbsolutePath().normalize())
        .toString()
        .replace(folder.getFileSystem().getSeparator(), "/");
  }

  /** Each file's text, by its path in the problem's folder. */
  public Map<String, String> inProblem() {
    Map<String, String> files = new TreeMap<>();
    sources.forEach((name, text) -> files.put(isFolder ? path + "/" + name : path, text));
    return files;
  }
}
