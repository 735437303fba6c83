package tilejudge.author.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import tilejudge.files.TextFiles;
import tilejudge.problem.CaseReader;
import tilejudge.problem.FolderListing;
import tilejudge.problem.Group;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.Problems;

/**
 * What a problem's folder holds before {@code generate} runs, and which of it is a teacher's work.
 * A file is not if {@code generate} made it, or a shipped problem has the same; line ends aside.
 */
final class ExistingFiles {
  /** The shipped cases, which anyone can read, are made from it. */
  static final long PUBLIC_SEED = 1;

  /**
   * A case, which may lack its answer.
   *
   * @param answerFile where the answer is, or belongs
   * @param teachers whether either file is a teacher's work
   */
  record Case(String name, String inputFile, String answerFile, boolean teachers) {
    boolean isSample() {
      return name.startsWith(Group.SAMPLE + "/");
    }
  }

  private final Path folder;
  private final OutputFolder record;
  private final Optional<PreviousRun> previous;
  private final List<Path> shipped;
  private final List<Case> cases = new ArrayList<>();

  /** The folder need not exist. */
  ExistingFiles(Path folder, OutputFolder record) {
    this.folder = folder;
    this.record = record;
    previous = PreviousRun.read(record.comments());
    shipped =
        Problems.shippedNames().stream()
            .map(Problems::shipped)
            .filter(ExistingFiles::hasPublicCases)
            .toList();
    Map<String, String> files = filesByLowerCaseExtension();
    files.forEach(
        (key, input) -> {
          if (key.endsWith(".in")) {
            String name = key.substring(0, key.length() - ".in".length());
            String answer =
                files.getOrDefault(name + ".ans", files.getOrDefault(name + ".out", name + ".ans"));
            cases.add(new Case(name, input, answer, isTeachers(input) || isTeachers(answer)));
          }
        });
  }

  /** A teacher may keep a problem of their own beside the shipped ones. */
  private static boolean hasPublicCases(Path problem) {
    return !Files.exists(problem.resolve(OutputFolder.RECORD))
        && Files.isDirectory(problem.resolve(Group.SECRET))
        && read(problem.resolve(ProblemFiles.SETTINGS))
            .filter(yaml -> yaml.contains("\nseed: " + PUBLIC_SEED + "\n"))
            .isPresent();
  }

  private Map<String, String> filesByLowerCaseExtension() {
    Map<String, String> files = new TreeMap<>();
    if (!Files.isDirectory(folder)) {
      return files;
    }
    for (String name : FolderListing.of(folder, "submissions", "checker").keySet()) {
      int dot = Math.max(0, name.lastIndexOf('.'));
      files.put(name.substring(0, dot) + name.substring(dot).toLowerCase(Locale.ROOT), name);
    }
    // A problem inside this one, such as an earlier --out, has its own cases.
    for (String name : List.copyOf(files.keySet())) {
      if (name.endsWith("/" + ProblemFiles.SETTINGS)) {
        String inner = name.substring(0, name.length() - ProblemFiles.SETTINGS.length());
        files.keySet().removeIf(each -> each.startsWith(inner));
      }
    }
    return files;
  }

  Path path(String name) {
    return folder.resolve(name);
  }

  Optional<PreviousRun> previous() {
    return previous;
  }

  List<Case> cases() {
    return cases;
  }

  /** The secret cases that are no teacher's work. */
  List<Case> drawnCases() {
    return cases.stream().filter(each -> !each.teachers() && !each.isSample()).toList();
  }

  /** With {@code \n} line ends; empty if there is no such file. */
  Optional<String> text(String name) {
    return read(path(name));
  }

  private static Optional<String> read(Path file) {
    return Files.isRegularFile(file)
        ? Optional.of(TextFiles.withPlainLineEnds(TextFiles.read(file, CaseReader.LARGEST_FILE)))
        : Optional.empty();
  }

  boolean isTeachers(String name) {
    Optional<String> text = text(name);
    boolean copied = previous.filter(run -> run.copied().contains(name)).isPresent();
    return text.isPresent()
        && (copied || !record.wrote(name, text.get().getBytes(UTF_8)))
        && shippedWith(name).isEmpty();
  }

  /** The shipped problem that has just this file. */
  Optional<Path> shippedWith(String name) {
    Optional<String> text = text(name);
    return shipped.stream()
        .filter(problem -> text.isPresent() && read(problem.resolve(name)).equals(text))
        .findFirst();
  }

  boolean isShipped() {
    return shipped.stream().anyMatch(record::isAt);
  }
}
