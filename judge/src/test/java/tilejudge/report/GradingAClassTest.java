package tilejudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.cli.Cli;
import tilejudge.submission.Uploads;

/** From the download to the gradebook through the real command, in the C locale. */
@Tag("exhaustive")
class GradingAClassTest {
  @TempDir Path folder;

  private static String printing(String expression) {
    return """
        public class Main {
          public static void main(String[] a) {
            long n = new java.util.Scanner(System.in).nextLong();
            System.err.println("read " + n);
            System.out.println(%s);
          }
        }
        """
        .formatted(expression);
  }

  @BeforeEach
  void writeTheProblem() throws IOException {
    Uploads.of()
        .with("sample/1.in", "2\n")
        .with("sample/1.ans", "4\n")
        .with("secret/987654321.in", "987654321\n")
        .with("secret/987654321.ans", "1975308642\n")
        .saveAs(folder.resolve("twice"));
  }

  private Cli.Outcome grade(Object... arguments) {
    List<Object> all = new ArrayList<>(List.of("grade", "--problem", "twice", "--no-fix"));
    all.addAll(List.of(arguments));
    return Cli.in(folder).withVariable("LC_ALL", "C").run(all.toArray());
  }

  @Test
  void aMoodleDownloadBecomesGradesAndFeedback() throws IOException {
    Uploads.of("Cy_3_assignsubmission_file/essay.pdf")
        .with("王小明_1_assignsubmission_file/hw.zip", Uploads.of().with("解.java", printing("2 * n")))
        .with(
            "B_ob_2_assignsubmission_file/Main.java",
            printing("n == 2 ? 4 : Long.parseLong(n + \"x\")"))
        .saveAs(folder.resolve("download.zip"));
    String sheet =
        """
        Identifier,Full name,Grade,Maximum Grade
        Participant 1,王小明,%s,20.00
        Participant 2,Bob,%s,20.00
        Participant 3,Cy,,20.00
        """;
    Files.writeString(folder.resolve("sheet.csv"), sheet.formatted("", ""));

    Cli.Outcome outcome = grade("download.zip", "--gradebook", "sheet.csv");

    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(outcome.out())
        .containsPattern("王小明 +AC +100")
        .contains("essay.pdf", "left as they were (1): Cy");
    Path out = folder.resolve("reports/twice/download");
    assertThat(Files.readString(out.resolve("gradebook-filled.csv")))
        .isEqualTo(sheet.formatted(20, 0));
    assertThat(Files.readString(out.resolve("students/B_ob.html")))
        .contains("read 987654321", "1975308642", "NumberFormatException");
    assertThat(Files.readString(out.resolve("feedback/B_ob.html")))
        .contains("NumberFormatException")
        .doesNotContain("987654321", "1975308642", "For input string", "王小明");
    try (ZipFile zip = new ZipFile(out.resolve(MoodleFeedback.FILE).toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly(
              "B+ob_2_assignsubmission_file_feedback.html",
              "Cy_3_assignsubmission_file_feedback.html",
              "王小明_1_assignsubmission_file_feedback.html");
    }
  }

  @Test
  void aGradebookIsNotFilledForAProblemThatNobodyNamed() throws IOException {
    Uploads.of("hw/ada.java").with("g.csv", "Student,ID,Maze (8)\nAda,412,\n").saveAs(folder);

    Cli.Outcome outcome = Cli.in(folder).run("grade", "hw", "--gradebook", "g.csv");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("--gradebook needs --problem");
    assertThat(folder.resolve("reports")).doesNotExist();
  }

  @Test
  void overridesAndTheGradebookFollowTheClassToANewDownload() throws IOException {
    String sheet = "Student,ID,Twice (8)\nPoints Possible,,10\nAda,412,%s\nBob,413,%s\n";
    Uploads download = Uploads.of().with("ada_412_1_Main.java", printing("2 * n"));
    download.saveAs(folder.resolve("class.zip"));
    download.with("bob_413_2_Main.java", printing("2 * n")).saveAs(folder.resolve("class (1).zip"));
    Uploads.of()
        .with("g.csv", sheet.formatted("", ""))
        .with("reports/twice/class/overrides.csv", "student,deduction\nada,10\n")
        .saveAs(folder);
    grade("class.zip", "--gradebook", "g.csv", "--time-limit", 4, "--encoding", "GBK");

    Cli.Outcome outcome = grade("class (1).zip");

    assertThat(outcome.out())
        .as(outcome.err())
        .contains("time limit 4 s to 5 s", "--encoding GBK to unset", "applied from");
    assertThat(folder.resolve("reports/twice/class (1)/gradebook-filled.csv"))
        .hasContent(sheet.formatted(9, 10));
  }

  @Test
  void namesOnDiskSurviveAndALateStudentLeavesTheClassAlone() throws IOException {
    Uploads.of()
        .with("王小明/解.java", printing("2 * n"))
        .with("José.java", "")
        .saveAs(folder.resolve("hw"));
    assertThat(grade("hw").out()).containsPattern("José +CE +0");
    Map<String, String> first = ReportFolderTest.contents(folder.resolve("reports/twice/hw"));
    assertThat(first).containsKeys("sources/王小明/解.java", "feedback/José.html");

    Uploads.of("李四/essay.pdf").saveAs(folder.resolve("late/hw"));
    assertThat(grade("late/hw").out()).contains("hw-2");
    assertThat(grade("late/hw", "--out", "reports/twice/hw").status()).isEqualTo(2);
    assertThat(grade("missing", "--out", "reports/twice/hw").status()).isEqualTo(2);
    assertThat(ReportFolderTest.contents(folder.resolve("reports/twice/hw"))).isEqualTo(first);
  }
}
