import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The rows for C++ and Python. A wrong verdict on either side stops the run. */
final class LanguageBench {
  private final Workbench bench;

  private LanguageBench(Workbench bench) {
    this.bench = bench;
  }

  public static void main(String[] arguments) throws Exception {
    int inCpp = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 24;
    int inPython = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10;
    long seed = arguments.length > 2 ? Long.parseLong(arguments[2]) : 1;
    try (Workbench workbench = new Workbench(seed)) {
      int cores = Runtime.getRuntime().availableProcessors();
      System.out.printf("%d %s cores, seed %d%n", cores, System.getProperty("os.arch"), seed);
      LanguageBench rows = new LanguageBench(workbench);
      Path cpp = rows.classOf("cpp", inCpp, "main.cpp", "//");
      // The first run finds the cache empty, and makes the precompiled headers.
      double first = rows.grade(cpp);
      double loop = rows.loop(cpp);
      print(inCpp + " in C++, the first time", first, loop);
      print(inCpp + " in C++", rows.grade(cpp), loop);
      Path python = rows.classOf("python", inPython, "main.py", "#");
      print(inPython + " in Python", rows.grade(python), rows.loop(python));
      rows.printCheck("check, C++", rows.classOf("cpp", 1, "main.cpp", "//"));
      rows.printCheck("check, Python", rows.classOf("python", 1, "main.py", "#"));
    }
  }

  private static void print(String row, double seconds, double loop) {
    System.out.printf(
        "%-28s %5.1f s, loop %5.1f s: %.2fx as fast%n", row, seconds, loop, loop / seconds);
  }

  /** The students take the language's programs in turn. */
  private Path classOf(String language, int size, String file, String comment) throws IOException {
    List<Path> programs = Workbench.programs("bench/programs/" + language);
    Path students = bench.newPath();
    for (int i = 0; i < size; i++) {
      Files.writeString(
          Files.createDirectories(students.resolve("student-" + i)).resolve(file),
          Files.readString(programs.get(i % programs.size())) + comment + " " + i + "\n");
    }
    return students;
  }

  private void printCheck(String row, Path classOfOne) throws IOException, InterruptedException {
    Workbench.Timing check =
        bench.tilejudge("check", classOfOne.resolve("student-0"), "--problem", bench.problem());
    if (!check.out().contains("accepted")) {
      throw new IllegalStateException("not accepted: " + check.out());
    }
    print(row, check.seconds(), loop(classOfOne));
  }

  private double grade(Path students) throws IOException, InterruptedException {
    Path out = bench.newPath();
    double seconds =
        bench
            .tilejudge("grade", students, "--problem", bench.problem(), "--out", out, "--no-cache")
            .seconds();
    JsonNode results = new ObjectMapper().readTree(out.resolve("results.json").toFile());
    for (JsonNode submission : results.get("submissions")) {
      if (!submission.get("verdict").asText().equals("AC")) {
        throw new IllegalStateException("not accepted: " + submission);
      }
    }
    return seconds;
  }

  private double loop(Path students) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process loop =
        new ProcessBuilder(
                Workbench.HOME.resolve("bench/language-loop").toString(),
                students.toString(),
                bench.cases().toString(),
                bench.newPath().toString())
            .redirectErrorStream(true)
            .start();
    String out = new String(loop.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (loop.waitFor() != 0
        || out.isEmpty()
        || !out.lines().allMatch(line -> line.startsWith("AC "))) {
      throw new IllegalStateException("the loop did not accept everything:\n" + out);
    }
    return (System.nanoTime() - start) / 1e9;
  }
}
