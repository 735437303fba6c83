package tilejudge.language.c;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.language.Programs.assertVerdicts;
import static tilejudge.language.Programs.example;
import static tilejudge.verdict.Verdict.AC;
import static tilejudge.verdict.Verdict.CE;
import static tilejudge.verdict.Verdict.MLE;
import static tilejudge.verdict.Verdict.NS;
import static tilejudge.verdict.Verdict.RE;
import static tilejudge.verdict.Verdict.UD;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.files.Installation;
import tilejudge.language.Crash;
import tilejudge.language.Programs;
import tilejudge.language.Run;
import tilejudge.language.Session;

@Tag("slow")
class NativeProgramsTest {
  private static final String C = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n";
  private static final String READS = "getchar(); ";

  @BeforeAll
  static void requireCompilers() {
    Programs.require(new CLanguage());
    Programs.require(new CppLanguage());
  }

  private static String main(String body) {
    return C + "int main() { " + body + " }\n";
  }

  private static String okIf(String condition) {
    return main("if (" + condition + ") puts(\"ok\");");
  }

  @Test
  void codeForAnotherStandardIsBuiltToThatOne() {
    assertVerdicts(
        example(
            "a name that C++17 took",
            AC,
            "a.cpp",
            "#include <vector>\nusing namespace std; int size = 1;\n" + okIf("size")),
        example(
            "names that POSIX took",
            AC,
            "a.c",
            "#include <math.h>\n#include <string.h>\nint y1 = 1, index, random;\n"
                + "int getline(char *line, int most) { return most; }\n"
                + okIf("getline(0, y1) + index + random")),
        example(
            "C++20",
            AC,
            "a.cpp",
            "bool f(auto x) requires true { return x; } consteval int g() { return 1; }\n"
                + okIf("f(g())")));
  }

  @Test
  void ordinaryCodeJustWorks() {
    assertVerdicts(
        example(
            "as on a judge",
            AC,
            "a.c",
            "#if ONLINE_JUDGE && __OPTIMIZE__\n" + okIf("(char) 200 < 0") + "#endif"),
        example(
            "GNU",
            AC,
            "a.cpp",
            okIf("({ int n = 2; __int128 a[n]; a[1] = __builtin_popcount(7); a[1] == 3; })")),
        example("maths", AC, "a.c", "#include <math.h>\n" + okIf("pow(getchar(), 2) == 49 * 49")),
        example("old C", AC, "a.c", "main() { puts(\"ok\"); }"),
        example(
            "deep recursion",
            AC,
            "a.c",
            "int f(int n) { volatile char a[999]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }\n"
                + okIf("f(100000)")),
        example(
            "sparse array",
            AC,
            "a.c",
            "volatile int seen[876543211];\n" + okIf("++seen[876543210]")),
        example(
            "sparse block",
            AC,
            "a.c",
            okIf("++((volatile char *) calloc(876543211, 1))[876543210]")),
        example("pauses", AC, "a.c", main("puts(\"ok\"); system(\"pause\");")),
        example("x86 hint", AC, "a.c", "#pragma GCC target(\"sse2\")\n" + okIf("1")),
        example(
            "GBK comments",
            AC,
            "a.c",
            "// \ufffd\ufffd\\\r\nint x = 1; /* \ufffd */\r\n" + okIf("x")),
        example("odd names", AC, "-o/@八 \"数\\码.CPP", okIf("1")),
        example("a global called write", AC, "a.c", "int write, read;\n" + okIf("!write")),
        example(
            "devices",
            AC,
            "a.c",
            main(
                "if (getc(fopen(\"/dev/stdin\", \"r\"))) fputs(\"ok\", fopen(\"/dev/stdout\", \"w\"));")),
        example("syntax", CE, "src/a.c", "\n\nint main() { return }").saying("src/a.c:3:"),
        example("undefined", CE, "a.c", "int f(void);\n" + okIf("f()"))
            .saying("undefined reference to `f'"),
        example("no main", CE, "a.c", "int f;").saying("No file has a main function"),
        example("headers", NS, "a.h", "int f;"),
        example("GBK text", UD, "a.c", main("puts(\"\ufffd\");")).saying("a.c:4 has bytes"),
        example("GBK name", UD, "a.c", "int \u0001\ufffd;").saying("--encoding"));
  }

  @Test
  void whatWorksOnTheStudentsMachineWorksHere() {
    String right = "int f(void) { return 1; }";
    assertVerdicts(
        example("void main", AC, "a.c", C + "void main() { printf(\"%s\", \"ok\"); }"),
        example("void main that exits", RE, "a.c", C + "void main() { exit(3); }")
            .saying("exit code 3"),
        example("C23's bool", AC, "a.c", "bool b = true;\n" + okIf("b")),
        example("letter case", AC, "a.c", "#include \"Board.H\"\n" + okIf("f()"), "board.h", right),
        example(
            "backslashes",
            AC,
            "src/a.c",
            "#include \"..\\Inc\\b.h\"\n" + okIf("f()"),
            "inc/b.h",
            right),
        example(
            "the system's in quotes",
            AC,
            "a.c",
            "#include \"time.h\"\n" + okIf("time(0)"),
            "Time.h",
            "?"));
  }

  @Test
  void theFilesThatTheProgramNeedsAreBuiltAndNoOthers() {
    String user = "#include \"board.h\"\n" + main(READS + "if (f()) puts(\"ok\");");
    String header = "int f(void);";
    String right = "int f(void) { return 1; }";
    assertVerdicts(
        example(
            "folders", AC, "src/main.cpp", user, "include/board.h", header, "src/lib/x.cpp", right),
        example(
            "named as the system's",
            AC,
            "src/a.c",
            user.replace("board", "search"),
            "include/search.h",
            right),
        example(
            "in brackets",
            AC,
            "src/a.c",
            user.replace("\"board.h\"", "<board.h>"),
            "include/board.h",
            right),
        example("included unit", AC, "main.c", user.replace(".h\"", ".c\""), "board.c", right),
        example(
            "C part",
            AC,
            "m.cpp",
            "extern \"C\" int f();\n" + okIf("f()"),
            "f.c",
            right + " int class;"),
        example(
            "C++ part", AC, "m.c", header + "\n" + okIf("f()"), "f.cpp", "extern \"C\" " + right));
  }

  @Test
  void leftoversDoNoHarm() {
    String user = "#include \"board.h\"\n" + main(READS + "if (f()) puts(\"ok\");");
    String header = "int f(void);";
    String right = "int f(void) { return 1; }";
    String wrong = main(READS);
    assertVerdicts(
        example(
            "leftovers",
            AC,
            "p.c",
            user,
            "board.h",
            header,
            "board.c",
            right,
            "board (1).c",
            right,
            "junk.c",
            "?"),
        example(
            "backup and test",
            AC,
            "p.c",
            user,
            "board.h",
            right,
            "p_old.c",
            wrong,
            "test.c",
            wrong),
        example(
            "a part's own test",
            AC,
            "p.c",
            user,
            "board.h",
            header,
            "board.c",
            right + "\n#ifdef T\n" + wrong + "#endif"),
        example(
                "broken part",
                CE,
                "p.c",
                user,
                "board.h",
                header,
                "board.c",
                "\nint f(void) { return }")
            .saying("board.c:2"));
  }

  @Test
  void aSecondProgramIsNeverGuessedAt() {
    String wrong = main(READS);
    assertVerdicts(
        example("two programs", UD, "bfs.c", okIf("getchar()"), "astar.c", wrong)
            .saying("bfs.c, astar.c"),
        example("main passes", AC, "main.c", okIf("getchar()"), "astar.c", wrong),
        example("main fails", UD, "main.c", wrong, "astar.c", okIf("getchar()")).saying("astar.c"));
  }

  @Test
  void runningOutOfMemoryIsAlwaysThat() {
    assertVerdicts(
        example("null, then a crash", MLE, "a.c", main("*(volatile char *) malloc(1L << 40) = 1;")),
        example(
            "null, then an excuse",
            MLE,
            "a.c",
            main("void *volatile p = calloc(1L << 30, 99); puts(p ? \"ok\" : \"sorry\");")),
        example("bad_alloc", MLE, "a.cpp", main("char *volatile p = new char[1L << 40];")),
        example("a negative size", MLE, "a.c", main("void *volatile p = malloc(-getchar());"))
            .saying("a size is negative"),
        example("leak", MLE, "a.c", main("for (;;) *(volatile char *) malloc(999) = 1;")),
        example(
            "static, used",
            MLE,
            "a.c",
            "char a[300 << 20];\n"
                + main("memset(a, 1, sizeof a); puts(a + getchar() < a ? a : \"ok\");")),
        example("static, huge", MLE, "a.c", "volatile int a[1L << 32];\n" + okIf("++a[9]"))
            .saying("static arrays"),
        example(
            "static, past the linker",
            MLE,
            "a.c",
            "volatile int a[1L << 36], b[1L << 36];\n" + okIf("++a[9] + b[9]")),
        example(
                "local array",
                MLE,
                "a.c",
                main("volatile char a[900 << 20]; a[0] = 1; puts(\"ok\");"))
            .saying("local array"),
        example(
            "endless recursion",
            MLE,
            "a.c",
            "int f(volatile int n) { return f(n + 1) + n; }\n" + okIf("f(0)")),
        example(
            "only talks of it", RE, "a.c", main("fputs(\"std::bad_alloc\", stderr); return 1;")),
        example("a wild pointer", RE, "a.c", okIf("*(volatile int *) (1L << 40)"))
            .saying("SIGSEGV: It used memory"),
        example("exit code of a signal", RE, "a.c", main("return 139;")).saying("exit code 139"),
        example("assert", RE, "a.c", "#include <assert.h>\n" + main("assert(1 > 2);"))
            .saying("at a.c:5"),
        example(
                "exception",
                RE,
                "a.cpp",
                "#include <array>\n" + okIf("std::array<int, 2>().at(getchar())"))
            .saying("std::out_of_range"));
  }

  @Test
  void theShippedRowWrapPassesTheSampleAndCutsACorner() throws IOException {
    Path file =
        Installation.home().resolve("submissions/p1379/wrong_answer/row-wrap-cpp/P1379.cpp");
    try (Session session = Programs.open("P1379.cpp", Files.readString(file))) {
      assertThat(session.run("283104765").output()).isEqualTo("4\n");
      assertThat(session.run("603712458").output()).isEqualTo("17\n");
    }
  }

  @Test
  void aRunOfAMomentIsMeasured() {
    try (Session session =
        Programs.open(
            "a.c",
            "char a[8 << 20];\n"
                + main("if (getchar() > 0) memset(a, 1, sizeof a); return a[0] - a[9];"))) {
      Run busy = session.run("x");
      Run idle = session.run("");

      assertThat(idle.cpu()).isBetween(Duration.ofMillis(1), Duration.ofMillis(50));
      assertThat(busy.peakMemory().toMegabytes() - idle.peakMemory().toMegabytes())
          .isBetween(7L, 9L);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.c   | int a[3][3];                        | a[0][n] = h * h;       | index out of range | index 3
          a.c   | int a[3], *volatile p = a;          | p[n] = 1;              | index out of range | writes outside 'a'
          a.c   | int x;                              | x = h * h;             | undefined behaviour | overflow
          a.c   | int a[3]; inline int f(int i) { return i; } | a[f(n)] = 1; | index out of range | index 3
          a.cpp | #include <string>                   | h = std::string(2, 0)[n]; | index out of range | string
          """)
  void theSanitizersFindWhatDoesNotCrash(
      String file, String top, String line, String name, String words) {
    String source =
        top
            + "\n"
            + C
            + "int main() { volatile int n = getchar() - '0', h = n << 28; h *= h > 0 ? 9 : 1;\n"
            + line
            + "\n}";
    boolean onlyArithmetic = words.equals("overflow");
    try (Session session = Programs.open("src/" + file, source)) {
      assertThat(session.run("3").ending()).isEqualTo(Run.Ending.FINISHED);
      Crash fault = session.investigate("3").orElseThrow();

      assertThat(fault.exception()).isEqualTo(name);
      assertThat(fault.message()).contains(words);
      assertThat(fault.file() + ":" + fault.line())
          .isEqualTo(file + (onlyArithmetic ? ":5" : ":6"));
      assertThat(session.investigate("0")).isEmpty();
    }
  }

  @Test
  void theSanitizersPassOverWhatIsHarmlessAndNameAMissingReturn() {
    String harmless = "int *volatile p = new int[2], none[n - 1]; delete p;";
    try (Session session =
        Programs.open(
            "a.cpp",
            "\nint f(volatile int n) { n++; }\nint main(int n, char **) { "
                + harmless
                + " f(1); }")) {
      Crash fault = session.investigate("").orElseThrow();

      assertThat(fault.exception() + " at " + fault.line()).isEqualTo("missing return at 2");
    }
  }
}
