package tilejudge.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.Student;
import tilejudge.terminal.Words;

/**
 * How a run relates to an earlier one. Names of downloads, problems and students all recur, so only
 * who handed in, their files and the problem's cases count as evidence.
 */
final class RunComparison {
  /** So many students may leave even a small class, or hand in late. */
  private static final int FEW = 4;

  private final RunSummary earlier;
  private final RunSummary now;
  private final Map<String, List<Student>> earlierByIdentity;
  private final int before;
  private final int after;
  private int shared;
  private int sharedById;
  private int unchanged;

  RunComparison(RunSummary earlier, RunSummary now) {
    this.earlier = earlier;
    this.now = now;
    this.earlierByIdentity = earlier.students().stream().collect(groupingBy(Student::identity));
    this.before = earlier.handedIn().size();
    this.after = now.handedIn().size();
    for (Student student : now.handedIn()) {
      Student then = earlierSelf(student);
      if (then != null && then.work() != null) {
        shared++;
        sharedById += student.id() == null ? 0 : 1;
        unchanged += !then.work().isEmpty() && then.work().equals(student.work()) ? 1 : 0;
      }
    }
  }

  private @Nullable Student earlierSelf(Student student) {
    return earlierByIdentity.getOrDefault(student.identity(), List.of()).stream()
        .max(
            Comparator.comparing((Student then) -> then.name().equals(student.name()))
                .thenComparing(then -> Objects.equals(then.work(), student.work())))
        .orElse(null);
  }

  /** Mostly the same students, and at least half of those with the same files. */
  boolean sameWork() {
    return 2 * shared > Math.min(before, after) && 2 * unchanged >= shared;
  }

  boolean sameCases() {
    long common = now.knownCases().stream().filter(earlier.knownCases()::contains).count();
    return 2 * common > Math.min(now.knownCases().size(), earlier.knownCases().size());
  }

  /** The same students' hand-ins for one assignment, given that the problem is the same. */
  boolean sameClass() {
    int smaller = Math.min(before, after);
    return sameWork()
        || (sharedById > 0 && (smaller <= FEW || 2 * shared > smaller) && !everyoneChanged());
  }

  /** Whether a folder that held the earlier run now gets another class's, or another task's. */
  boolean looksUnrelated() {
    return !sameWork()
        && (!sameCases() || 2 * shared < Math.min(before, after) || everyoneChanged());
  }

  private boolean everyoneChanged() {
    return unchanged == 0 && shared > FEW && 2 * shared > Math.max(before, after);
  }

  boolean lostMostStudents() {
    int lost = before - shared;
    return lost > shared && (shared == 0 || lost > FEW);
  }

  /**
   * Which settings changed, and whose score; empty if nothing did.
   *
   * @param handScored the names of those whose score an override sets
   * @param replaces whether the earlier results go, and with them any student who is not here now
   */
  List<String> changes(Set<String> handScored, boolean replaces) {
    List<String> scores = new ArrayList<>();
    List<String> outdated = new ArrayList<>();
    List<String> settings = changedSettings();
    // Work is known by its text, which the same files change with their encoding.
    String cause =
        settings.stream().anyMatch(each -> each.startsWith("--encoding "))
            ? "new files or another encoding"
            : "new files";
    for (Student student : now.students()) {
      Student then = earlierSelf(student);
      if (then != null) {
        boolean newFiles = !Objects.equals(then.work(), student.work());
        if (!score(then).equals(score(student))) {
          scores.add(
              "%s %s to %s%s"
                  .formatted(
                      student.name(),
                      score(then),
                      score(student),
                      newFiles ? " (" + cause + ")" : ""));
        }
        if (newFiles && handScored.contains(student.name())) {
          outdated.add(student.name());
        }
      }
    }
    List<String> gone =
        gone(replaces).stream().map(then -> then.name() + " " + score(then)).toList();
    List<String> lines = new ArrayList<>();
    if (!settings.isEmpty() || !scores.isEmpty()) {
      lines.add(settings.isEmpty() ? "no setting changed" : listed("settings changed", settings));
      lines.add(scores.isEmpty() ? "no score changed" : listed("scores changed", scores));
    }
    if (!outdated.isEmpty()) {
      lines.add(listed(cause + ", but an override still sets the score", outdated));
    }
    if (!gone.isEmpty()) {
      lines.add(listed("no longer in the results", gone));
    }
    return lines;
  }

  /** Another folder keeps those who handed in, but one who was there for an override is gone. */
  List<Student> gone(boolean replaces) {
    Set<String> present = now.students().stream().map(Student::identity).collect(toSet());
    return earlier.students().stream()
        .filter(then -> (replaces || then.work() == null) && !present.contains(then.identity()))
        .toList();
  }

  private List<String> changedSettings() {
    List<String> changed = new ArrayList<>();
    now.settings()
        .forEach(
            (name, value) -> {
              String then = earlier.settings().getOrDefault(name, value);
              boolean shown =
                  !then.startsWith(RunSummary.DIGEST) && !value.startsWith(RunSummary.DIGEST);
              if (!then.equals(value)) {
                changed.add(shown ? name + " " + then + " to " + value : name);
              }
            });
    return changed;
  }

  private static String score(Student student) {
    return student.score() == null ? "no score" : Words.number(student.score());
  }

  private static String listed(String what, List<String> entries) {
    return what + " (" + entries.size() + "): " + String.join("; ", entries);
  }
}
