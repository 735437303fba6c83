package tilejudge.problem.kattis;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilejudge.files.TextFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.limits.Limits;
import tilejudge.limits.Seconds;
import tilejudge.limits.Size;
import tilejudge.problem.CaseReader;
import tilejudge.problem.Comparison;
import tilejudge.problem.FeedbackRules;
import tilejudge.problem.FolderListing;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;
import tilejudge.problem.Yaml;

/**
 * Reads a Kattis problem package, legacy or 2025-09. Keys that cannot change a verdict are not
 * looked at; a feature that could, and that this judge lacks, is refused.
 */
public final class KattisPackage {
  public static final String DATA = "data";

  /** The format's typical default. Less would fail programs that the package's author accepted. */
  private static final Size DEFAULT_MEMORY = Size.megabytes(2048);

  private static final Size LARGEST_SETTINGS = Size.megabytes(1);

  /** Of the files and keys that a package has, those that a problem folder does not. */
  private static final Set<String> OWN_FILES =
      Set.of(
          "problem_statement",
          "input_validators",
          "input_format_validators",
          "output_validators",
          "output_validator",
          "domjudge-problem.ini");

  private static final Set<String> OWN_KEYS =
      Set.of(
          "problem_format_version",
          "name",
          "uuid",
          "type",
          "license",
          "rights_owner",
          "credits",
          "source",
          "validation",
          "validator_flags");

  private final Path folder;
  private final Yaml yaml;
  private final boolean legacy;

  private KattisPackage(Path folder) {
    this.folder = folder;
    yaml = Yaml.readIfPresent(folder.resolve(ProblemFiles.SETTINGS));

    Yaml version = yaml.get("problem_format_version");
    legacy = version.or("legacy", Yaml::text).matches("legacy(-icpc)?");
    if (!legacy && !version.text().matches("(2025-09|2023-07)(-draft)?")) {
      throw version.error("is " + version.text() + ", but tilejudge reads only legacy and 2025-09");
    }
  }

  /** Whether the folder is meant as a package, even if it lacks its cases. */
  public static boolean isAt(Path folder) {
    Path file = folder.resolve(ProblemFiles.SETTINGS);
    List<String> children = Problems.childrenOf(folder);
    List<String> data =
        children.contains(DATA) && Files.isDirectory(folder.resolve(DATA))
            ? Problems.childrenOf(folder.resolve(DATA))
            : List.of();
    boolean marked = children.stream().anyMatch(OWN_FILES::contains);
    if (!Yaml.isAt(file)) {
      return data.contains(Group.SECRET)
          || data.equals(List.of(Group.SAMPLE))
          || (marked && data.contains(Group.SAMPLE));
    }
    Set<String> keys = Yaml.read(file).entries().keySet();
    return !keys.contains("formatVersion")
        && (marked || children.contains(DATA) || keys.stream().anyMatch(OWN_KEYS::contains));
  }

  public static Problem read(Path folder, Consumer<String> notes) {
    return new KattisPackage(folder)
        .problem(
            notes,
            why -> {
              throw why;
            });
  }

  /**
   * Also reads a package whose cases give verdicts but no score: one that has only samples, or
   * whose validator writes scores. It is then pass-fail, and a note says why.
   */
  public static Problem readForVerdicts(Path folder, Consumer<String> notes) {
    return new KattisPackage(folder)
        .problem(
            notes,
            why ->
                notes.accept(
                    "only verdicts are checked, and grading is refused: " + why.getMessage()));
  }

  private Problem problem(Consumer<String> notes, Consumer<UnusableInputException> unscorable) {
    refuseWhatCannotRun();
    Map<String, Path> listing =
        Files.isDirectory(folder.resolve(DATA)) ? FolderListing.of(folder.resolve(DATA)) : Map.of();
    boolean hasSecrets = hasCasesIn(Group.SECRET, listing);
    if (!hasSecrets && !hasCasesIn(Group.SAMPLE, listing)) {
      throw noSecretCases();
    } else if (!hasSecrets) {
      unscorable.accept(noSecretCases());
    }
    refuseCasesInNoGroup(listing);
    KattisDialect dialect =
        KattisDialect.of(
            folder.resolve(DATA),
            listing.keySet(),
            legacy ? KattisDialect.LEGACY : KattisDialect.CURRENT);
    List<TestCase> cases = CaseReader.read(folder.resolve(DATA), caseFiles(listing));
    KattisFolder data = KattisFolder.of(folder.resolve(DATA), dialect, cases);
    Comparison comparison = new OutputValidator(folder, yaml, legacy).read(data, listing);
    boolean scored = hasSecrets && yaml.get("type").words().contains("scoring");
    if (yaml.get("validation").words().contains("score")
        || (scored && OutputValidator.writesScores(comparison))) {
      unscorable.accept(
          yaml.get("type")
              .error(
                  "is scoring and the validator writes scores, but a case here is either right or wrong"));
      scored = false;
    }
    KattisScoring scoring = scored ? scoringOf(data) : KattisScoring.passFail(data);
    String name = Problems.nameOf(folder);
    return new Problem(
        name,
        folder,
        new ProblemSettings(
            title().orElse(name),
            limits(notes),
            ProblemSettings.DEFAULT_JAVA_RELEASE,
            scoring.scoring(),
            Map.of(),
            null,
            comparison,
            null,
            IncludedCode.of(folder, new KattisConstants(yaml.get("constants"))),
            FeedbackRules.DEFAULT),
        scoring.groups());
  }

  private KattisScoring scoringOf(KattisFolder data) {
    for (String key : List.of("accept_score", "reject_score", "on_reject")) {
      Yaml value = yaml.get("grading").get(key);
      if (value.isPresent()) {
        throw value.error("is from an older format; put it in data/testdata.yaml");
      }
    }
    return data.dialect() == KattisDialect.LEGACY
        ? DefaultGrader.scoring(data)
        : KattisScoring.current(data);
  }

  private void refuseWhatCannotRun() {
    refuseOthers(yaml.get("type"), Set.of("pass-fail", "scoring"));
    refuseOthers(yaml.get("validation"), Set.of("default", "custom", "score"));
    refuseOthers(yaml.get("grading").get("objective"), Set.of("max"));
  }

  private static void refuseOthers(Yaml value, Set<String> supported) {
    for (String word : value.words()) {
      if (!supported.contains(word)) {
        throw value.error("is " + word + ", a kind of problem that tilejudge cannot judge");
      }
    }
  }

  private static Stream<String> inputsIn(Map<String, Path> listing) {
    return listing.keySet().stream()
        .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(".in"))
        .sorted();
  }

  private static boolean hasCasesIn(String group, Map<String, Path> listing) {
    return inputsIn(listing).anyMatch(name -> name.startsWith(group + "/"));
  }

  private UnusableInputException noSecretCases() {
    return new UnusableInputException(
        folder
            + " is a Kattis package with no cases in data/secret, so there is nothing to grade on;"
            + " get the whole package, or run its generators. (A problem.yaml in tilejudge's own"
            + " format has the key formatVersion.)");
  }

  private static void refuseCasesInNoGroup(Map<String, Path> listing) {
    for (String name : inputsIn(listing).toList()) {
      if (!name.contains("/")) {
        throw new UnusableInputException(
            listing.get(name)
                + " is in no group; move it and its answer to data/secret or data/sample");
      }
    }
  }

  private Map<String, Path> caseFiles(Map<String, Path> listing) {
    Map<String, Path> files = new HashMap<>(listing);
    // A .out is only for show, and the other folders test the validators.
    files
        .keySet()
        .removeIf(name -> !name.matches("(?s)(sample|secret)/.*") || name.endsWith(".out"));
    files.forEach(
        (name, file) -> {
          if (name.contains(".files/")) {
            throw new UnusableInputException(
                file + " is an input file, but tilejudge gives a program only standard input");
          }
          FolderListing.requireInside(folder, file);
        });
    return files;
  }

  private Optional<String> title() {
    Yaml name = yaml.get("name");
    if (name.isMapping()) {
      name =
          name.get("en").isPresent()
              ? name.get("en")
              : name.entries().values().stream().findFirst().orElse(name.get("en"));
    }
    return name.isPresent() ? Optional.of(name.text()) : Optional.empty();
  }

  private Limits limits(Consumer<String> notes) {
    Yaml limits = yaml.get("limits");
    Optional<Double> seconds =
        limits.get("time_limit").isPresent()
            ? Optional.of(limits.get("time_limit").number())
            : secondsIn(".timelimit", "\\A(.*)")
                .or(() -> secondsIn("domjudge-problem.ini", "(?m)^\\h*timelimit\\h*=(.*)"));
    if (seconds.isEmpty()) {
      notes.accept(
          folder
              + " states no time limit, so it is "
              + Limits.DEFAULT.cpu().toSeconds()
              + " s; to change that, put the seconds in a file named .timelimit there");
    }
    Duration cpu = seconds.map(Seconds::of).orElse(Limits.DEFAULT.cpu());
    Size heap = limits.get("memory").or(DEFAULT_MEMORY, Yaml::megabytes);
    Size output = limits.get("output").or(Limits.DEFAULT.output(), Yaml::megabytes);
    return limits.checked(() -> new Limits(cpu, heap, Limits.DEFAULT.stack(), output));
  }

  /** The legacy format has no key for the time limit; DOMjudge and its tools keep it in a file. */
  private Optional<Double> secondsIn(String name, String pattern) {
    Path file = folder.resolve(name);
    Matcher setting =
        Pattern.compile(pattern)
            .matcher(Files.exists(file) ? TextFiles.read(file, LARGEST_SETTINGS).strip() : "");
    if (!setting.find() || setting.group(1).isEmpty()) {
      return Optional.empty();
    }
    String seconds = setting.group(1).replaceAll("['\"]", "").strip();
    if (!Tokens.isDecimal(seconds)) {
      throw new UnusableInputException(
          file + " must give the time limit in seconds, such as 2 or 0.5");
    }
    return Optional.of(Double.valueOf(seconds));
  }
}
