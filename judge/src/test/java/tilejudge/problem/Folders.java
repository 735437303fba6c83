package tilejudge.problem;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Lays out problem folders for tests. */
public final class Folders {
  private Folders() {}

  /** Writes files given as path, text, path, text and so on. */
  public static Path write(Path folder, String... pathsAndTexts) {
    try {
      for (int i = 0; i < pathsAndTexts.length; i += 2) {
        Path file = folder.resolve(pathsAndTexts[i]);
        Files.createDirectories(file.getParent());
        Files.writeString(file, pathsAndTexts[i + 1]);
      }
      return folder;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Path write(Path folder, Map<String, String> files) {
    files.forEach((path, text) -> write(folder, path, text));
    return folder;
  }

  /** Writes cases whose input and answer are their own name. */
  public static Path cases(Path folder, String... names) {
    for (String name : names) {
      write(folder, name + ".in", name + "\n", name + ".ans", name + "\n");
    }
    return folder;
  }

  /** Each group as "name points cases". */
  public static List<String> outline(Problem problem) {
    return problem.groups().stream()
        .map(
            group ->
                group.name() + " " + YamlText.plain(group.points()) + " " + group.cases().size())
        .toList();
  }
}
