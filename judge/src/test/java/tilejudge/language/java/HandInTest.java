package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tilejudge.grade.Fixtures.group;
import static tilejudge.grade.Fixtures.sayOk;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.files.TextFiles;
import tilejudge.grade.Fixtures;
import tilejudge.grade.Fixtures.Isolation;
import tilejudge.grade.GradedSubmission;
import tilejudge.kind.Assignment;
import tilejudge.language.SourceFile;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TokenChecker;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/** How a program was handed in never makes a right one fail, or the wrong one run. */
@Tag("slow")
class HandInTest {
  /** A file is written "path = text", and files are parted by " + ". */
  private static final List<Map.Entry<String, String>> SHORTHAND =
      List.of(
          Map.entry("RIGHT", "MAIN { READ OK }"),
          Map.entry("WRONG", "MAIN { READ NO }"),
          Map.entry("BROKEN", "MAIN { READ missing(); }"),
          Map.entry("DEMO", "MAIN { NO }"),
          Map.entry(
              "STDIN",
              "class StdIn { static java.util.Scanner s = new java.util.Scanner(System.in);"
                  + " static int readInt() { return s.nextInt(); } MAIN { readInt(); NO } }"),
          Map.entry(
              "QUEUE",
              "abstract class Queue<T> implements Iterable<T> { MAIN { StdIn.readInt(); NO } }"),
          Map.entry("MAIN", "public static void main(String[] a) throws Exception"),
          Map.entry("READ", "new java.util.Scanner(System.in).next();"),
          Map.entry("OK", "System.out.println(\"ok\");"),
          Map.entry("NO", "System.out.println(\"no\");"));

  private static String expand(String text) {
    for (Map.Entry<String, String> word : SHORTHAND) {
      text = text.replace(word.getKey(), word.getValue());
    }
    return text.replace("~", "\n");
  }

  private static List<SourceFile> files(String files) {
    return Stream.of(files.split("\\s+\\+\\s+", 0))
        .map(file -> file.split(" = ", 2))
        .map(file -> new SourceFile(file[0], expand(file[1])))
        .toList();
  }

  private static GradedSubmission grade(Problem problem, List<SourceFile> sources) {
    return Isolation.GUARD_ALONE
        .judge()
        .gradeAll(
            new Assignment(problem, TokenChecker.EXACT),
            List.of(Submission.of("student", sources)),
            () -> {})
        .get(0);
  }

  private static GradedSubmission grade(String files) {
    return grade(sayOk(), files(files));
  }

  private static void assertVerdict(Grade grade, Verdict verdict) {
    assertThat(grade.verdict()).as(grade.toString()).isEqualTo(verdict);
    assertThat(grade.score() == null).isEqualTo(verdict == Verdict.UD);
  }

  @ParameterizedTest
  @CsvSource({
    "Main (1).java, UD",
    "Main_1.java, UD",
    "Main - Copy.java, WA",
    "Copy of Main.java, WA",
    "old/Main.java, WA",
    "backup/Main.java, WA"
  })
  void aBackupIsNeverGradedButOneThatIsOnlyNumberedMayBeTheLaterWork(
      String backup, Verdict ofWrong) {
    GradedSubmission right =
        grade(backup + " = public class Main { WRONG } + Main.java = public class Main { RIGHT }");
    GradedSubmission wrong =
        grade(backup + " = public class Main { RIGHT } + Main.java = public class Main { WRONG }");

    assertVerdict(right.grade(), Verdict.AC);
    assertThat(right.program().leftOut()).containsExactly(backup);
    assertVerdict(wrong.grade(), ofWrong);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Main.java = class Main { WRONG } + Main (1).java = /* again */ class Main {~WRONG }",
        "Main.java = class Main { WRONG } + Main (1).java = class Main { BROKEN }",
        "Main.java = class Main { B b; WRONG } + B.java = class B {} + B (1).java = class B {~}",
        "Main.java = class Main { B b; WRONG } + B.java = class B {} + old/B.java = class B { int x; }"
      })
  void aFailureStandsBesideAFileThatIsTheSameOrOfNoUse(String files) {
    assertVerdict(grade(files).grade(), Verdict.WA);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Main.java = class Main { RIGHT } + Scratch.java = class Scratch { int x = ; | Main | Scratch.java
          Main.java = class Main { RIGHT } + Other.java = class Other { BROKEN } | Main | Other.java
          Main.java = class Main { RIGHT } + Main (1).java = class Main { BROKEN } | Main | Main (1).java
          Main.java = class Main { RIGHT } + Net.java = class Net { Object s = new java.net.Socket(); } | Main | Net.java
          Main.java = class Main { class Node {} Node n; RIGHT } + Node.java = class Node { what } | Main | Node.java
          Main.java = class Main { RIGHT } + old/Main.java = package old; class Main { WRONG } | Main | old/Main.java
          Main.java = class Main { RIGHT } + v1/Main.java = class Main { WRONG } | Main | v1/Main.java
          old/Main.java = class Main { WRONG } + src/Main.java = class Main { RIGHT } | Main | old/Main.java
          Main.java = class Main { DEMO } + src/Main.java = class Main { RIGHT } | Main | Main.java
          v1/Main.java = class Main { RIGHT } + v2/Main.java = /* mine */ class Main~{~RIGHT~} | Main | v2/Main.java
          A.java = class A { RIGHT } + B.java = class B { RIGHT } | A | B.java
          1525 (1).java = class P { WRONG } + 1525.java = class P { RIGHT } | P | 1525 (1).java
          Solver.java = class Solver { RIGHT } + SolverOld.java = class SolverOld { WRONG } | Solver | SolverOld.java
          Solver.java = class Solver { RIGHT } + Check.java = class Check { MAIN { new Solver().gone(); } } | Solver | Check.java
          Main.java = class Main { MAIN { B.go(); } } + B (1).java = class B { static void go() { NO } } \
            + B.java = class B { static void go() { OK } } | Main | B (1).java
          x/1.java = package p; class Main { MAIN { q.B.go(); new C(); } } + y.java = package p; class D {} class C extends D {} \
            + old/B.java = package q; public class B {} + z/2.java = package q; public class B { public static void go() { OK } } | p.Main | old/B.java
          Main.java = class Main { MAIN { if (K.N > 0) OK } static void f(T[] t) {} } + K.java = class K { static final int N = 1; } \
            + T.java = class T {} + U.java = class U {} | Main | U.java
          """)
  void whatTheProgramDoesNotUseIsLeftOut(String files, String main, String leftOut) {
    GradedSubmission graded = grade(files);

    assertVerdict(graded.grade(), Verdict.AC);
    assertThat(graded.program().main()).isEqualTo(main);
    assertThat(graded.program().leftOut()).containsExactly(leftOut);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Solver.java = class Solver { MAIN { StdIn.readInt(); SAY } } + StdIn.java = STDIN | Solver
          Solver.java = class Solver { MAIN { READ SAY } } + StdIn.java = STDIN + Queue.java = QUEUE | Solver
          Solver.java = class Solver { MAIN { StdIn.readInt(); SAY } } + StdIn.java = STDIN + X.java = broken | Solver
          Main.java = class Main { MAIN { new Thread(Solver::run).start(); } } \
            + Solver.java = class Solver { static void run() { READ SAY } WRONG } | Main
          App.java = class App { MAIN { new Thread(null, new Solver(), "", 99999).start(); } } \
            + Solver.java = class Solver implements Runnable { public void run() { READ SAY } DEMO } | App
          App.java = class App { MAIN { Runnable r = () -> Solver.run(); r.run(); } } \
            + Solver.java = class Solver { static void run() { READ SAY } DEMO } | App
          Main.java = class Main extends Base { static { job = () -> { SAY }; } } \
            + Base.java = class Base { static Runnable job; MAIN { READ job.run(); } } | Main
          Main.java = class Main extends Base { void go() { SAY } } + X.java = broken \
            + Base.java = abstract class Base { abstract void go(); void main() { READ go(); } } | Main
          Main.java = class Main implements Base {} interface Base { default void main() { READ SAY } } | Main
          A.java = class A { MAIN { READ SAY } } class B extends A { static int[] x = {1}; } class C extends A {} | A
          Main.java = class Main { void main() { READ SAY } } + Board.java = class Board { DEMO } | Main
          Solver (1).java = class Solver { MAIN { StdIn.readInt(); SAY } } + StdIn.java = STDIN | Solver
          Solver.java = class Solver { static java.util.Scanner s = new java.util.Scanner(System.in); static void f() {} \
            MAIN { s.next(); new Board(); SAY } } + Board.java = class Board { MAIN { Solver.f(); } } | Solver
          Solver.java = class Solver { MAIN { READ SAY } static class Try { DEMO } } | Solver
          Solver.java = class Solver { MAIN { READ SAY } } \
            + Check.java = class Check { MAIN { System.setIn(null); Solver.main(a); } } | Solver
          """)
  void theRightClassRunsAndItsVerdictStands(String files, String main) {
    GradedSubmission right = grade(files.replace("SAY", "OK"));

    assertVerdict(right.grade(), Verdict.AC);
    assertThat(right.program().main()).isEqualTo(main);
    assertVerdict(grade(files.replace("SAY", "System.out.print(1);")).grade(), Verdict.WA);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          AStar.java = class AStar { RIGHT } + Bfs.java = class Bfs { WRONG } | AStar.java | Bfs.java
          AStar.java = class AStar { BROKEN } + Bfs.java = class Bfs { RIGHT } | AStar.java | Bfs.java
          v1/Main.java = class Main { WRONG } + v2/Main.java = class Main { RIGHT } | v1/Main.java | v2/Main.java
          Main (1).java = class Main { RIGHT } + Main (2).java = class Main { WRONG } | Main (1).java | Main (2).java
          a/Main.java = package a; class Main { RIGHT } + b/Main.java = package b; class Main { WRONG } | a.Main | b.Main
          Main.java = class Main { BROKEN } + old/Main.java = class Main { RIGHT } | Main.java:1: error | old/Main.java
          Main.java = class Main { MAIN { + Main (1).java = class Main { RIGHT } | does not compile | Main (1).java
          Main.java = class Main { DEMO } + Main (1).java = class Main { RIGHT } | did not pass | Main (1).java
          Main.java = class Main { B b; WRONG } + B.java = class B {} + B (1).java = class B { int x; } | did not pass | B (1).java
          Main.java = class Main { B b; RIGHT } + B.java = class B { Gone g; } + B (1).java = class B {} | B.java:1: error | B (1).java
          Main.java = class Main { WRONG } + Solver.java = class Solver { RIGHT } | did not pass | Solver.java
          Main.java = class Main { WRONG } + final/Main.java = class Main { RIGHT } | did not pass | final/Main.java
          Solver.java = class Solver { MAIN { new java.io.FileReader(a[0]); } } + StdIn.java = STDIN | did not pass | Solver.java
          Solver.java = class Solver { MAIN { Heap.add(); int[] x = {1, 2, 3, 4, 5, 6, 7, 8, 9}; } } \
            + Heap.java = class Heap { static void add() {} WRONG } | did not pass | Solver.java
          Main.java = class Main { B b; RIGHT } + v1/B.java = class B {} + v2/B.java = class B { int x; } | v1/B.java | v2/B.java
          v1/Main.java = class Main { MAIN { B.go(); } } + v1/B.java = class B { static void go() { READ OK } } \
            + v2/Main.java = class Main { MAIN { B.go(); } } + v2/B.java = class B { static void go() { READ NO } } | v1/Main.java | v2/Main.java
          """)
  void whereTwoProgramsCouldBeMeantThereIsNoScore(String files, String one, String other) {
    Grade grade = grade(files).grade();

    assertVerdict(grade, Verdict.UD);
    assertThat(grade.message()).contains(one, other);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Main.java = class Main { B b; RIGHT } + B.java = class B { Gone g; } | B.java:1: error: cannot find symbol
          Main.java = class Main { B b; RIGHT } + B.java = clas B {} | B.java:1: error:
          Main.java = class Main { BROKEN } + old/Main.java = class Main { BROKEN int x = ; } | Main.java:1: error: cannot find symbol
          Main.java = class Main { BROKEN } + Board.java = class Board { DEMO } | Main.java:1: error: cannot find symbol
          Solver.java = class Solver { BROKEN } + Board.java = class Board { DEMO } | Solver.java:1: error: cannot find symbol
          Solver.java = class Solver { MAIN { StdIn.readInt() } } + StdIn.java = STDIN | Solver.java:1: error:
          Solver.java = class Solver { void f() { if (true) { RIGHT } + Board.java = class Board { DEMO } | Solver.java:1: error:
          """)
  void aBrokenFileThatIsUsedIsACompileErrorAboutThatFile(String files, String error) {
    Grade grade = grade(files + " + Scratch.java = nonsense").grade();

    assertVerdict(grade, Verdict.CE);
    assertThat(grade.message()).startsWith(error).doesNotContain("Scratch", "duplicate", "old/");
  }

  @Test
  void withoutAMainTheErrorsOfEachPossibleProgramAreShown() {
    Grade grade = grade("A.java = class A { BROKEN } + B.java = class B { BROKEN }").grade();

    assertVerdict(grade, Verdict.CE);
    assertThat(grade.message()).contains("A.java:1: error", "B.java:1: error");
  }

  @Test
  void aClassThatIsLoadedByNameIsKept() {
    List<SourceFile> sources =
        files(
            "Main.java = class Main { MAIN { Class.forName(\"S\"); } }"
                + " + S.java = class S { static { OK } WRONG }");

    assertVerdict(
        Fixtures.grade(Isolation.BOTH.judge(), sayOk(), Submission.of("student", sources)),
        Verdict.AC);
  }

  @Test
  void theSearchIsBounded() {
    List<SourceFile> many = new ArrayList<>();
    for (int i = 0; i < 30; i++) {
      many.addAll(files("P" + i + ".java = class P" + i + " { MAIN {"));
    }
    Grade tooMany = grade(sayOk(), many).grade();
    many.addAll(files("Main.java = class Main { RIGHT }"));

    assertVerdict(tooMany, Verdict.UD);
    assertThat(tooMany.message()).contains("30 files with a main", "24");
    assertVerdict(grade(sayOk(), many).grade(), Verdict.AC);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          windows-1252 | int größe; RIGHT | Main.java:2: a name
          GBK | char c = '中'; RIGHT | Main.java:2: a char literal
          Shift_JIS | String s = "表"; RIGHT | Main.java:2: a string
          Shift_JIS | // 表user~RIGHT | Main.java:2: a comment
          windows-1252 | /* ' " */~MAIN { if ('ä' != 'ö') OK } | Main.java:3: a char literal
          windows-1252 | MAIN { if (!"//ä".equals("//ö")) OK } | Main.java:2: a string
          UTF-16LE | RIGHT | UTF-16 without a byte-order mark
          UTF-16BE | RIGHT | UTF-16 without a byte-order mark
          """)
  void bytesThatMayBeWhyItFailsAreListedToReview(Charset saved, String members, String cause) {
    byte[] bytes = expand("class Main {~" + members + " }").getBytes(saved);
    Grade misread = gradeText(TextFiles.decode(bytes));

    assertVerdict(misread, Verdict.UD);
    assertThat(misread.message()).contains(cause, "--encoding STUDENT=GBK");
    assertVerdict(gradeText(TextFiles.decode(bytes, saved)), Verdict.AC);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          GBK | // 中文~RIGHT | AC
          Shift_JIS | RIGHT // 表~ | AC
          windows-1252 | String s = "Größe"; RIGHT | AC
          windows-1252 | char q = '"'; /* Größe */ WRONG | WA
          windows-1252 | BROKEN // Größe~ | CE
          windows-1252 | String s = "Größe";~BROKEN | CE
          UTF-8 | String s = “quoted”; RIGHT | CE
          UTF-8 | String s = "Größe"; WRONG | WA
          """)
  void bytesThatCannotMatterChangeNothing(Charset saved, String members, Verdict verdict) {
    byte[] bytes = expand("class Main {~" + members + " }").getBytes(saved);

    assertVerdict(gradeText(TextFiles.decode(bytes)), verdict);
  }

  @Test
  void badBytesCountOnlyInFilesThatAreUsed() {
    String unmarked = String.join("\0", "package p; class B {}".split("", 0));
    String others = " + B.java = " + unmarked + " + C.java = class C { int gr\uFFFDe; }";

    assertVerdict(
        grade("Main.java = package p; class Main { WRONG }" + others).grade(), Verdict.WA);
    assertThat(grade("Main.java = package p; class Main { B b; RIGHT }" + others).grade().message())
        .startsWith("B.java:1: every other byte is zero");
  }

  @ParameterizedTest
  @ValueSource(strings = {"record R() {}", "Object o = java.util.List.of();"})
  void aNewerJavaIsACompileErrorThatSaysSo(String member) {
    Problem problem = Fixtures.problem(Scoring.GROUPS, 8, group("g", "1", "ok"));
    Grade grade = grade(problem, files("Main.java = class Main { RIGHT " + member + " }")).grade();

    assertVerdict(grade, Verdict.CE);
    assertThat(grade.message()).contains("set for Java 8", "newer Java", "Main.java:1: error");
  }

  @Test
  void aFileWithoutAClassThatWasRenamedHasNoScore() {
    assumeTrue(Runtime.version().feature() >= 25);
    Problem modern = Fixtures.problem(Scoring.GROUPS, 25, group("g", "1", "ok"));
    String renamed = "Main (1).java = void main() { READ NO }";

    assertVerdict(grade(modern, files(renamed)).grade(), Verdict.UD);
    assertVerdict(
        grade(modern, files(renamed + " + Main.java = void main() { READ OK }")).grade(),
        Verdict.AC);
  }

  @Test
  void pastALimitOfTheJudgesThereIsNoScore() {
    List<SourceFile> many = new ArrayList<>();
    for (int i = 0; i <= 200; i++) {
      many.add(new SourceFile(i + ".java", ""));
    }
    String nested = "(".repeat(400_000) + 1 + ")".repeat(400_000);

    assertThat(
            List.of(
                grade(sayOk(), many).grade(),
                gradeText(" ".repeat(3 << 20)),
                gradeText("class Main { int x = " + nested + "; }")))
        .allSatisfy(grade -> assertVerdict(grade, Verdict.UD))
        .satisfiesExactly(
            files -> assertThat(files.message()).contains("201 Java files", "200"),
            size -> assertThat(size.message()).contains("the limit is 2 MB"),
            stack -> assertThat(stack.message()).contains("ran out of memory or stack"));
  }

  private static Grade gradeText(String text) {
    return grade(sayOk(), List.of(new SourceFile("Main.java", text))).grade();
  }
}
