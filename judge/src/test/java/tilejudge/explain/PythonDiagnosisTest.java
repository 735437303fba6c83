package tilejudge.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.kind.Diagnosis;
import tilejudge.language.Programs;
import tilejudge.language.python.PythonLanguage;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.Scoring;
import tilejudge.submission.Submission;

@Tag("slow")
class PythonDiagnosisTest {
  private static final Problem SECRET =
      Fixtures.problem(Scoring.GROUPS, 17, Fixtures.group("g", "quince", "medlar"));

  @BeforeAll
  static void requirePython() {
    Programs.require(new PythonLanguage());
  }

  private static Diagnosis seenOf(Problem problem, String script) {
    return StudentView.diagnosis(
        Fixtures.judge()
            .gradeAll(
                Fixtures.judge().assign(problem),
                List.of(Submission.of("student", Programs.files("a.py", script))),
                () -> {})
            .get(0)
            .diagnosis());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          print(raw_input())  | Python 3, which calls it `input`
          print(xrange(3))    | Python 3, which calls it `range`
          print(my_raw_input) | misspelt
          """)
  void aNameOfPython2IsNotCalledMisspelt(String script, String said) {
    assertThat(seenOf(SECRET, script).explanation()).contains("line 1 of a.py", said);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " \r\n\n"})
  void anEmptyFileIsCalledThat(String script) {
    Diagnosis seen = seenOf(SECRET, script);

    assertThat(seen.fault()).isEqualTo("empty-file");
    assertThat(seen.toString()).doesNotContain("quince", "medlar");
    assertThat(seenOf(Problems.load("p1379"), script).fault()).isEqualTo("empty-file");
  }

  @Test
  void aScriptThatNeverCallsItsFunctionIsNotEmpty() {
    Diagnosis seen = seenOf(SECRET, "def main(): print(input())");

    assertThat(seen.fault()).isEqualTo("no-output");
    assertThat(seen.explanation()).contains("never called");
  }
}
