package tilejudge.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import tilejudge.files.Installation;
import tilejudge.language.java.jvm.ClassArchives;
import tilejudge.problem.Problems;

/**
 * Goes once through the common commands, so that the launcher learns which classes the judge and
 * each JVM that it starts load, and can put them in class-data archives.
 */
public final class Rehearsal {
  /** What first programs often use, and a puzzle's solvers do not. */
  private static final String USUAL_CALLS =
      """
      import java.math.*; import java.util.*; import java.util.stream.*;
      public class Main {
        public static void main(String[] args) {
          Scanner in = new Scanner(System.in).useLocale(Locale.US);
          double first = in.nextDouble();
          int[] numbers = Arrays.stream("3 1  2".split("\\s+")).mapToInt(Integer::parseInt).toArray();
          Arrays.sort(numbers);
          List<Integer> list = IntStream.of(numbers).boxed().sorted().collect(Collectors.toList());
          list.sort(Comparator.comparingInt((Integer each) -> -each).reversed());
          System.out.printf("%d %s %.2f%n", list.stream().mapToInt(each -> each).sum(), list, first);
          System.out.println(list.stream().filter(each -> each > 1).map(String::valueOf).collect(Collectors.joining()));
          System.out.println(IntStream.range(0, 3).map(i -> numbers[i]).max().getAsInt() + " " + first);
          System.out.println(IntStream.of(numbers).filter(each -> each > 1).count() + "a1".replaceAll("[0-9]", ""));
          System.out.println(new BigInteger("7").pow(30) + new java.text.DecimalFormat("0.0").format(BigDecimal.TEN));
          System.out.println(new TreeMap<>(Map.of(1, new LinkedList<>(list))) + new StringTokenizer("a").nextToken());
        }
      }
      """;

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    System.setProperty(ClassArchives.RECORDING, "true");
    Path folder = ClassArchives.place("rehearsal").orElseThrow();
    Path students = Files.createDirectories(folder.resolve("class"));
    try {
      Path examples = Installation.home().resolve("submissions").resolve(Problems.DEFAULT_NAME);
      for (String verdict : List.of("accepted", "wrong_answer", "compile_error")) {
        try (Stream<Path> all = Files.list(examples.resolve(verdict))) {
          for (Path example : all.sorted().limit(2).toList()) {
            PathUtils.copyDirectory(example, students.resolve(example.getFileName()));
          }
        }
      }
      // The JDK's own choice of common classes, for what students use and the examples do not.
      Path common = Path.of(System.getProperty("java.home"), "lib", "classlist");
      if (Files.exists(common)) {
        Files.copy(common, folder.resolveSibling("runner-jdk.list"));
      }
      run("--help");
      run("solve", "283104765");
      run("grade", students.toString(), "--no-fix", "--out", folder.resolve("reports").toString());
      // The sample alone is enough to load all that the right programs use, of javac and the JDK.
      String sample = Problems.shipped(Problems.DEFAULT_NAME).resolve("sample").toString();
      run(
          "grade",
          examples.resolve("accepted").toString(),
          "--problem",
          sample,
          "--out",
          folder.resolve("more").toString());
      String usual = Files.writeString(folder.resolve("Main.java"), USUAL_CALLS).toString();
      run("check", usual, "--problem", sample, "--no-fix");
      Path maze = Installation.home().resolve("submissions/maze/run_time_error");
      try (Stream<Path> all = Files.list(maze)) {
        run("check", all.sorted().findFirst().orElseThrow().toString(), "--problem", "maze");
      }
      try (Stream<Path> all = Files.list(students)) {
        run("check", all.sorted().findFirst().orElseThrow().toString());
      }
    } finally {
      PathUtils.deleteDirectory(folder);
    }
    System.exit(0);
  }

  private static void run(String... arguments) {
    Main.run(arguments, OutputStream.nullOutputStream(), System.err);
  }
}
