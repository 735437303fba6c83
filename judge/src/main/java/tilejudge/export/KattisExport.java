package tilejudge.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import tilejudge.files.Template;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.ProblemKind;
import tilejudge.language.SourceFile;
import tilejudge.limits.Limits;
import tilejudge.limits.Seconds;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.problem.TokenChecker;
import tilejudge.problem.YamlText;
import tilejudge.problem.kattis.KattisFlags;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;

/** A problem as a Kattis package in the legacy format, which every version of their tools reads. */
public final class KattisExport {
  private static final int LONGEST_NAME = 100;

  private final Problem problem;
  private final ProblemKind kind;
  private final Bundle bundle;

  private KattisExport(Problem problem, Bundle bundle) {
    this.problem = problem;
    this.kind = ProblemKind.of(problem.settings());
    this.bundle = bundle;
  }

  /** The format wants the package's folder named as its zip is, {@code fileName}. */
  public static Bundle of(Problem problem, String fileName) {
    if (problem.settings().build().needsTeachersCode()) {
      throw new UnusableInputException(
          "cannot export to Kattis: the package would lack the provided files and the main class; export to Gradescope");
    }
    String stem = fileName.replaceFirst("\\.(zip|kpp)$", "");
    String name = stem.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    name =
        name.isEmpty() || List.of("data", Group.SAMPLE, Group.SECRET).contains(name)
            ? "problem"
            : name;
    Bundle bundle = new Bundle(name + "/");
    if (!name.equals(stem) || stem.equals(fileName)) {
      bundle.note(
          "Kattis wants a name of lower-case letters and digits: rename the file " + name + ".zip");
    }
    KattisExport export = new KattisExport(problem, bundle);
    export.addData();
    export.addSettings();
    export.addStatement();
    export.addInputValidator();
    export.addAcceptedExamples();
    return bundle;
  }

  private void addSettings() {
    Limits limits = problem.limits();
    Map<String, Object> yaml = new LinkedHashMap<>();
    yaml.put("name", problem.title());
    yaml.put(
        "uuid",
        UUID.nameUUIDFromBytes((problem.name() + "\n" + problem.title()).getBytes(UTF_8))
            .toString());
    yaml.put("type", "scoring");
    yaml.put("grading", Map.of("show_test_data_groups", true));
    yaml.put(
        "limits",
        new TreeMap<>(
            Map.of(
                "memory", limits.heap().toMegabytes(), "output", limits.output().toMegabytes())));
    Map<String, String> validator = kind.outputValidator();
    List<String> flags = List.of();
    if (problem.settings().comparison() instanceof CustomChecker checker) {
      if (checker.speaksTestlib()) {
        throw new UnusableInputException(
            "cannot export to Kattis: the checker speaks testlib's protocol, and Kattis needs one that exits with 42 or 43");
      }
      validator = checker.sources();
      flags = checker.flags();
    } else if (validator.isEmpty()
        && problem.settings().comparison() instanceof TokenChecker tokens) {
      flags = KattisFlags.of(tokens);
    }
    if (flags.stream().anyMatch(flag -> !flag.matches("\\S+"))) {
      throw new UnusableInputException(
          "cannot export to Kattis: its legacy format splits a checker's flags at spaces, and one of these has a space or is empty: "
              + flags);
    }
    validator.forEach((name, text) -> bundle.add("output_validators/checker/" + name, text));
    if (validator.keySet().stream().anyMatch(name -> name.endsWith(".java"))) {
      bundle.note(
          "the output validator is in Java, which Kattis's tools run but its hosted judge does not");
    }
    yaml.put("validation", validator.isEmpty() ? "default" : "custom");
    yaml.put("validator_flags", flags.isEmpty() ? null : String.join(" ", flags));
    bundle.add("problem.yaml", YamlText.of(yaml));
    String seconds = Seconds.text(limits.cpu());
    bundle.add(".timelimit", seconds + "\n");
    bundle.add("domjudge-problem.ini", "timelimit = " + seconds + "\n");
    if (problem.settings().javaRelease() != ProblemSettings.DEFAULT_JAVA_RELEASE
        || !limits.stack().equals(Limits.DEFAULT.stack())) {
      bundle.note("a Kattis package cannot state the Java level or the stack size");
    }
  }

  private void addData() {
    List<Group> secret = new ArrayList<>();
    List<Group> shown = new ArrayList<>();
    problem.groups().forEach(group -> (group.cases().get(0).sample() ? shown : secret).add(group));
    if (secret.isEmpty()) {
      throw new UnusableInputException(
          "cannot export to Kattis: a package needs secret cases, and "
              + problem.name()
              + " has only samples");
    }
    boolean perCase = problem.scoring() == Scoring.PER_CASE;
    double samplePoints = shown.stream().mapToDouble(Group::points).sum();
    if (!shown.isEmpty()) {
      List<TestCase> samples = shown.stream().flatMap(group -> group.cases().stream()).toList();
      addGroup(
          "data/sample/",
          new Group(Group.SAMPLE, samplePoints, samples),
          perCase || shown.size() > 1);
    }
    for (int i = 0; i < secret.size(); i++) {
      addGroup(
          "data/secret/" + numbered(i, secret.size(), secret.get(i).name()) + "/",
          secret.get(i),
          perCase);
    }
    String adding = "first_error accept_if_any_accepted";
    boolean ignoreSample = !shown.isEmpty() && samplePoints == 0;
    addTestData(
        "data/",
        "continue",
        adding + (ignoreSample ? " ignore_sample" : ""),
        0,
        problem.maxScore());
    addTestData(
        "data/secret/", "continue", adding, 0, secret.stream().mapToDouble(Group::points).sum());
  }

  /** Every case is given the group's points, of which the group takes the least or the mean. */
  private void addGroup(String folder, Group group, boolean perCase) {
    addTestData(
        folder,
        perCase ? "continue" : "break",
        perCase ? "first_error avg accept_if_any_accepted" : "min",
        group.points(),
        group.points());
    for (int i = 0; i < group.cases().size(); i++) {
      TestCase testCase = group.cases().get(i);
      String name = numbered(i, group.cases().size(), testCase.name());
      bundle.add(folder + name + ".in", testCase.input());
      bundle.add(folder + name + ".ans", testCase.answer());
    }
  }

  private void addTestData(String folder, String onReject, String flags, double each, double most) {
    Map<String, Object> yaml = new LinkedHashMap<>();
    yaml.put("on_reject", onReject);
    yaml.put("grader_flags", flags);
    yaml.put("accept_score", each);
    yaml.put("range", "0 " + YamlText.plain(most));
    bundle.add(folder + "testdata.yaml", YamlText.of(yaml));
  }

  /**
   * From the last part of a path, a name that the format allows, and that keeps its place in
   * dictionary order.
   */
  private static String numbered(int index, int count, String path) {
    String safe = path.substring(path.lastIndexOf('/') + 1).replaceAll("[^A-Za-z0-9_-]", "_");
    return String.format(
        Locale.ROOT,
        "%0" + Integer.toString(count).length() + "d-%s",
        index + 1,
        safe.substring(0, Math.min(safe.length(), LONGEST_NAME)));
  }

  private void addStatement() {
    Optional<String> statement = ProblemFiles.statementIn(problem.folder());
    if (statement.isEmpty()) {
      bundle.note(
          "the problem has no statement.md, so problem_statement/problem.en.tex holds only the title");
    }
    bundle.add(
        "problem_statement/problem.en.tex", Latex.statement(problem.title(), statement.orElse("")));
  }

  private void addInputValidator() {
    if (kind.inputValidator().isEmpty()) {
      bundle.add(
          "input_validators/text/Main.java",
          Template.text(KattisExport.class, "TextValidator.java.txt"));
      bundle.note(
          "the input validator checks only that an input is lines of text; only a puzzle's checks its format");
    } else {
      kind.inputValidator()
          .forEach(
              (name, text) ->
                  bundle.add(
                      "input_validators/" + kind.inputs().orElseThrow().noun() + "s/" + name,
                      text));
    }
  }

  /**
   * Only accepted ones: to Kattis a program that earns some points is "partially accepted", so the
   * other folders would not mean what they do here.
   */
  private void addAcceptedExamples() {
    List<Submission> portable =
        examples().stream()
            .filter(example -> example.name().startsWith("accepted/") && isPortable(example))
            .toList();
    for (int i = 0; i < portable.size(); i++) {
      Submission example = portable.get(i);
      String name = numbered(i, portable.size(), example.name());
      bundle.add("submissions/accepted/" + name + "/Main.java", example.sources().get(0).text());
    }
    if (portable.isEmpty()) {
      bundle.note(
          "Kattis needs an accepted solution: add one, with a public class Main, under submissions/accepted/");
    }
  }

  /**
   * A generated problem has no examples, but those of the shipped problem with the same settings
   * solve it too.
   */
  private List<Submission> examples() {
    Path folder = Problems.examplesOf(problem);
    for (String name : Problems.shippedNames()) {
      if (!Files.isDirectory(folder)
          && problem.settings().kind() != null
          && problem.settings().kind().equals(Problems.settings(Problems.shipped(name)).kind())) {
        folder = Problems.examplesOf(Problems.load(Problems.shipped(name)));
      }
    }
    return Files.isDirectory(folder) ? Submissions.readExamples(folder) : List.of();
  }

  /** Other judges are stricter about names and packages. In doubt, an example is left out. */
  private static boolean isPortable(Submission example) {
    List<SourceFile> sources = example.sources();
    return sources.size() == 1
        && sources.get(0).text().contains("public class Main ")
        && !sources.get(0).text().contains("package ");
  }
}
