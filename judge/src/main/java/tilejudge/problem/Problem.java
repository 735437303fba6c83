package tilejudge.problem;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Limits;

/**
 * A problem, read whole.
 *
 * @param name names the problem in reports and paths
 * @param javaRelease the language level that submissions are compiled at
 * @param groups in case order, samples first
 * @param puzzle null unless the problem is a sliding puzzle
 * @param comparison not used for a puzzle whose answer is a path, which is replayed
 * @param seed what the cases were generated from, if they were
 */
public record Problem(
    String name,
    String title,
    Path folder,
    Limits limits,
    int javaRelease,
    Scoring scoring,
    List<Group> groups,
    @Nullable PuzzleSpec puzzle,
    Comparison comparison,
    @Nullable Long seed) {

  public Problem {
    groups = List.copyOf(groups);
  }

  public List<TestCase> cases() {
    return groups.stream().flatMap(group -> group.cases().stream()).toList();
  }

  public double maxScore() {
    return groups.stream().mapToDouble(Group::points).sum();
  }

  /** What a submission earns for passing so many of a group's cases. */
  public double pointsFor(Group group, long passed) {
    int size = group.cases().size();
    return passed == size || scoring == Scoring.PER_CASE ? group.points() * passed / size : 0;
  }

  public Problem withLimits(Limits other) {
    return new Problem(
        name, title, folder, other, javaRelease, scoring, groups, puzzle, comparison, seed);
  }

  public Problem withGroups(List<Group> others) {
    return settings().toProblem(name, folder, others);
  }

  /** The settings that, written beside these cases, give this problem again. */
  public ProblemSettings settings() {
    Map<String, Double> points = new LinkedHashMap<>();
    groups.forEach(group -> points.put(group.name(), group.points()));
    return new ProblemSettings(
        title, limits, javaRelease, scoring, points, puzzle, comparison, seed);
  }
}
