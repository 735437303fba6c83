import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tilejudge.reference.Board;

/** The rows that time the commands which grade no class. */
record CommandRows(Workbench bench, long seed) {
  /** About 0.3 ms a board. */
  private static final Path TYPICAL_A_STAR =
      Workbench.HOME.resolve("bench/programs/tuning/fast/AStarIntegers.java");

  private static final int HUNT_SECONDS = 5;

  /** A problem that is described by its solution and its inputs. */
  String maze() throws Exception {
    double generate =
        bench
            .tilejudge("generate", "--problem", "maze", "--seed", seed, "--out", bench.newPath())
            .seconds();
    Path program = Workbench.programs("submissions/maze/accepted").get(0);
    String said =
        bench.tilejudge("hunt", program, "--problem", "maze", "--seconds", HUNT_SECONDS).out();
    Matcher tried = Pattern.compile("no failure in ([\\d,]+)").matcher(said);
    if (!tried.find()) {
      throw new IllegalStateException("unexpected output:\n" + said);
    }
    return "generate %.1f s; hunt tries %,d inputs a second"
        .formatted(generate, Long.parseLong(tried.group(1).replace(",", "")) / HUNT_SECONDS);
  }

  String hunt() throws Exception {
    double all =
        Workbench.expect(bench.tilejudge("hunt", TYPICAL_A_STAR, "--all"), "181,440").seconds();
    return "--all on one A*: %.1f s".formatted(all);
  }

  String generate() throws Exception {
    double few =
        bench
            .tilejudge("generate", "--count", 50, "--seed", seed, "--out", bench.newPath())
            .seconds();
    double many =
        bench
            .tilejudge("generate", "--count", 10_000, "--seed", seed, "--out", bench.newPath())
            .seconds();
    return "50 cases %.1f s, 10,000 cases %.1f s".formatted(few, many);
  }

  String solve() throws Exception {
    List<Board> boards = Workbench.TABLE.boards();
    String input = boards.stream().map(Workbench::digits).collect(Collectors.joining());
    String answers =
        boards.stream()
            .map(board -> Workbench.TABLE.distance(board) + "\n")
            .collect(Collectors.joining());
    return "all 181,440 boards piped: %.2f s"
        .formatted(
            Workbench.median(
                3, () -> Workbench.expect(bench.tilejudgeReading(input, "solve"), answers)));
  }

  String fifteen() throws Exception {
    Random random = new Random(seed);
    Board goal = Board.ordered(4, 4);
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < 100; i++) {
      Board board = goal.shuffled(random);
      (board.canReach(goal) ? board : board.withOtherParity())
          .tiles()
          .forEach(tile -> input.append(tile).append(' '));
      input.append('\n');
    }
    Callable<Workbench.Timing> solve =
        () -> bench.tilejudgeReading(input.toString(), "solve", "--problem", "fifteen");
    Workbench.Timing first = solve.call();
    double later = Workbench.median(3, () -> Workbench.expect(solve.call(), first.out()));
    return "100 random boards %.2f s; building the tables first adds %.1f s, peak %d MB"
        .formatted(later, first.seconds() - later, first.megabytes());
  }

  String start() throws Exception {
    return "--help %.2f s, solve on one board %.2f s"
        .formatted(
            Workbench.median(11, () -> Workbench.expect(bench.tilejudge("--help"), "grade")),
            Workbench.median(
                11, () -> Workbench.expect(bench.tilejudge("solve", "603712458"), "23")));
  }
}
