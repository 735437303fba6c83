package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tilejudge.grade.Fixtures.group;
import static tilejudge.grade.Fixtures.main;
import static tilejudge.grade.Fixtures.sayOk;
import static tilejudge.grade.Fixtures.source;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.grade.Fixtures.Isolation;
import tilejudge.language.SourceFile;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/** Ordinary programs get the verdict that their logic deserves, even behind the guard alone. */
@Tag("slow")
class StudentCodeTest {
  private static final String OK = "System.out.println(\"ok\");";
  private static final String MAIN = "public static void main(String[] a) { " + OK + " }";
  private static final String READS =
      "public static void main(String[] a) { new java.util.Scanner(System.in).next(); " + OK + " }";
  private static final String WRONG =
      "public static void main(String[] a) { System.out.println(1); }";

  private static Grade grade(Submission submission) {
    return Fixtures.grade(Isolation.GUARD_ALONE.judge(), sayOk(), submission);
  }

  private static Submission files(String... pathsAndTexts) {
    List<SourceFile> sources = new ArrayList<>();
    for (int i = 0; i < pathsAndTexts.length; i += 2) {
      sources.add(new SourceFile(pathsAndTexts[i], pathsAndTexts[i + 1]));
    }
    return Submission.of("student", sources);
  }

  private static void assertAccepted(Grade grade) {
    assertThat(grade.verdict()).as(grade.toString()).isEqualTo(Verdict.AC);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "class Solver { " + MAIN + " }",
        "package 八数码.해답; public class 求解 { " + MAIN + " }",
        "// it's not public class Other\r\npublic class Puzzle { " + MAIN + " }",
        "public class Main { void main() { " + OK + " } }",
        "public class Main { static void main(String... a) { " + OK + " } }",
        "interface Main { static void main(String[] a) { " + OK + " } }",
        "enum Main { ONE; " + MAIN + " }",
        "class Outer { static class Inner { " + MAIN + " } }",
        "class Main { " + MAIN + " } class Scratch { " + WRONG + " }",
        "class Solver { " + READS + " } class Board { " + WRONG + " }",
        "class Solver { " + READS + " } class Main { " + WRONG + " }",
        "class Main { java.util.List raw = new java.util.ArrayList(); { raw.add(1); } "
            + MAIN
            + " }"
      })
  void anyShapeOfProgramRuns(String text) {
    assertAccepted(grade(files("dir with space/@1525 -1.java", text)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "try { new FileReader(\"in.txt\"); } catch (FileNotFoundException e) { e.printStackTrace(); OK }",
        "try { new Scanner(new File(\"in.txt\"), \"UTF-8\"); } catch (IOException e) { OK }",
        "try { Files.readAllLines(Paths.get(\"in.txt\")); } catch (NoSuchFileException e) { OK }",
        "File f = new File(\"in\"); if (f.exists()) System.setIn(new FileInputStream(f)); OK",
        "if (Files.notExists(Path.of(\"/\")) && new File(\"/\").length() == 0) OK",
        "if (Main.class.getResourceAsStream(\"in.txt\") == null && System.console() == null) OK",
        "if (System.getProperty(\"ONLINE_JUDGE\") != null) OK",
        "new Thread(null, () -> { for (long i = 0; i < 1e8; i++) {} OK }, \"\", 1 << 30).start();",
        "try (PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.print(\"ok\"); }",
        "System.in.close(); OK System.out.close(); System.err.close();",
        "OK System.exit(0); System.out.println(\"no\");",
        "int[] most = new int[63 << 20]; most[5] = 1; OK",
        "for (int i = 0; i < 200_000; i++) System.err.println(\"visiting board number \" + i); OK",
        "if (new java.awt.Point(1, 2).x == 1 && \"%.1f\".formatted(0.5).equals(\"0.5\")) OK",
        "if (\"é\".getBytes().length == 2 && UUID.randomUUID() != null) OK",
        "if (java.util.stream.IntStream.range(0, 99).parallel().sum() > 0) OK",
        "record P(int x) {} enum D { UP } switch (D.UP) { case UP -> { assert new P(1).x() > 1; OK } }"
      })
  void commonHabitsWork(String body) {
    Problem roomy = sayOk().withLimits(Limits.DEFAULT);

    assertAccepted(
        Fixtures.grade(Isolation.GUARD_ALONE.judge(), roomy, main(body.replace("OK", OK))));
  }

  @Test
  void readingDevStdinWorksInTheOsSandbox() {
    Submission reader = main("if (new FileReader(\"/dev/stdin\").read() == '1') " + OK);

    assertAccepted(Fixtures.grade(Isolation.BOTH.judge(), sayOk(), reader));
  }

  @Test
  void deepRecursionHasTheWholeStack() {
    assertAccepted(
        grade(
            main(
                "down(300_000); " + OK,
                "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }")));
  }

  @Test
  void aPackagesOwnFileIsHarmless() {
    assertAccepted(
        grade(
            files(
                "p/package-info.java",
                "package p;",
                "p/A.java",
                "package p; class B { " + MAIN + " }")));
  }

  @Test
  void theNewestLanguageLevelWorks() {
    assumeTrue(Runtime.version().feature() >= 25);
    Problem modern =
        Fixtures.problem(Scoring.GROUPS, 25, group("g", "ok\nleft\n", "ok", "é\n", "é"));
    Submission compact =
        source(
            """
            enum E { A } sealed interface S permits R {} record R(String s, int n) implements S {}
            void main() {
              Object o = new R(List.of(IO.readln()).reversed().getFirst(), 1);
              IO.println(switch (o) {
                case E.A -> "a"; case R(String s, int n) when n < 0 -> "b"; case R(String s, int n) -> s; default -> "";
              });
            }
            """);

    Grade grade = Fixtures.grade(Isolation.GUARD_ALONE.judge(), modern, compact);

    assertAccepted(grade);
    // Only a fresh JVM's memory is measured.
    assertThat(grade.cases()).allMatch(result -> result.peakMemoryKilobytes() == null);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 9, 11, 17})
  void everyLanguageLevelSeesTheWholeJdkAndNothingNewer(int release) {
    Problem problem = Fixtures.problem(Scoring.GROUPS, release, group("g", "", "ok"));

    List<Grade> grades =
        Fixtures.grade(
            Isolation.GUARD_ALONE.judge(),
            problem,
            List.of(
                source("class Main { " + MAIN + " }"),
                source(
                    "import javax.swing.*; import java.awt.Point; class Main { Point p; "
                        + MAIN
                        + " }"),
                source("class Main { Object o = java.util.HexFormat.of(); " + MAIN + " }"),
                source(
                    "import java.awt.*; import java.util.*; class Main { List l; " + MAIN + " }")));

    assertThat(grades)
        .extracting(Grade::verdict)
        .containsExactly(
            Verdict.AC, Verdict.AC, release < 17 ? Verdict.CE : Verdict.AC, Verdict.CE);
    assertThat(grades.get(3).message()).contains("reference to List is ambiguous");
  }

  @Test
  void aCompileErrorNamesTheStudentsFileAndLine() {
    Grade grade = grade(files("hw/1525.java", "public class Puzzle {\n  int x = y;\n}"));

    assertThat(grade.verdict()).isEqualTo(Verdict.CE);
    assertThat(grade.score()).isZero();
    assertThat(grade.message())
        .startsWith("hw/1525.java:2: error: cannot find symbol")
        .contains("int x = y;", "^");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "'' | holds no class",
        "class Main {} | no main method",
        "class Main { tilejudge.language.java.runner.Hooks h; } | does not exist",
        "class Main { tilejudge.language.java.compile.Compiler c; } | does not exist",
        "package javax.swing; class Main { " + MAIN + " } | exists in another module",
        "package tilejudge.language.java.runner; class Hooks { " + MAIN + " } | reserved package",
        "package java.mine; class Main { " + MAIN + " } | reserved package"
      })
  void whatCannotBeStartedIsACompileErrorThatSaysWhy(String text, String reason) {
    Grade grade = grade(source(text));

    assertThat(grade.verdict()).isEqualTo(Verdict.CE);
    assertThat(grade.message()).contains(reason);
  }

  @Test
  void aFileThatIsNotTextIsCalledThat() {
    assertThat(grade(source("PK\0\3")).message()).contains("Main.java is not text");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "OK int[] none = {}; none[9] = 1; | RE | Index 9 out of bounds for length 0\\n  at Main.main(Main.java:3)",
        "Integer.parseInt(\"x\"); | RE | NumberFormatException: For input string: \"x\"\\n  at Main.main(Main.java:3)",
        "OK new Thread(() -> { throw new IllegalStateException(); }).start(); | RE | IllegalStateException",
        "main(args); | RE | java.lang.StackOverflowError",
        "OK System.exit(137); | RE | exit code 137",
        "System.err.close(); throw new Exception(\"why\"); | RE | Exception: why",
        "List<long[]> all = new ArrayList<>(); while (true) all.add(new long[999]); | MLE | more than 256 MB",
        "try { OK long[] all = new long[1 << 28]; } catch (Throwable t) { t.printStackTrace(); System.exit(1); } | MLE | 256 MB",
        "System.exit(0); | WA | "
      })
  void aFailureSaysWhatHappenedAndWhere(String body, Verdict verdict, String message) {
    CaseResult result = grade(main(body.replace("OK", OK))).cases().get(0);

    assertThat(result.verdict()).isEqualTo(verdict);
    assertThat(result.message()).contains(message == null ? "ok" : message.replace("\\n", "\n"));
  }

  @Test
  void aStackTraceEndsAtTheStudentsMain() {
    assertThat(grade(main("throw new Error();")).cases().get(0).stderr().lines())
        .containsExactly("java.lang.Error", "\tat Main.main(Main.java:3)");
  }

  @Test
  void aHeapFilledThroughStaticsIsStillAMemoryVerdict() {
    Submission hoarder =
        main("while (true) all = new Object[] {all, new long[50]};", "static Object all;");
    Problem small = sayOk().withLimits(Limits.DEFAULT.withHeap(Size.megabytes(32)));

    assertThat(Fixtures.grade(Fixtures.judge(), small, hoarder).verdict()).isEqualTo(Verdict.MLE);
  }
}
