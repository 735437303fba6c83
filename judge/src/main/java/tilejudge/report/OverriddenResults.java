package tilejudge.report;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import tilejudge.gradebook.Overrides;
import tilejudge.gradebook.OverridesFile;
import tilejudge.gradebook.Student;
import tilejudge.terminal.Words;

/**
 * A run's results after the teacher's overrides.
 *
 * @param students the same students, as a gradebook takes them
 */
record OverriddenResults(Results results, List<Student> students) {
  /** Adds a student who handed in nothing, or only with a group, if an override names them. */
  public static OverriddenResults of(
      Results judged, List<Overrides.Decision> decisions, Consumer<String> tell) {
    Map<String, StudentResult> results = new LinkedHashMap<>();
    judged.submissions().forEach(result -> results.put(result.name(), result));
    Set<String> added = new HashSet<>();
    for (Overrides.Decision decision : decisions) {
      Student student = decision.student();
      StudentResult result = results.get(student.name());
      if (result == null) {
        added.add(student.name());
        result =
            decision.group() == null
                ? StudentResult.absent(student, judged)
                : Objects.requireNonNull(results.get(decision.group().name())).forMember(student);
      }
      OverridesFile.Change change = decision.change();
      results.put(student.name(), change == null ? result.disputed() : result.with(change));
      if (change != null && change.score() != null && change.score() > result.maxScore()) {
        tell.accept(
            "Overrides: %s is given more than the maximum of %s"
                .formatted(student.name(), Words.number(result.maxScore())));
      }
    }
    return new OverriddenResults(
        judged.with(judged.groups(), List.copyOf(results.values())),
        results.values().stream()
            .map(r -> added.contains(r.name()) ? r.asStudent().withoutWork() : r.asStudent())
            .toList());
  }

  /** A score that is listed to review still goes into the gradebook. */
  void tellDoubtfulScores(Consumer<String> tell) {
    Set<String> settled = handScored();
    List<String> names =
        results.submissions().stream()
            .filter(result -> result.score() != null && result.review() != null)
            .map(StudentResult::name)
            .filter(name -> !settled.contains(name))
            .toList();
    if (!names.isEmpty()) {
      tell.accept("Gradebook: review these before you upload: " + String.join("; ", names));
    }
  }

  /** The names of those whose score the teacher set. */
  Set<String> handScored() {
    return results.submissions().stream()
        .filter(result -> result.override() != null && result.override().score() != null)
        .map(StudentResult::name)
        .collect(toSet());
  }
}
