package tilejudge.report;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tilejudge.files.Digest;
import tilejudge.gradebook.Student;
import tilejudge.problem.KindSettings;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.terminal.Words;

/**
 * What a later run compares itself with. Manifests store this, so fields may be added, never
 * renamed.
 *
 * @param settings whatever a score depends on, by its name for people
 * @param knownCases digests of the first samples, or of the first cases if there are no samples
 */
record RunSummary(Map<String, String> settings, List<String> knownCases, List<Student> students) {
  /** Begins the value of a setting that is too long to show. */
  static final String DIGEST = "#";

  private static final int KNOWN_CASES = 32;
  private static final int LONGEST_VALUE = 200;

  RunSummary {
    settings = new TreeMap<>(settings);
    knownCases = List.copyOf(knownCases);
    students = List.copyOf(students);
  }

  /** With the settings that {@code results.json} holds, which are all that some folders have. */
  static RunSummary of(Results results) {
    Map<String, String> settings = new HashMap<>();
    settings.put("time limit", Words.number(results.rules().cpuMillis() / 1000.0, 3) + " s");
    settings.put("memory limit", results.rules().heapMegabytes() + " MB");
    settings.put("scoring", results.rules().perCase() ? "by case" : "by group");
    settings.put("isolation", String.join(" and ", results.isolation()));
    settings.put("number of cases", Integer.toString(results.cases().size()));
    String points =
        results.groups().stream()
            .map(group -> group.name() + " " + Words.number(group.points()))
            .collect(joining(", ", "(", ")"));
    settings.put("points", points.length() > LONGEST_VALUE ? digestOf(points) : points);
    boolean hasSamples = results.cases().stream().anyMatch(TestCase::sample);
    return new RunSummary(
        settings,
        results.cases().stream()
            .filter(each -> each.sample() == hasSamples)
            .limit(KNOWN_CASES)
            .map(each -> digestOf(each.input().strip(), each.answer().strip()))
            .toList(),
        results.submissions().stream().map(StudentResult::asStudent).toList());
  }

  /** The rest of the problem's settings, and those of the command line. */
  static Map<String, String> settingsOf(Problem problem, Map<String, String> options) {
    Map<String, String> all = new HashMap<>(options);
    all.put("the cases", digestOf(problem.cases().toArray()));
    all.put("how output is compared", digestOf(problem.settings().comparison()));
    KindSettings kind = problem.settings().kind();
    all.put("the problem's rules", digestOf(kind == null ? null : new TreeMap<>(kind.toYaml())));
    all.put("Java release", Integer.toString(problem.settings().javaRelease()));
    return all;
  }

  RunSummary with(Map<String, String> more) {
    Map<String, String> all = new HashMap<>(settings);
    all.putAll(more);
    return new RunSummary(all, knownCases, students);
  }

  RunSummary with(List<Student> others) {
    return new RunSummary(settings, knownCases, others);
  }

  List<Student> handedIn() {
    return students.stream().filter(student -> student.work() != null).toList();
  }

  static String digestOf(@Nullable Object... values) {
    return DIGEST + new Digest().add(values).hex().substring(0, 16);
  }
}
