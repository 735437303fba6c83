package tilejudge.puzzle.hunt;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilejudge.files.UnusableInputException;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;

/** Adds a hunt's finds to a problem, each once, where they count towards the score. */
public final class FoundCases {
  /** Where generated problems keep the boards that catch rare bugs. */
  private static final String PREFERRED_GROUP = "traps";

  /** The case that holds a find, and whether it has just been written. */
  public record Filed(String name, boolean isNew) {}

  private final Problem problem;
  private final Puzzle puzzle;
  private final Group group;
  private final Map<Instance, String> names = new HashMap<>();

  /** Refuses, before any hunting, a problem that cannot take more cases. */
  public FoundCases(Problem problem) {
    ProblemFiles.requireWritable(problem);
    List<Group> scoring =
        problem.groups().stream()
            .filter(each -> each.points() > 0 && !each.name().equals(Group.SAMPLE))
            .toList();
    if (scoring.isEmpty()) {
      throw new UnusableInputException(
          "cannot add cases to "
              + problem.name()
              + ", since none of its secret groups has points; give one some in problem.yaml");
    }
    this.problem = problem;
    puzzle = Puzzle.of(problem).orElseThrow();
    group =
        scoring.stream()
            .filter(each -> each.name().equals(PREFERRED_GROUP))
            .findFirst()
            .orElse(scoring.get(scoring.size() - 1));
    problem.cases().forEach(each -> names.put(puzzle.readInput(each.input()), each.name()));
  }

  public Filed file(TestCase find) {
    Instance instance = puzzle.readInput(find.input());
    String known = names.get(instance);
    if (known != null) {
      return new Filed(known, false);
    }
    String name = ProblemFiles.addCase(problem, group, "hunt", find.input(), find.answer()).name();
    names.put(instance, name);
    return new Filed(name, true);
  }
}
