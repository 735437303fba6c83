import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import org.apache.commons.io.file.PathUtils;

/** The rows that time one way of using {@code grade} beside another. */
record GradeRows(Workbench bench, long seed, Programs programs) {
  String regrade() throws Exception {
    Path students = bench.classOf(programs.all(), 40);
    double first = Graded.accepted(bench, students).seconds();
    DoubleSummaryStatistics again = new DoubleSummaryStatistics();
    int overATenth = 0;
    for (int changed = 0; changed < 40; changed++) {
      Files.writeString(
          students.resolve("student-" + changed + "/Main.java"),
          "// again\n",
          StandardOpenOption.APPEND);
      double share = 100 * Graded.accepted(bench, students).seconds() / first;
      again.accept(share);
      overATenth += share >= 10 ? 1 : 0;
    }
    return "first %.1f s; with each of 40 changed in turn, mean %.1f%% of that, worst %.1f%%, %d over a tenth"
        .formatted(first, again.getAverage(), again.getMax(), overATenth);
  }

  private Path classWithAThirdWrong() throws Exception {
    List<Path> wrong = Workbench.programs("submissions/p1379/wrong_answer");
    List<Path> sources = programs.all();
    Collections.shuffle(sources, new Random(seed));
    sources = new ArrayList<>(sources.subList(0, Math.min(sources.size(), 2 * wrong.size())));
    sources.addAll(wrong);
    return bench.classOf(sources, sources.size());
  }

  /** The same cases without their puzzle section are graded alike, but nothing is diagnosed. */
  String diagnosis() throws Exception {
    Path students = classWithAThirdWrong();
    Path plain = bench.newPath();
    PathUtils.copyDirectory(Workbench.HOME.resolve("cases/p1379"), plain);
    String settings = Files.readString(plain.resolve("problem.yaml"));
    Files.writeString(
        plain.resolve("problem.yaml"), settings.replaceAll("(?m)^puzzle:\\n( .*\\n)*", ""));
    double without = Graded.of(bench, students, plain, "--no-cache", "--no-fix").seconds();
    Graded with = Graded.of(bench, students, "p1379", "--no-cache", "--no-fix");
    return "%d programs, %d diagnosed: %.1f s, against %.1f s without; %+.0f%%"
        .formatted(
            with.results().get("submissions").size(),
            with.results().findValues("fault").size(),
            with.seconds(),
            without,
            100 * (with.seconds() / without - 1));
  }

  String endless() throws Exception {
    Path students = bench.classOf(programs.all(), 36);
    double without = Graded.of(bench, students, "p1379", "--no-cache", "--no-fix").seconds();
    for (int i = 0; i < 4; i++) {
      Files.writeString(
          students.resolve("endless-" + i + ".java"),
          "class Main { public static void main(String[] a) { while (true) {} } }");
    }
    Graded with = Graded.of(bench, students, "p1379", "--no-cache", "--no-fix");
    double each = (with.seconds() - without) * Runtime.getRuntime().availableProcessors() / 4;
    return "%d TLE of 40: %.1f s, against %.1f s without them; each held a core for %.1f limits of 5 s, on 6 groups"
        .formatted(with.count("TLE"), with.seconds(), without, each / 5);
  }

  String scale() throws Exception {
    List<Path> sources = programs.fast().subList(0, 10);
    double hundred = Graded.accepted(bench, bench.classOf(sources, 100), "--no-cache").seconds();
    Path students = bench.classOf(sources, 1000);
    Graded thousand = Graded.accepted(bench, students);
    return "%.0f ms a submission for 100, %.0f ms for 1,000; judge's peak %d MB; all 1,000 cached, so intake and reports: %.1f s"
        .formatted(
            hundred * 10,
            thousand.seconds(),
            thousand.timing().megabytes(),
            Graded.accepted(bench, students).seconds());
  }
}
