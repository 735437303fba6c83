package tilejudge.kind.sliding.solve;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.reference.Algorithm;
import tilejudge.reference.Effort;
import tilejudge.reference.PatternTables;
import tilejudge.reference.Solver;

/** Runs algorithms in turn on the same solvable boards, on one core, and tabulates their work. */
public final class AlgorithmComparison {
  /** An untimed first go, so that no algorithm is charged for loading and compiling code. */
  private static final Duration WARM_UP = Duration.ofMillis(30);

  private static final String ROW = "%-18s %7s %16s %12s";

  private final List<Instance> instances;
  private final Duration budget;
  private final PatternTables tables;

  /**
   * @param budget what each algorithm has for all the boards together
   */
  public AlgorithmComparison(List<Instance> instances, Duration budget, PatternTables tables) {
    this.instances = List.copyOf(instances);
    this.budget = budget;
    this.tables = tables;
  }

  /** Prints each row as soon as it is known. */
  public void print(List<Algorithm> algorithms, PrintWriter out) {
    out.println(ROW.formatted("algorithm", "moves", "nodes expanded", "ms"));
    for (Algorithm algorithm : algorithms) {
      out.println(row(algorithm));
    }
  }

  private String row(Algorithm algorithm) {
    Solver solver = algorithm.solver(tables);
    instances.stream().map(Instance::goal).distinct().forEach(solver::prepare);
    run(solver, WARM_UP);
    Result result = run(solver, budget);
    double boards = instances.size();
    if (result.solved < boards) {
      return "%-18s stopped: %s after %,d nodes%s"
          .formatted(
              algorithm,
              result.ending,
              result.nodes,
              boards == 1 ? "" : ", with " + result.solved + " solved");
    }
    return ROW.formatted(
        algorithm,
        boards == 1 ? Long.toString(result.moves) : "%.2f".formatted(result.moves / boards),
        "%,.0f".formatted(result.nodes / boards),
        "%,.2f".formatted(result.nanos / 1e6 / boards));
  }

  private Result run(Solver solver, Duration time) {
    Effort effort = Effort.within(time);
    long started = System.nanoTime();
    int solved = 0;
    long moves = 0;
    String ending = "";
    try {
      for (Instance instance : instances) {
        moves += solver.search(instance.start(), instance.goal(), effort).size() - 1;
        solved++;
      }
    } catch (Effort.Exhausted e) {
      ending = String.valueOf(e.getMessage());
    }
    return new Result(solved, moves, effort.expanded(), System.nanoTime() - started, ending);
  }

  private record Result(int solved, long moves, long nodes, long nanos, String ending) {}
}
