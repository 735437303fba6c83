package tilejudge.author.hunt;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import tilejudge.explain.Explainer;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.Assignment;
import tilejudge.kind.InputOrder;
import tilejudge.kind.InputSpace;
import tilejudge.language.Program;
import tilejudge.language.SourceFile;
import tilejudge.terminal.ProgressBar;

/** Hunts in the submissions to one assignment, one after another, each on every thread. */
public final class Hunter {
  private final Assignment assignment;
  private final InputSpace inputs;
  private final Explainer explainer;
  private final Supplier<InputOrder> orders;
  private final Executor pool;
  private final int threads;
  private final Optional<Duration> budget;

  /**
   * Refuses a problem that cannot be hunted in this way.
   *
   * @param budget the time for each program, or empty to try every input
   */
  public Hunter(Assignment assignment, Executor pool, int threads, Optional<Duration> budget) {
    String name = assignment.problem().name();
    this.assignment = assignment;
    this.inputs =
        assignment
            .kind()
            .inputs()
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        "hunt makes its own inputs, so it needs a solution or a puzzle section, and the problem.yaml of "
                            + name
                            + " has neither"));
    this.explainer = new Explainer(assignment);
    this.pool = pool;
    this.threads = threads;
    this.budget = budget;
    Optional<String> endless = inputs.whyEndless();
    if (budget.isEmpty() && endless.isPresent()) {
      throw new UnusableInputException(
          name
              + " has too many inputs to try them all: --all "
              + endless.get()
              + ". Use --seconds instead.");
    }
    orders = inputs.huntOrders(assignment.problem().cases());
  }

  /** What one input is called. */
  public String noun() {
    return inputs.noun();
  }

  /** Shows progress on {@code err} under a label that is safe to print. */
  public HuntResult hunt(Program program, List<SourceFile> sources, String label, PrintWriter err) {
    InputOrder order = orders.get();
    HuntRun run = new HuntRun(assignment, inputs, explainer, order, program, sources);
    long total = budget.map(time -> Math.max(1, time.toSeconds())).orElseGet(order::size);
    try (ProgressBar bar = new ProgressBar(err, label, total)) {
      return run.run(pool, threads, budget, bar);
    }
  }
}
