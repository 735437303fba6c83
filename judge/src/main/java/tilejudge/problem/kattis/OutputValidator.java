package tilejudge.problem.kattis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tilejudge.files.UnusableInputException;
import tilejudge.problem.Comparison;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.FolderListing;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.problem.Yaml;

/** Reads how a package checks output: its own validator or the default one, and their flags. */
final class OutputValidator {
  private static final Pattern SCORE_FILE = Pattern.compile("score(_multiplier)?\\.txt");

  private final Path folder;
  private final Yaml yaml;
  private final boolean legacy;
  private final KattisConstants constants;

  OutputValidator(Path folder, Yaml yaml, boolean legacy) {
    this.folder = folder;
    this.yaml = yaml;
    this.legacy = legacy;
    constants = new KattisConstants(yaml.get("constants"));
  }

  /** {@code listing} has the files of {@code data}, by their paths below it. */
  Comparison read(KattisFolder data, Map<String, Path> listing) {
    return comparison(flags(data, listing));
  }

  /** The usual header can write a score, but does so only for a source that asks by that word. */
  static boolean writesScores(Comparison comparison) {
    Map<String, String> sources =
        comparison instanceof CustomChecker checker ? checker.sources() : Map.of();
    Predicate<String> namesTheFile = SCORE_FILE.asPredicate();
    List<String> own =
        sources.entrySet().stream()
            .filter(file -> !file.getKey().endsWith("validate.h"))
            .map(Map.Entry::getValue)
            .toList();
    return own.stream().anyMatch(namesTheFile)
        || (sources.values().stream().anyMatch(namesTheFile)
            && own.stream().anyMatch(text -> text.toLowerCase(Locale.ROOT).contains("score")));
  }

  /** The output validator's arguments, which must be the same for every case. */
  private List<String> flags(KattisFolder data, Map<String, Path> listing) {
    Set<Yaml> settings = new LinkedHashSet<>();
    collectFlags(data, listing, settings);
    Yaml first = settings.iterator().next();
    List<String> shared = first.arguments();
    for (Yaml setting : settings) {
      if (!setting.arguments().equals(shared)) {
        throw (setting.isPresent() ? setting : first)
            .error("differs between cases, but tilejudge checks all cases in one way");
      }
    }
    List<String> flags = new ArrayList<>(yaml.get("validator_flags").arguments());
    flags.addAll(shared);
    return flags.stream().map(constants::fillIn).toList();
  }

  private void collectFlags(KattisFolder group, Map<String, Path> listing, Set<Yaml> settings) {
    String key = group.dialect().flagsKey;
    for (TestCase testCase : group.ownCases()) {
      Path file = listing.get(testCase.name() + ".yaml");
      Yaml own = legacy || file == null ? Yaml.empty(folder) : Yaml.read(file);
      Yaml arguments =
          own.entries().containsKey("args") ? own.get("args") : group.inherited("args");
      if (!arguments.words().isEmpty()) {
        throw arguments.error(
            "gives a program arguments, but tilejudge gives it only standard input");
      }
      Yaml flags = own.entries().containsKey(key) ? own.get(key) : group.inherited(key);
      settings.add(flags.isMapping() ? flags.get("flags") : flags);
    }
    group.children().forEach(child -> collectFlags(child, listing, settings));
  }

  private Comparison comparison(List<String> flags) {
    Path validators = folder.resolve("output_validators");
    Path program = folder.resolve("output_validator");
    boolean declared = yaml.get("validation").words().contains("custom");
    boolean present = Files.isDirectory(validators) && !Problems.childrenOf(validators).isEmpty();
    if (!declared && !present && !Files.exists(program)) {
      return yaml.checked(() -> KattisFlags.parse(flags));
    } else if (legacy && !declared) {
      throw yaml.get("validation")
          .error(
              "is not custom, yet the package has an output validator; set it to custom or remove the validator");
    } else if (present) {
      List<String> programs = Problems.childrenOf(validators);
      if (programs.size() > 1) {
        throw new UnusableInputException(
            validators
                + " holds "
                + programs.size()
                + " validators. Judges differ on whether all must accept or one decides, so keep one, or merge them");
      }
      program = validators.resolve(programs.get(0));
    } else if (legacy) {
      throw yaml.get("validation").error("is custom, but " + validators + " holds no validator");
    }
    requireInside(program);
    SortedMap<String, String> sources = new TreeMap<>(CustomChecker.read(program, flags).sources());
    sources.replaceAll((name, text) -> constants.fillIn(text));
    return new CustomChecker(sources, flags);
  }

  /**
   * A stranger's validator must not be able to take in this user's files and repeat them. A link to
   * a header is let through, since a contest's problems often share one.
   */
  private void requireInside(Path program) {
    for (Path file :
        Files.isDirectory(program) ? FolderListing.of(program).values() : List.of(program)) {
      try {
        Path real = Files.exists(file) ? file.toRealPath() : folder.toRealPath();
        if (!real.startsWith(folder.toRealPath()) && !real.toString().matches("(?s).*\\.h(pp)?")) {
          throw new UnusableInputException(
              file + " is a link that leads out of the package; put a copy there");
        }
      } catch (IOException e) {
        throw UnusableInputException.cannot("read", file, e);
      }
    }
  }
}
