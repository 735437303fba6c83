package tilejudge.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tilejudge.problem.Folders.write;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.Run;
import tilejudge.language.Toolchains;
import tilejudge.problem.Checker;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.TestCase;
import tilejudge.sandbox.SandboxException;

/** Checkers as they are read from a folder, in each language and protocol. */
@Tag("slow")
class CheckerLanguagesTest {
  private static Toolchains toolchains;

  @TempDir Path folder;

  @BeforeAll
  static void open() {
    Fixtures.requireOsSandbox();
    toolchains = Toolchains.start();
  }

  @AfterAll
  static void close() {
    if (toolchains != null) {
      toolchains.close();
    }
  }

  private Checker build(String... namesAndTexts) {
    return new TeachersChecker(
        CustomChecker.read(write(folder, namesAndTexts), List.of()), toolchains);
  }

  private static void assertTellsTheMessagesApart(Checker checker) {
    TestCase secret = new TestCase("1", false, "", "7\n");
    assertThat(checker.objection("", "7\n", "7\n")).isEmpty();
    Run wrong = new Run(Run.Ending.FINISHED, "8\n", "", "", Duration.ZERO, null, true);
    CaseResult result = JudgedRun.of(secret, wrong, checker).result();
    assertThat(result.verdict()).isEqualTo(Verdict.WA);
    assertThat(result.forTeacher()).isEqualTo("wanted 7");
    assertThat(result.withoutTeachersText().toString()).doesNotContain("wanted");
    assertThat(result.withoutTexts("hidden").toString()).doesNotContain("wanted");
    assertThat(result.withoutTexts("hidden").forStudent()).isEqualTo("too large");
  }

  @Test
  void aCrashIsPlacedButNotQuoted() {
    Checker checker =
        build(
            "Check.java",
            "class Check { public static void main(String[] a) {\nInteger.parseInt(new java.util.Scanner(System.in).next()); } }");
    assertThatThrownBy(() -> checker.objection("", "", "quince"))
        .isInstanceOf(SandboxException.class)
        .hasMessageContaining("NumberFormatException at Check.java:2")
        .hasMessageNotContaining("quince");
  }

  @Test
  void inPythonWithAModule() {
    assertTellsTheMessagesApart(
        build(
            "say.py",
            "import os, sys\ndef say(name, text):\n  open(os.path.join(sys.argv[3], name), 'w').write(text)\n",
            "check.py",
            """
            import sys
            from say import say
            wanted = int(open(sys.argv[2]).read())
            if int(input()) == wanted: sys.exit(42)
            say('teammessage.txt', 'too large')
            say('judgemessage.txt', f'wanted {wanted}')
            sys.exit(43)
            """));
  }

  /** It tells all that it can see of other calls, and then leaves what its output names. */
  @Test
  void noCallFindsWhatAnEarlierOneLeft() {
    Checker checker =
        build(
            "check.py",
            """
            import os, sys
            given, feedback = os.path.dirname(sys.argv[1]), sys.argv[3]
            seen = [open(given + '/' + name).read() for name in sorted(os.listdir(given))]
            seen += os.listdir(feedback) + [name for name in os.listdir('/tmp') if name == 'left']
            open(feedback + 'teammessage.txt', 'w').write(' '.join(seen))
            exec(sys.stdin.read())
            sys.exit(43)
            """);

    for (String leaving :
        List.of(
            "",
            "open(feedback + 'left', 'w')",
            "os.mkdir(feedback + 'left')",
            "os.symlink(sys.argv[2], feedback + 'judgemessage.txt')",
            "open('/tmp/left', 'w')",
            "pass")) {
      String input = "in" + leaving.length();
      assertThat(checker.judge(input, "answer", leaving))
          .isEqualTo(
              new Checker.Judgement(Optional.of(input + " answer"), input + " answer", null));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          check.py | import sys; open(sys.argv[3] + "teammessage.txt", "w").write("/".join(sys.argv[4:])); sys.exit(43)
          check.c  | int main(int n, char **a) { chdir(a[3]); dprintf(creat("teammessage.txt", 0644), "%s/%s/%s", a[4], a[5], a[6]); return 36 + n; }
          """)
  void flagsArriveAsTheyAre(String name, String source) {
    List<String> flags = List.of("two wörds", "", "$HOME");
    Checker checker =
        new TeachersChecker(CustomChecker.read(write(folder, name, source), flags), toolchains);

    assertThat(checker.objection("", "", "1")).contains("two wörds//$HOME");
    assertThat(checker.objection("", "", "2")).contains("two wörds//$HOME");
  }

  @Test
  void anOutputIsJudgedOnceOnEachCase() {
    Checker checker =
        build(
            "check.py",
            "import os, sys; open(sys.argv[3] + 'teammessage.txt', 'w').write(os.urandom(9).hex()); sys.exit(43)");
    Optional<String> first = checker.objection("1", "2", "3");

    assertThat(checker.objection("1", "2", "3")).isEqualTo(first);
    assertThat(
            List.of(
                checker.objection("12", "", "3"),
                checker.objection("1", "", "3"),
                checker.objection("1", "2", "3 ")))
        .doesNotContain(first);
  }

  @Test
  void inCWithAHeader() {
    assertTellsTheMessagesApart(
        build(
            "validate.h",
            """
            #include <stdio.h>
            FILE *in(char *folder, char *name) { char path[999]; sprintf(path, "%s%s", folder, name); return fopen(path, "w"); }
            """,
            "check.c",
            """
            #include "validate.h"
            int main(int n, char **a) {
              int wanted, got;
              fscanf(fopen(a[2], "r"), "%d", &wanted); scanf("%d", &got);
              if (got == wanted) return 42;
              fputs("too large", in(a[3], "teammessage.txt"));
              fprintf(in(a[3], "judgemessage.txt"), "wanted %d", wanted);
              return 43;
            }
            """));
  }

  /** The header stands in for testlib.h: it reports the output's first word as the outcome. */
  @Test
  void inCppByTestlibsProtocol() {
    Checker checker =
        build(
            "testlib.h",
            """
            #include <cstdio>
            void registerTestlibCmd(int n, char **a) {
              char outcome[99];
              fscanf(fopen(a[2], "r"), "%s", outcome);
              fprintf(fopen(a[4], "w"), "<?xml version=\\"1.0\\"?><result outcome = \\"%s\\">1 &lt; 2</result>", outcome);
            }
            """,
            "check.cpp",
            "#include \"testlib.h\"\nint main(int n, char **a) { registerTestlibCmd(n, a); }\n");
    assertThat(checker.objection("", "", "accepted")).isEmpty();
    assertThat(checker.judge("", "", "wrong-answer"))
        .isEqualTo(new Checker.Judgement(Optional.of(TeachersChecker.REJECTION), null, "1 < 2"));
    assertThatThrownBy(() -> checker.objection("", "", "partially-correct"))
        .isInstanceOf(SandboxException.class)
        .hasMessageContaining("partially-correct");
  }
}
