package tilejudge.author.hunt;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.Assignment;
import tilejudge.kind.InputSpace;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.TestCase;

/** Adds a hunt's finds to a problem, each once, where they count towards the score. */
public final class FoundCases {
  /** Where generated problems keep the boards that catch rare bugs. */
  private static final String PREFERRED_GROUP = "traps";

  /** The case that holds a find, and whether it has just been written. */
  public record Filed(String name, boolean isNew) {}

  private final Assignment assignment;
  private final Problem problem;
  private final InputSpace inputs;
  private final Group group;
  private final Map<String, String> added = new HashMap<>();

  /** Refuses, before any hunting, a problem that cannot take more cases. */
  public FoundCases(Assignment assignment) {
    this.assignment = assignment;
    this.problem = assignment.problem();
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
    inputs = assignment.kind().inputs().orElseThrow();
    group =
        scoring.stream()
            .filter(each -> each.name().equals(PREFERRED_GROUP))
            .findFirst()
            .orElse(scoring.get(scoring.size() - 1));
  }

  public Filed file(TestCase find) {
    String input = inputs.canonical(find.input());
    String known =
        assignment.casesWith(input).stream()
            .map(TestCase::name)
            .findFirst()
            .orElse(added.get(input));
    if (known != null) {
      return new Filed(known, false);
    }
    String name = ProblemFiles.addCase(problem, group, "hunt", find.input(), find.answer()).name();
    added.put(input, name);
    return new Filed(name, true);
  }
}
