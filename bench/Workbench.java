import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import tilejudge.files.Installation;
import tilejudge.reference.Board;
import tilejudge.reference.DistanceTable;

/** A temporary folder in which classes and problems are laid out and commands are timed. */
final class Workbench implements AutoCloseable {
  /** A whole command: its wall time, its own process's peak memory, and its stdout. */
  record Timing(double seconds, long megabytes, String out) {}

  static final Path HOME = Installation.home();
  static final DistanceTable TABLE = DistanceTable.to(Board.parse("123804765"));

  private final Path folder = Files.createTempDirectory("tilejudge-bench-");
  private final Path problem = folder.resolve("depths");
  private int names;

  /** Makes a problem with one random board of each depth, and p1379's limits. */
  Workbench(long seed) throws IOException {
    Random random = new Random(seed);
    Path cases = Files.createDirectories(cases());
    for (int depth = 0; depth <= TABLE.deepest(); depth++) {
      List<Board> boards = TABLE.boardsAt(depth);
      Files.writeString(
          cases.resolve(depth + ".in"), digits(boards.get(random.nextInt(boards.size()))));
      Files.writeString(cases.resolve(depth + ".ans"), depth + "\n");
    }
    Files.writeString(
        problem.resolve("problem.yaml"),
        """
        formatVersion: 1
        groups: {all: 100}
        puzzle: {rows: 3, columns: 3, goal: 1 2 3 8 0 4 7 6 5, layout: joined, answer: count}
        """);
  }

  static String digits(Board board) {
    return String.join("", board.tiles().stream().map(String::valueOf).toList()) + "\n";
  }

  Path problem() {
    return problem;
  }

  Path cases() {
    return problem.resolve("secret/all");
  }

  Path newPath() {
    return folder.resolve("item-" + ++names);
  }

  /** The files and folders in these folders of the project. */
  static List<Path> programs(String... folders) throws IOException {
    List<Path> programs = new ArrayList<>();
    for (String name : folders) {
      try (Stream<Path> files = Files.list(HOME.resolve(name))) {
        programs.addAll(files.sorted().toList());
      }
    }
    return programs;
  }

  /** A class of {@code size} students, who take the programs in turn. */
  Path classOf(List<Path> programs, int size) throws IOException {
    Path students = newPath();
    for (int i = 0; i < size; i++) {
      Path program = programs.get(i % programs.size());
      Path student = Files.createDirectories(students.resolve("student-" + i));
      if (Files.isDirectory(program)) {
        PathUtils.copyDirectory(program, student);
      } else {
        Files.writeString(
            student.resolve("Main.java"), Files.readString(program) + "// " + i + "\n");
      }
    }
    return students;
  }

  Timing tilejudge(Object... arguments) throws IOException, InterruptedException {
    return tilejudgeReading("", arguments);
  }

  Timing tilejudgeReading(String stdin, Object... arguments)
      throws IOException, InterruptedException {
    return time("tilejudge", stdin, arguments);
  }

  /** Runs the baseline, and fails unless it accepts every case of every student. */
  Timing loop(Path students) throws IOException, InterruptedException {
    return acceptingLoop("bench/loop", students, cases());
  }

  Timing acceptingLoop(String script, Path students, Path cases)
      throws IOException, InterruptedException {
    Timing timing = time(script, "", students, cases, newPath());
    if (timing.out().isEmpty() || !failingIn(timing).isEmpty()) {
      throw new IllegalStateException("the loop did not accept everything:\n" + timing.out());
    }
    return timing;
  }

  Timing loop(Path students, Path cases) throws IOException, InterruptedException {
    return time("bench/loop", "", students, cases, newPath());
  }

  /** The students of whom the loop did not accept every case. */
  static Set<String> failingIn(Timing loop) {
    return loop.out()
        .lines()
        .filter(line -> !line.startsWith("AC "))
        .map(line -> line.split(" ", -1)[1])
        .collect(Collectors.toSet());
  }

  static Timing expect(Timing timing, String text) {
    if (!timing.out().contains(text)) {
      throw new IllegalStateException("unexpected output:\n" + timing.out());
    }
    return timing;
  }

  static double median(int runs, Callable<Timing> command) throws Exception {
    double[] seconds = new double[runs];
    for (int i = 0; i < runs; i++) {
      seconds[i] = command.call().seconds();
    }
    Arrays.sort(seconds);
    return seconds[runs / 2];
  }

  private Timing time(String program, String stdin, Object... arguments)
      throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(HOME.resolve(program).toString()));
    Stream.of(arguments).map(String::valueOf).forEach(command::add);
    Path out = newPath();
    Path err = newPath();
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .redirectInput(Files.writeString(newPath(), stdin).toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile());
    builder.environment().put("TILEJUDGE_CACHE", folder.resolve("cache").toString());
    long start = System.nanoTime();
    Process process = builder.start();
    long megabytes = 0;
    while (!process.waitFor(200, TimeUnit.MILLISECONDS)) {
      megabytes = Math.max(megabytes, peakMegabytes(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() > 1) {
      throw new IllegalStateException(command + " failed:\n" + Files.readString(err));
    }
    return new Timing(seconds, megabytes, Files.readString(out));
  }

  private static long peakMegabytes(Process process) {
    try (Stream<String> status = Files.lines(Path.of("/proc/" + process.pid() + "/status"))) {
      return status
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024)
          .sum();
    } catch (IOException | UncheckedIOException endedOrNotLinux) {
      return 0;
    }
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(folder);
  }
}
