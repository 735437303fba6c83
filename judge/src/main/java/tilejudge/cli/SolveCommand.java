package tilejudge.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.ReferenceAnswers;
import tilejudge.kind.sliding.solve.AlgorithmComparison;
import tilejudge.kind.sliding.solve.IncomingLines;
import tilejudge.kind.sliding.solve.Solutions;
import tilejudge.kind.sliding.solve.TypedBoards;
import tilejudge.limits.Seconds;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Problems;
import tilejudge.reference.Algorithm;
import tilejudge.terminal.Screen;

/** {@code tilejudge solve}. */
@Command(
    name = "solve",
    sortOptions = false,
    description = {
      "Solve a board in the fewest moves, or compare the algorithms.",
      "A terminal shows the steps; a pipe gets just the answer, a line a board."
    })
final class SolveCommand implements Callable<Integer> {
  private static final int DEFAULT_SAMPLE = 20;
  private static final int MOST_COMPARED = 1_000_000;
  private static final double DEFAULT_BUDGET_SECONDS = 3;
  private static final double MOST_BUDGET_SECONDS = 86_400;

  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "BOARD",
      description =
          "The tiles row by row, with 0 or x for the blank: 283104765, or with spaces. Without"
              + " --problem, 16 tiles mean the problem fifteen. Default: one board a line from stdin.")
  private List<String> words = List.of();

  @Mixin private ProblemOption problem;

  @Option(names = "--goal", paramLabel = "BOARD", description = "A goal in place of the problem's.")
  private @Nullable String goal;

  @Option(
      names = "--algorithm",
      paramLabel = "A",
      split = ",",
      description =
          "One of ${COMPLETION-CANDIDATES}; several with --compare. Default: the quickest.")
  private List<Algorithm> algorithms = List.of();

  @Option(
      names = "--compare",
      description =
          "Tabulate moves, nodes and time by algorithm, for BOARD, the boards piped in, or else a"
              + " random sample.")
  private boolean compare;

  @Option(
      names = "--sample",
      paramLabel = "N",
      description = "Compare on N random boards. Default: " + DEFAULT_SAMPLE + ".")
  private @Nullable Integer sample;

  @Option(names = "--seed", paramLabel = "S", description = "The sample's seed. Default: 1.")
  private @Nullable Long seed;

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description =
          "Give up on a board after this time. With --compare, the time that each algorithm has"
              + " for all boards, 3 by default.")
  private @Nullable Double budget;

  @Override
  public Integer call() throws IOException {
    boolean sampled = sample != null || seed != null;
    checkOptions(sampled);
    PrintWriter out = spec.commandLine().getOut();
    String board = String.join(" ", words);
    @SuppressWarnings("SystemConsoleNull")
    boolean typing = Screen.showsResults() && System.console() != null;
    IncomingLines lines = !words.isEmpty() || sampled || (compare && typing) ? null : stdin(typing);
    Puzzle puzzle = puzzleFor(lines == null ? board : lines.peek().orElse(""));
    TypedBoards boards = new TypedBoards(puzzle, goal);
    if (compare) {
      List<Instance> given = new ArrayList<>();
      if (lines != null) {
        given.addAll(boards.all(lines, MOST_COMPARED));
      } else if (!words.isEmpty()) {
        given.add(boards.parse(board));
      }
      compare(boards, given, out);
      return 0;
    }
    Solutions solutions =
        new Solutions(
            puzzle,
            algorithms.isEmpty() ? null : algorithms.get(0),
            budget == null ? null : Seconds.of(budget),
            Screen.showsResults(),
            spec.commandLine().getErr());
    if (lines == null) {
      out.print(solutions.describe(boards.parse(board)));
    } else {
      solutions.printAll(boards, lines, out);
    }
    return 0;
  }

  private void checkOptions(boolean sampled) {
    if (sampled && (!compare || !words.isEmpty())) {
      throw new UnusableInputException("--sample and --seed go with --compare and no BOARD");
    } else if (algorithms.size() > 1 && !compare) {
      throw new UnusableInputException("give one --algorithm, or add --compare");
    } else if (sample != null && (sample < 1 || sample > MOST_COMPARED)) {
      throw new UnusableInputException("--sample must be from 1 to " + MOST_COMPARED);
    } else if (budget != null && !(budget >= 0.001 && budget <= MOST_BUDGET_SECONDS)) {
      throw new UnusableInputException("--budget must be from 0.001 to 86400 seconds");
    }
  }

  private IncomingLines stdin(boolean typing) throws IOException {
    if (typing) {
      spec.commandLine().getErr().println("Type one board a line, such as 283104765.");
    }
    return new IncomingLines(System.in);
  }

  private Puzzle puzzleFor(String firstBoard) {
    boolean fifteen =
        !problem.isGiven() && TypedBoards.looksLikeFifteen(goal == null ? firstBoard : goal);
    ProblemSettings settings =
        fifteen ? Problems.settings(Problems.shipped("fifteen")) : problem.settings();
    return Puzzle.of(settings)
        .orElseThrow(
            () ->
                new UnusableInputException(
                    problem.folder()
                        + " has no puzzle section in a problem.yaml, so it has no boards to solve"));
  }

  private void compare(TypedBoards boards, List<Instance> given, PrintWriter out) {
    List<Instance> instances = given.stream().filter(Instance::isSolvable).toList();
    if (given.isEmpty()) {
      long chosenSeed = Objects.requireNonNullElse(seed, 1L);
      Random random = new Random(chosenSeed);
      int count = Objects.requireNonNullElse(sample, DEFAULT_SAMPLE);
      instances = Stream.generate(() -> boards.random(random)).limit(count).toList();
      out.printf("Means of a random sample of %d, with seed %d%n", count, chosenSeed);
    } else if (instances.isEmpty()) {
      out.println("No solution: parity shows it, so no algorithm has anything to search.");
      return;
    } else if (given.size() > 1) {
      out.printf("Means of the boards given, %d solvable of %d%n", instances.size(), given.size());
    }
    Duration time = Seconds.of(Objects.requireNonNullElse(budget, DEFAULT_BUDGET_SECONDS));
    new AlgorithmComparison(
            instances, time, ReferenceAnswers.patternTables(spec.commandLine().getErr()))
        .print(algorithms.isEmpty() ? List.of(Algorithm.values()) : algorithms, out);
  }
}
