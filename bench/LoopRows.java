import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows that time the judge beside the loop, which must give the same verdicts. */
record LoopRows(Workbench bench, long seed, Programs programs) {
  private static final int CLASS_SIZE = 40;
  private static final String FIRST_YEAR = "bench/programs/untuned/first-year";

  String wholeClass() throws Exception {
    return accepted(programs.all());
  }

  String quickClass() throws Exception {
    return accepted(programs.fast());
  }

  /** The task: of some days' temperatures, print the range and how often it got warmer. */
  private Path temperatures(int count, int mostDays) throws IOException {
    Random random = new Random(seed);
    Path cases = Files.createDirectories(bench.newPath());
    for (int i = 0; i < count; i++) {
      List<Integer> days = random.ints(1 + random.nextInt(mostDays), -20, 41).boxed().toList();
      long rises =
          IntStream.range(1, days.size()).filter(d -> days.get(d) > days.get(d - 1)).count();
      String line = days.stream().map(String::valueOf).collect(Collectors.joining(" "));
      Files.writeString(cases.resolve(i + ".in"), days.size() + "\n" + line + "\n");
      Files.writeString(
          cases.resolve(i + ".ans"),
          Collections.max(days) - Collections.min(days) + " " + rises + "\n");
    }
    return cases;
  }

  String firstYear() throws Exception {
    Path cases = temperatures(50, 12);
    List<Path> sources = Workbench.programs(FIRST_YEAR);
    // The loop would take eight minutes on all of them, and shares nothing among students.
    double loop =
        10 * bench.acceptingLoop("bench/loop", bench.classOf(sources, 20), cases).seconds();
    Graded graded = Graded.of(bench, bench.classOf(sources, 200), cases, "--no-cache", "--no-fix");
    return "200 students, the loop timed on 20: " + ratio(graded.failingOnly(Set.of()), loop);
  }

  String longInputs() throws Exception {
    Path cases = temperatures(20, 200_000);
    Path students = bench.classOf(Workbench.programs(FIRST_YEAR), 20);
    double loop = bench.acceptingLoop("bench/loop", students, cases).seconds();
    Graded graded = Graded.of(bench, students, cases, "--no-cache", "--no-fix");
    return "20 students: " + ratio(graded.failingOnly(Set.of()), loop);
  }

  private String accepted(List<Path> sources) throws Exception {
    Path students = bench.classOf(sources, CLASS_SIZE);
    double loop = bench.loop(students).seconds();
    Graded graded = Graded.accepted(bench, students, "--no-cache", "--no-fix");
    return "%d students, %d different programs, walls %s: %s"
        .formatted(
            CLASS_SIZE, sources.size(), graded.results().get("isolation"), ratio(graded, loop));
  }

  /** The untuned class, with each slip of {@code slips.txt} made in its program. */
  String fixes() throws Exception {
    List<Path> sources = new Programs("untuned").all();
    Path students = bench.classOf(sources, CLASS_SIZE);
    for (Map.Entry<Path, String> slip : Slips.made().entrySet()) {
      int student = sources.indexOf(slip.getKey());
      if (student >= 0) {
        Files.writeString(students.resolve("student-" + student + "/Main.java"), slip.getValue());
      }
    }
    Workbench.Timing loop = bench.loop(students, bench.cases());
    Set<String> wrong = Workbench.failingIn(loop);
    Graded graded = Graded.of(bench, students, bench.problem(), "--no-cache").failingOnly(wrong);
    return "%d students, %d wrong, %d fixed: %s"
        .formatted(
            CLASS_SIZE,
            wrong.size(),
            graded.results().findValues("checkedInputs").size(),
            ratio(graded, loop.seconds()));
  }

  private static String ratio(Graded graded, double loop) {
    return "grade %.1f s, loop %.1f s, %.2fx faster"
        .formatted(graded.seconds(), loop, loop / graded.seconds());
  }

  String floor() throws IOException {
    return "class %.1f s, quick %.1f s"
        .formatted(
            Floor.seconds(programs.all(), CLASS_SIZE, bench.problem()),
            Floor.seconds(programs.fast(), CLASS_SIZE, bench.problem()));
  }

  /** The two sides take turns, so that a noisy spell slows both. */
  String check() throws Exception {
    List<Path> sources =
        programs.fast().stream()
            .filter(each -> each.getFileName().toString().contains("AStar"))
            .toList();
    DoubleSummaryStatistics checks = new DoubleSummaryStatistics();
    DoubleSummaryStatistics loops = new DoubleSummaryStatistics();
    DoubleSummaryStatistics ratios = new DoubleSummaryStatistics();
    for (Path program : sources) {
      Path student = bench.classOf(List.of(program), 1);
      double loop = Workbench.median(3, () -> bench.loop(student));
      double check =
          Workbench.median(
              5,
              () ->
                  Workbench.expect(
                      bench.tilejudge("check", student, "--problem", bench.problem()),
                      "(accepted)"));
      checks.accept(check);
      loops.accept(loop);
      ratios.accept(loop / check);
    }
    return "mean of %d A*: check %.2f s (at most %.2f s), loop %.2f s, %.1fx faster (%.1fx to %.1fx)"
        .formatted(
            sources.size(),
            checks.getAverage(),
            checks.getMax(),
            loops.getAverage(),
            ratios.getAverage(),
            ratios.getMin(),
            ratios.getMax());
  }
}
