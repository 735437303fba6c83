package tilejudge.explain.fix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static tilejudge.grade.Fixtures.fixed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.grade.Fixtures;
import tilejudge.grade.GradedSubmission;
import tilejudge.kind.Diagnosis;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceLine;
import tilejudge.problem.Jars;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;
import tilejudge.verdict.Verdict;

@Tag("slow")
class FixerTest {
  private static final Problem LARGER =
      Fixtures.problem(
          Scoring.GROUPS,
          17,
          Fixtures.group(
              "all", "1 2\n", "2", "5 3\n", "5", "4 4\n", "4", "9 0\n", "9", "-2 7\n", "7"));

  @Test
  void mendsACompactSourceFile() {
    assumeTrue(Runtime.version().feature() >= 25);
    Problem modern = Fixtures.problem(Scoring.GROUPS, 25, LARGER.groups().get(0));
    String compact =
        """
        record Number(int value) {}
        void main() {
          int[] a = Stream.of(IO.readln().split(" ")).mapToInt(Integer::parseInt).toArray();
          Number[] both = {new Number(a[0]), new Number(a[1])};
          int best = both[0].value;
          IO.println(Math.min(best, both[1].value));
        }
        """;

    assertThat(fixed(modern, Fixtures.source(compact)).fix().sentence())
        .endsWith("`min` should be `max`.");
  }

  @Test
  void givesTheLinesAsSubmittedAndSaysThatOnlyCasesWereChecked() {
    String main =
        "import java.util.*;\r\nclass Main { public static void main(String[] x) {\r\n"
            + "Scanner in = new Scanner(System.in);\r\nSystem.out.println(Pick.of(in.nextInt(), in.nextInt())); } }\r\n";
    String pick =
        "class Pick {\r\n\r\n\tstatic int of(int a, int b) {\r\n\t\treturn Math.min(a, b); // größer\r\n\t}\r\n}";

    Fix fix =
        fixed(
                LARGER,
                Submission.of(
                    "ada",
                    List.of(
                        new SourceFile("Main.java", main), new SourceFile("src/Pick.java", pick))))
            .fix();

    assertThat(fix.edits())
        .containsExactly(
            new Fix.Lines(
                "src/Pick.java",
                4,
                List.of("\t\treturn Math.min(a, b); // größer"),
                List.of("\t\treturn Math.max(a, b); // größer")));
    assertThat(fix.sentence())
        .isEqualTo(
            "On line 4 of src/Pick.java, the wrong method is called: `min` should be `max`.");
    assertThat(fix.proof())
        .isEqualTo("With this change, all 5 cases pass. Only those were checked.");
  }

  @ParameterizedTest
  @Tag("exhaustive")
  @CsvSource({
    "p1379, not-shortest-closed-on-push, closed-early",
    "p1379, not-shortest-counts-blank, zero-counted",
    "start-goal, parity-counts-blank, zero-counted"
  })
  void mendsASearchThatIsSeldomWrongWhereItsMistakeIs(String name, String example, String slip) {
    Problem puzzle = Problems.load(name);
    Path folder = Problems.examplesOf(puzzle).resolve("wrong_answer").resolve(example);

    assertThat(fixed(puzzle, Submissions.readOne(folder)).fix().slips()).containsExactly(slip);
  }

  /** With its estimate switched off, or a test against a row wrap, each would pass too. */
  @ParameterizedTest
  @Tag("exhaustive")
  @CsvSource({"h(next), h(steps), variable", "'&& row < 3', '', missing-condition"})
  void mendsASearchWhereItsMistakeIsAndNotByAWayRound(String right, String wrong, String slip) {
    String body =
        """
        int start = new Scanner(System.in).nextInt();
        PriorityQueue<int[]> open = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        Map<Integer, Integer> best = new HashMap<>(Map.of(start, 0));
        open.add(new int[] {0, 0, start});
        while (open.peek()[2] != 123804765) {
          int[] top = open.poll();
          int steps = top[1] + 1, blank = 0;
          while (top[2] / TENS[blank] % 10 != 0) blank++;
          for (int i = 0; i < 4; i++) {
            int row = blank / 3 + DOWN[i], col = blank % 3 + RIGHT[i];
            if (row >= 0 && row < 3 && col >= 0 && col < 3) {
              int weight = TENS[row * 3 + col];
              int next = top[2] + top[2] / weight % 10 * (TENS[blank] - weight);
              if (steps < best.getOrDefault(next, 99)) {
                best.put(next, steps);
                open.add(new int[] {steps + h(next), steps, next});
              }
            }
          }
        }
        System.out.println(open.peek()[1]);""";
    String members =
        """
        static int[] TENS = {100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1};
        static int[] DOWN = {-1, 0, 0, 1}, RIGHT = {0, -1, 1, 0}, HOME = {4, 0, 1, 2, 5, 8, 7, 6, 3};
        static int h(int board) {
          int sum = 0;
          for (int cell = 8; cell >= 0; cell--, board /= 10) {
            int tile = board % 10;
            if (tile != 0) sum += Math.abs(cell / 3 - HOME[tile] / 3) + Math.abs(cell % 3 - HOME[tile] % 3);
          }
          return sum;
        }""";

    Submission slipped = Fixtures.main(body.replace(right, wrong), members);

    assertThat(fixed(Problems.load("p1379"), slipped).fix().slips()).containsExactly(slip);
  }

  @Test
  @Tag("exhaustive")
  void aChangeThatOnlyFailsMoreRarelyIsNoFix() throws IOException {
    // With its mark out of the edits' reach, only weaker estimates pass. One passes 1,000 new
    // inputs, and fails on 237580614.
    Problem puzzle = Problems.load("p1379");
    String source =
        Files.readString(
                Problems.examplesOf(puzzle)
                    .resolve("wrong_answer/not-shortest-closed-on-push/Main.java"))
            .replace("visited.add(t)", "Collections.addAll(visited, t)");

    GradedSubmission searched = fixed(puzzle, Fixtures.source(source));

    assertThat(searched.diagnosis().fault()).isEqualTo("not-shortest");
    assertThat(searched.fix()).isNull();
  }

  @Test
  void mendsAProgramWithAThreadAndAStreamOfItsOwn() {
    Fixtures.requireOsSandbox();
    Submission threaded =
        Fixtures.main(
            """
            new Thread(null, () -> {
              Scanner in = new Scanner(System.in);
              PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out));
              out.println(Math.min(in.nextInt(), in.nextInt()));
              System.exit(0);
            }, "", 1 << 26).start();""");

    assertThat(fixed(LARGER, threaded).fix().slips()).containsExactly("method");
  }

  @Test
  void mendsAClassThatADriverInItsPackageCallsThroughALibrary(@TempDir Path folder)
      throws IOException {
    Jars.write(
        folder.resolve("given/io.jar"),
        "Io",
        """
        package lib;
        public class Io {
          static java.util.Scanner in = new java.util.Scanner(System.in);
          public static int readInt() { return in.nextInt(); }
          public static void save() throws Exception { new java.io.FileWriter("never"); }
        }""");
    Files.writeString(
        folder.resolve("given/Driver.java"),
        "class Driver { public static void main(String[] x) { System.out.println(Pick.of(lib.Io.readInt(), lib.Io.readInt())); } }");
    Files.writeString(
        folder.resolve("problem.yaml"), "formatVersion: 1\nprovided: given\nmain: Driver");
    for (TestCase each : LARGER.cases()) {
      String name = "case" + LARGER.cases().indexOf(each);
      Files.writeString(folder.resolve(name + ".in"), each.input());
      Files.writeString(folder.resolve(name + ".ans"), each.answer());
    }
    String pick =
        "package work;\nclass Pick {\nstatic int of(int a, int b) { return Math.min(a, b); }\n}";

    Fix fix =
        fixed(
                Problems.load(folder),
                Submission.of("ada", List.of(new SourceFile("Pick.java", pick))))
            .fix();

    assertThat(fix.sentence())
        .isEqualTo("On line 3, the wrong method is called: `min` should be `max`.");
  }

  @Test
  void showsNoFixThatLeavesOneNumberInABillionWrong(@TempDir Path folder) throws IOException {
    String program =
        "class Main { public static void main(String[] x) {\n"
            + "int n = new java.util.Scanner(System.in).nextInt();\n"
            + "System.out.println(n %s 123456789 ? \"high\" : \"%s\");\n} }";
    Files.writeString(folder.resolve("Main.java"), program.formatted(">=", "low"));
    Files.writeString(
        folder.resolve("problem.yaml"),
        "formatVersion: 1\nsolution: Main.java\ninput: n in 1..10^9");
    Files.writeString(folder.resolve("1.in"), "1\n");
    Files.writeString(folder.resolve("1.ans"), "low\n");

    Fix fix = fixed(Problems.load(folder), Fixtures.source(program.formatted(">", "Low"))).fix();

    assertThat(fix.slips()).containsExactly("boundary", "text");
    assertThat(fix.newInputs()).isEqualTo(1_000);
  }

  @Test
  void showsNoFixWhereEveryInputTriedHasOneAnswer(@TempDir Path folder) throws IOException {
    String program =
        "class Main { public static void main(String[] x) {\n"
            + "String word = new java.util.Scanner(System.in).next();\n"
            + "System.out.println(%s ? \"Yes\" : \"No\");\n} }";
    Files.writeString(folder.resolve("Main.java"), program.formatted("word.hashCode() == 7"));
    Files.writeString(
        folder.resolve("problem.yaml"),
        "formatVersion: 1\nsolution: Main.java\ninput: word of 20 from \"a-z\"");
    Files.writeString(folder.resolve("1.in"), "a".repeat(20) + "\n");
    Files.writeString(folder.resolve("1.ans"), "No\n");

    GradedSubmission graded =
        fixed(Problems.load(folder), Fixtures.source(program.formatted("word.startsWith(\"a\")")));

    assertThat(graded.grade().verdict()).isEqualTo(Verdict.WA);
    assertThat(graded.fix()).isNull();
  }

  /** It takes two parts in either order, and crashes on what is not two numbers. */
  @ParameterizedTest
  @Tag("exhaustive")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Check.java | class Check { public static void main(String[] a) throws Exception { var out = new java.util.Scanner(System.in); int n = new java.util.Scanner(new java.io.File(a[0])).nextInt(), x = out.nextInt(), y = out.nextInt(); System.exit(x + y == n && Math.abs(x - y) < 2 ? 42 : 43); } }
          check.py | import sys; n = int(open(sys.argv[1]).read()); x, y = map(int, sys.stdin.read().split()); sys.exit(42 if x + y == n and abs(x - y) < 2 else 43)
          """)
  void mendsAProgramWhoseOutputsGoToTheTeachersChecker(
      String file, String checker, @TempDir Path folder) throws IOException {
    Fixtures.requireOsSandbox();
    String program =
        "class Main { public static void main(String[] x) {\n"
            + "int n = new java.util.Scanner(System.in).nextInt();\n"
            + "System.out.println(%s);\n} }";
    Files.writeString(
        folder.resolve("Main.java"), program.formatted("n / 2 + \" \" + (n - n / 2)"));
    Files.writeString(folder.resolve(file), checker);
    Files.writeString(
        folder.resolve("problem.yaml"),
        "formatVersion: 1\nsolution: Main.java\ninput: n in 2..10^6\nchecker: {program: "
            + file
            + "}");
    for (int n = 2; n < 60; n++) {
      Files.writeString(folder.resolve(n + ".in"), n + "\n");
      Files.writeString(folder.resolve(n + ".ans"), n / 2 + " " + (n - n / 2) + "\n");
    }

    Fix fix =
        fixed(
                Problems.load(folder),
                Fixtures.source(program.formatted("(n + 2) / 2 + \" \" + n / 2")))
            .fix();

    assertThat(fix.sentence()).endsWith("`2` should be `1`.");
  }

  @Test
  void saysThatARemainderCanBeNegative() {
    Problem lastDigit =
        Fixtures.problem(
            Scoring.GROUPS,
            17,
            Fixtures.group("all", "9 2\n", "7", "2 9\n", "3", "1 25\n", "6", "3 4\n", "9"));
    Submission signed =
        Fixtures.main(
            "Scanner in = new Scanner(System.in); int a = in.nextInt(), b = in.nextInt();\n"
                + "System.out.println((a - b) % 10);");

    assertThat(fixed(lastDigit, signed).fix().slips()).containsExactly("negative-remainder");
  }

  @Test
  void guardsACastThatOnlyNullWasKeptFrom() {
    Submission casts =
        Fixtures.main(
            """
            Scanner in = new Scanner(System.in);
            int a = in.nextInt(), b = in.nextInt();
            System.out.println(isText(a > b ? "first" : in) ? a : b);""",
            """
            static boolean isText(Object other) {
              if (other == null) return false;
              return ((String) other).startsWith("f");
            }""");

    assertThat(fixed(LARGER, casts).fix().sentence())
        .endsWith("`other == null` should be `!(other instanceof String)`.");
  }

  @Test
  void callsAMissingCopyASharedArray() {
    Submission shares =
        Fixtures.main(
            """
            Scanner in = new Scanner(System.in);
            int[] given = {in.nextInt(), in.nextInt()};
            int[] work = given;
            for (int i = 0; i < 2; i++) work[i] = -work[i];
            System.out.println(Math.max(given[0], given[1]) + work[0] + given[0]);""");

    assertThat(fixed(LARGER, shares).fix().sentence())
        .endsWith("where a copy is needed: `given` should be `given.clone()`.");
  }

  @Test
  void neverTakesTheAnswerOfOneSecretCase() {
    Problem problem =
        Fixtures.problem(
            Scoring.GROUPS,
            17,
            Fixtures.group("all", "1\n", "small", "2\n", "small", "900\n", "hidden"));
    Submission guess =
        Fixtures.main(
            "System.out.println(new Scanner(System.in).nextInt() < 5 ? \"small\" : \"large\");");

    assertThat(fixed(problem, guess).fix()).isNull();
  }

  @Test
  void pointsToAnEndlessLoopThatItCannotMend() {
    Submission endless =
        Fixtures.source(
            """
            class Main {
              public static void main(String[] args) {
                for (int i = 0; i < 3; i++) System.err.print(i);
                while (args.length < 9) {
                  for (int i = 0; i < 3; i++) args = new String[i];
                }
              }
            }""");
    Problem brief = LARGER.withLimits(Fixtures.LIMITS.withCpu(Duration.ofMillis(700)));

    GradedSubmission graded = fixed(brief, endless);

    assertThat(graded.fix()).isNull();
    assertThat(graded.diagnosis().place()).isEqualTo(new SourceLine("Main.java", 4));
  }

  @Test
  void aFixOverrulesANameThatStatesAnotherCause() {
    Diagnosis named = new Diagnosis("row-wrap", "input", "3", "1", "The blank wraps.");

    assertThat(SearchResult.of(fixOf("logic"), named).diagnosis())
        .extracting(Diagnosis::fault, Diagnosis::input)
        .containsExactly("logic", "input");
    assertThat(SearchResult.of(fixOf("boundary"), named).diagnosis()).isEqualTo(named);
    Diagnosis nameless = new Diagnosis(Diagnosis.UNKNOWN, "input", "3", "1", "It is wrong.");
    assertThat(SearchResult.of(fixOf("table"), nameless).diagnosis().fault()).isEqualTo("table");
  }

  private static Fix fixOf(String slip) {
    return new Fix(1, 0, List.of(), "", List.of(slip));
  }
}
