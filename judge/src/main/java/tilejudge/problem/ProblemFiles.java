package tilejudge.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import tilejudge.files.AtomicFiles;
import tilejudge.files.TextFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;

/** The files of a problem folder, as text: the writing side of {@link Problems}. */
public final class ProblemFiles {
  public static final String SETTINGS = "problem.yaml";
  public static final String STATEMENT = "statement.md";

  private static final Size LARGEST_STATEMENT = Size.megabytes(1);

  private ProblemFiles() {}

  /**
   * Every file but the statement and {@link #jarsOf the jars}, by its path in the folder. Each
   * case's name must begin with {@code sample/} or {@code secret/<group>/}.
   */
  public static Map<String, String> of(ProblemSettings settings, List<TestCase> cases) {
    Map<String, String> files = new LinkedHashMap<>();
    files.put(SETTINGS, yaml(settings));
    files.putAll(programsOf(settings));
    for (TestCase testCase : cases) {
      files.put(testCase.name() + ".in", testCase.input());
      files.put(testCase.name() + ".ans", testCase.answer());
    }
    return files;
  }

  /**
   * Every file but the statement, with each case moved into its group's folder if it is not there.
   */
  public static Map<String, String> of(Problem problem) {
    List<TestCase> cases = new ArrayList<>();
    for (Group group : problem.groups()) {
      for (TestCase each : group.cases()) {
        boolean placed =
            Group.nameFor(each.name()).equals(group.name())
                && each.name().matches("(?s)(sample|secret)/.*");
        String name = placed ? each.name() : Group.SECRET + "/" + group.name() + "/" + each.name();
        cases.add(new TestCase(name, each.sample(), each.input(), each.answer()));
      }
    }
    return of(problem.settings(), cases);
  }

  /** The statement in any language and format: the folder's own, or a Kattis package's. */
  public static List<Path> statementFiles(Path folder) {
    List<Path> files = new ArrayList<>(List.of(folder.resolve(STATEMENT)));
    for (Path kattis : List.of(folder.resolve("statement"), folder.resolve("problem_statement"))) {
      if (Files.isDirectory(kattis)) {
        Problems.childrenOf(kattis).stream()
            .filter(name -> name.matches("problem(\\.[\\w-]+)?\\.(tex|md|pdf)"))
            .forEach(name -> files.add(kattis.resolve(name)));
      }
    }
    return files.stream()
        .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
        .toList();
  }

  /** The Markdown statement in a problem's folder, if it has one. */
  public static Optional<String> statementIn(Path folder) {
    Path file = folder.resolve(STATEMENT);
    return Files.isRegularFile(file)
        ? Optional.of(TextFiles.withPlainLineEnds(TextFiles.read(file, LARGEST_STATEMENT)))
        : Optional.empty();
  }

  /** Refuses a problem that {@link #addCase} could not write to. */
  public static void requireWritable(Problem problem) {
    Path folder = problem.folder();
    if (!folder.getFileSystem().equals(FileSystems.getDefault()) || !Files.isWritable(folder)) {
      throw new UnusableInputException(
          "cannot add cases to "
              + problem.name()
              + ", which is read-only or in an archive;"
              + " make a folder of your own with \"tilejudge generate\" and give it as --problem");
    }
  }

  /**
   * Writes one more secret case and replaces no file: a name that is taken gains a number.
   *
   * @param group one of the problem's groups, whose points stay as they are
   */
  public static TestCase addCase(
      Problem problem, Group group, String name, String input, String answer) {
    requireWritable(problem);
    boolean ungrouped = group.name().equals(Group.SAMPLE) || group.name().equals(Group.SECRET);
    String stem = Group.SECRET + "/" + (ungrouped ? "" : group.name() + "/") + name;
    String free = stem;
    for (int copy = 2; isTaken(problem.folder(), free); copy++) {
      free = stem + "-" + copy;
    }
    Path answerFile = problem.folder().resolve(free + ".ans");
    try {
      AtomicFiles.write(answerFile, answer.getBytes(UTF_8));
      AtomicFiles.write(problem.folder().resolve(free + ".in"), input.getBytes(UTF_8));
    } catch (IOException e) {
      throw UnusableInputException.cannot("write", problem.folder().resolve(free + ".in"), e);
    }
    return new TestCase(free, false, input, answer);
  }

  private static boolean isTaken(Path folder, String stem) {
    return Stream.of(".in", ".IN", ".ans", ".out")
        .anyMatch(end -> Files.exists(folder.resolve(stem + end)));
  }

  /** The text of {@code problem.yaml}. */
  public static String yaml(ProblemSettings settings) {
    Limits limits = settings.limits();
    Map<String, Object> yaml = new LinkedHashMap<>();
    yaml.put("formatVersion", SettingsReader.FORMAT_VERSION);
    yaml.put("title", settings.title());
    yaml.put("java", settings.javaRelease());
    Map<String, Object> limitKeys = new LinkedHashMap<>();
    Map<String, Double> seconds =
        new LinkedHashMap<>(Map.of(SettingsReader.ANY_LANGUAGE, limits.cpu().toMillis() / 1000.0));
    settings
        .build()
        .cpuByLanguage()
        .forEach((language, time) -> seconds.put(language, time.toMillis() / 1000.0));
    limitKeys.put(
        "cpuSeconds", seconds.size() == 1 ? seconds.get(SettingsReader.ANY_LANGUAGE) : seconds);
    limitKeys.put("heapMegabytes", limits.heap().toMegabytes());
    limitKeys.put("stackMegabytes", limits.stack().toMegabytes());
    limitKeys.put("outputMegabytes", limits.output().toMegabytes());
    yaml.put("limits", limitKeys);
    yaml.put("scoring", Yaml.spelling(settings.scoring()));
    yaml.put("groups", settings.points().isEmpty() ? null : groupsOf(settings));
    if (settings.comparison() instanceof CustomChecker checker) {
      yaml.put(
          "checker",
          new TreeMap<>(Map.of("program", CustomChecker.FOLDER, "flags", checker.flags())));
    } else if (settings.comparison() instanceof WithheldChecker) {
      yaml.put("checker", Map.of("withheld", true));
    } else if (settings.comparison() instanceof TokenChecker tokens
        && !tokens.equals(TokenChecker.EXACT)) {
      Map<String, Object> keys = new LinkedHashMap<>();
      keys.put("caseSensitive", tokens.caseSensitive());
      keys.put("spaceSensitive", tokens.spaceSensitive());
      keys.put("absoluteTolerance", tokens.absoluteTolerance());
      keys.put("relativeTolerance", tokens.relativeTolerance());
      yaml.put("comparison", keys);
    }
    if (settings.kind() != null) {
      yaml.putAll(settings.kind().toYaml());
    }
    addBuildRules(settings.build(), yaml);
    FeedbackRules.Level level = settings.feedback().level();
    yaml.put("feedback", level == null ? null : Yaml.spelling(level));
    yaml.put("seed", settings.seed());
    return YamlText.of(yaml);
  }

  private static void addBuildRules(BuildRules rules, Map<String, Object> yaml) {
    Map<String, String> folders = new LinkedHashMap<>();
    rules.provided().forEach((language, files) -> folders.put(language, files.path()));
    List<String> paths = folders.values().stream().distinct().toList();
    yaml.put("provided", paths.isEmpty() ? null : paths.size() == 1 ? paths.get(0) : folders);
    yaml.put("main", rules.main());
    yaml.put("driverWithheld", rules.driverWithheld() ? true : null);
    if (!rules.languages().isEmpty()) {
      yaml.put("languages", rules.languages());
    } else if (!folders.isEmpty() || rules.main() != null) {
      yaml.put("languages", SettingsReader.ALL_LANGUAGES);
    }
  }

  private static Map<String, Object> groupsOf(ProblemSettings settings) {
    Map<String, Object> groups = new LinkedHashMap<>();
    settings
        .points()
        .forEach(
            (name, points) -> {
              Map<String, Object> keys = new LinkedHashMap<>(Map.of("points", points));
              Optional.ofNullable(settings.feedback().hints().get(name))
                  .ifPresent(hint -> keys.put("hint", hint));
              if (settings.feedback().openGroups().contains(name)) {
                keys.put("open", true);
              }
              groups.put(name, keys.size() == 1 ? points : keys);
            });
    return groups;
  }

  /** The teacher's programs that the settings name, by their paths in the folder. */
  public static Map<String, String> programsOf(ProblemSettings settings) {
    Map<String, String> files =
        new TreeMap<>(settings.kind() == null ? Map.of() : settings.kind().files());
    if (settings.comparison() instanceof CustomChecker checker) {
      checker.sources().forEach((name, text) -> files.put(CustomChecker.FOLDER + "/" + name, text));
    }
    for (ProvidedFiles provided : settings.build().provided().values()) {
      provided.sources().forEach((name, text) -> files.put(provided.path() + "/" + name, text));
    }
    return files;
  }

  /** The files of a problem that are not text, by their paths in the folder. */
  public static Map<String, Jar> jarsOf(ProblemSettings settings) {
    Map<String, Jar> jars = new TreeMap<>();
    for (ProvidedFiles provided : settings.build().provided().values()) {
      provided.jars().forEach((name, jar) -> jars.put(provided.path() + "/" + name, jar));
    }
    return jars;
  }
}
