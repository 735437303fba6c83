package tilejudge.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.problem.Folders.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.grade.Fixtures;
import tilejudge.kind.Diagnosis;
import tilejudge.language.Programs;
import tilejudge.language.SourceLine;
import tilejudge.language.c.CLanguage;
import tilejudge.problem.FeedbackRules.Level;
import tilejudge.problem.Problems;
import tilejudge.submission.Submission;

/** The input is "abc", and its right answer is its length. */
@Tag("slow")
class RerunsTest {
  /** Leaves known rubbish where the next call keeps its variables. */
  private static final String SOIL =
      "__attribute__((noinline)) void soil() { volatile char c[999]; for (int i = 0; i < 999; i++) c[i] = i < 998 ? 'x' : 0; }";

  /** Read through a pointer, which the optimiser cannot see past, from well inside the rubbish. */
  private static final String UNSET_COUNT =
      """
      __attribute__((noipa)) int from(const int *n) { return n[9] + 3%s; }
      __attribute__((noinline)) int count() {
        int letters[32];
        return from(letters);
      }
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeTheProblem() {
    Programs.require(new CLanguage());
    write(folder, "sample/1.in", "abc", "sample/1.ans", "3");
  }

  private Diagnosis of(String path, String source) {
    return Fixtures.judge()
        .gradeAll(
            Fixtures.judge().assign(Problems.load(folder).withLimits(Fixtures.LIMITS)),
            List.of(Submission.of("student", Programs.files(path, source))),
            () -> {})
        .get(0)
        .diagnosis();
  }

  /** {@code count} starts on line 3. */
  private static String program(String header, String count) {
    return "#include <%s>\n%s\n%sint main() { soil(); printf(\"%%d\", count()); }\n"
        .formatted(header, SOIL, count);
  }

  @ParameterizedTest
  @CsvSource({"a.c, stdio.h", "a.cpp, bits/stdc++.h"})
  void aCounterWithNoFirstValueIsNamedWithItsLine(String file, String header) {
    Diagnosis found = of("src/" + file, program(header, UNSET_COUNT.formatted("")));

    assertThat(found.fault()).isEqualTo("uninitialised");
    assertThat(found.place()).isEqualTo(new SourceLine(file, 5));
    assertThat(found.explanation()).contains("`letters`");
    assertThat(StudentView.diagnosis(found, null, Level.INPUT).toString())
        .doesNotContain("letters", file);
  }

  @Test
  void itIsNotBlamedWhereZeroDoesNotHelp() {
    assertThat(of("a.c", program("stdio.h", UNSET_COUNT.formatted(" + 1"))).fault())
        .isEqualTo(Diagnosis.UNKNOWN);
  }

  @Test
  void aStringWithNoEndIsNamedWithoutALine() {
    String count =
        """
        __attribute__((noinline)) int count() {
          char word[99];
          for (int i = 0, c; (c = getchar()) >= 'a'; i++) word[i] = c;
          return snprintf(NULL, 0, "%.9s", word);
        }
        """;

    Diagnosis found = of("a.c", program("stdio.h", count));

    assertThat(found.fault()).isEqualTo("uninitialised");
    assertThat(found.place()).isNull();
  }

  @Test
  void aProvidedFilesVariableIsNeverNamed() {
    write(
        folder,
        "problem.yaml",
        "formatVersion: 1\nprovided: p",
        "p/run.c",
        program("stdio.h", UNSET_COUNT.formatted("")));

    Diagnosis found = of("a.c", "int other;");

    assertThat(found.fault()).isEqualTo("uninitialised");
    assertThat(found.toString()).doesNotContain("letters", "run.c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a.c | int getchar(), putchar(int); int main() { int n = 0; while (getchar() >= 0) n++; putchar('0' + n); } | last-line-break
      a.py | print(len(open(0).read())) | last-line-break
      a.py | print(len(input()) + 1) | unknown
      a.py | print(len(open(0).read()) + 1) | unknown
      A.java | class A { public static void main(String[] a) throws Exception { System.out.print(System.in.readAllBytes().length); } } | last-line-break
      """)
  void theLastLineBreakIsBlamedOnlyIfAllIsWellWithoutIt(String file, String source, String fault) {
    assertThat(of(file, source).fault()).isEqualTo(fault);
  }
}
