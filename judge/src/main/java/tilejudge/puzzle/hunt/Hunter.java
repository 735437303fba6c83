package tilejudge.puzzle.hunt;

import static java.util.Comparator.comparingInt;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.Assignment;
import tilejudge.grade.Program;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.diagnose.Diagnoser;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Faults;
import tilejudge.puzzle.fault.Rated;
import tilejudge.terminal.ProgressBar;

/** Hunts in the submissions to one assignment, one after another, each on every core. */
public final class Hunter {
  /** The problem's own cases are tried early, but never so many that they use up the time. */
  private static final int MOST_CASES_TRIED = 60;

  private final Assignment assignment;
  private final Atlas atlas;
  private final Diagnoser diagnoser;
  private final int threads;
  private final Optional<Duration> budget;
  private final List<Instance> likeliest;
  private final int deepestCase;

  /**
   * Refuses a problem that cannot be hunted in this way.
   *
   * @param budget the time for each program, or empty to try every board
   */
  public Hunter(Assignment assignment, int threads, Optional<Duration> budget) {
    String name = assignment.problem().name();
    Puzzle puzzle =
        Puzzle.of(assignment.problem())
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        "hunt makes its own boards, so it needs a sliding puzzle, and the"
                            + (" problem.yaml of " + name + " has no puzzle section")));
    this.assignment = assignment;
    this.atlas = new Atlas(puzzle);
    this.diagnoser = new Diagnoser(assignment);
    this.threads = threads;
    this.budget = budget;
    if (budget.isEmpty() && !HuntOrder.hasEnd(atlas)) {
      throw new UnusableInputException(
          name
              + " has too many inputs to try them all: --all needs a fixed goal and at most 9"
              + " cells. Use --seconds instead.");
    }
    List<TestCase> cases = assignment.problem().cases();
    deepestCase =
        cases.stream().mapToInt(each -> atlas.statedDepth(each).orElse(0)).max().orElse(0);
    likeliest = likeliest(cases);
  }

  /** The shallowest board that exposes each modelled fault, then the problem's own cases. */
  private List<Instance> likeliest(List<TestCase> cases) {
    List<Instance> instances = new ArrayList<>();
    Faults.of(atlas).stream()
        .flatMap(fault -> fault.witness().stream())
        .filter(witness -> atlas.isSmall() || witness.depth() <= deepestCase)
        .sorted(comparingInt(Rated::depth))
        .forEach(witness -> instances.add(witness.instance()));
    cases.stream()
        .limit(MOST_CASES_TRIED)
        .forEach(testCase -> instances.add(atlas.puzzle().readInput(testCase.input())));
    return instances.stream().distinct().toList();
  }

  /** Shows progress on {@code err} under a label that is safe to print. */
  public Outcome hunt(Program.Ready program, String label, PrintWriter err) {
    HuntOrder order = new HuntOrder(atlas, likeliest, deepestCase);
    Chase chase = new Chase(assignment, atlas, diagnoser, order, program);
    long total = budget.map(time -> Math.max(1, time.toSeconds())).orElseGet(order::size);
    try (ProgressBar bar = new ProgressBar(err, label, total)) {
      return chase.run(threads, budget, bar);
    }
  }
}
