import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The rows for C++ and Python. A wrong verdict on either side stops the run. */
record LanguageRows(Workbench bench) {
  /** The first run finds the cache empty, and makes the precompiled headers. */
  String cpp() throws Exception {
    Path students = classOf("cpp", 40, "main.cpp", "//");
    double first = grade(students);
    double loop = loop(students);
    return "40 students: grade %s; with an empty cache %s; check %s"
        .formatted(
            beside(grade(students), loop),
            beside(first, loop),
            check(classOf("cpp", 1, "main.cpp", "//")));
  }

  String python() throws Exception {
    Path students = classOf("python", 40, "main.py", "#");
    return "40 students: grade %s; check %s"
        .formatted(
            beside(grade(students), loop(students)), check(classOf("python", 1, "main.py", "#")));
  }

  private static String beside(double seconds, double loop) {
    return "%.1f s, loop %.1f s, %.2fx faster".formatted(seconds, loop, loop / seconds);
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

  private String check(Path classOfOne) throws IOException, InterruptedException {
    Workbench.Timing check =
        bench.tilejudge("check", classOfOne.resolve("student-0"), "--problem", bench.problem());
    return beside(Workbench.expect(check, "(accepted)").seconds(), loop(classOfOne));
  }

  private double grade(Path students) throws IOException, InterruptedException {
    return Graded.accepted(bench, students, "--no-cache").seconds();
  }

  private double loop(Path students) throws IOException, InterruptedException {
    return bench.acceptingLoop("bench/language-loop", students, bench.cases()).seconds();
  }
}
