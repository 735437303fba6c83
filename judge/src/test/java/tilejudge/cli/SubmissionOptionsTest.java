package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import tilejudge.files.UnusableInputException;
import tilejudge.language.EncodingAdvice;
import tilejudge.submission.Submission;
import tilejudge.submission.Uploads;

class SubmissionOptionsTest {
  private static final String CODE = "char c = '中';";

  @TempDir Path folder;

  @BeforeEach
  void handIn() throws IOException {
    Uploads.of()
        .with("ada_1_91_A.java", CODE)
        .with("bob_2_92_A.java", CODE.getBytes(UTF_16))
        .with("cy_3_93_A.java", "/* 中 */ int i;")
        .with("liwei_4_94_A.java", CODE.getBytes(Charset.forName("GBK")))
        .saveAs(folder);
  }

  private static SubmissionOptions options(String... encodings) {
    return CommandLine.populateCommand(
        new SubmissionOptions(),
        Stream.of(encodings).map(name -> "--encoding=" + name).toArray(String[]::new));
  }

  private List<String> read(String... encodings) {
    return options(encodings).readClass(List.of(folder)).stream()
        .map(SubmissionOptionsTest::textOrRefusal)
        .toList();
  }

  private static String textOrRefusal(Submission student) {
    return student.refusal() == null ? student.sources().get(0).text() : student.refusal();
  }

  @Test
  void nothingIsGuessed() {
    assertThat(read()).startsWith(CODE, CODE).last().asString().contains("\ufffd");
  }

  @ParameterizedTest
  @ValueSource(strings = {"liwei=GBK", "LiWei = gbk", "4=GBK"})
  void oneStudentsEncodingLeavesTheOthersAlone(String option) {
    assertThat(read(option)).containsExactly(CODE, CODE, "/* 中 */ int i;", CODE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      liwei | --encoding liwei=GBK
      Li Wei (4) | --encoding "Li Wei (4)"=GBK
      O'Neil | --encoding "O'Neil"=GBK
      $(id) | --encoding STUDENT=GBK
      -li | --encoding STUDENT=GBK
      """)
  void theAdviceCanBePastedIntoAShell(String student, String option) {
    assertThat(EncodingAdvice.forStudent(EncodingAdvice.FOR_ANYONE, student))
        .contains("add " + option + " to");
  }

  @Test
  void theClasssEncodingNeverGarblesCodeInUtf8() {
    List<String> texts = read("GBK");
    assertThat(texts.get(0)).contains("A.java is valid UTF-8", "STUDENT=UTF-8");
    assertThat(texts.get(1)).isEqualTo(CODE);
    assertThat(texts.get(2)).endsWith("*/ int i;");
    assertThat(texts.get(3)).isEqualTo(CODE);
    assertThat(read("GBK", "ada=UTF-8")).startsWith(CODE).endsWith(CODE);
  }

  @ParameterizedTest
  @CsvSource({"windows-1252, int größe;", "Shift_JIS, char c = '表';", "UTF-16LE, int i;"})
  void oneSubmission(String encoding, String code) throws IOException {
    Uploads.of().with("A.java", code.getBytes(Charset.forName(encoding))).saveAs(folder);
    assertThat(textOrRefusal(options(encoding).readOne(folder.resolve("A.java")))).isEqualTo(code);
  }

  @ParameterizedTest
  @CsvSource({
    "klingon, no encoding is called \"klingon\"",
    "a b, no encoding is called",
    "ada=, no encoding is called",
    "zed=GBK, not in this class",
    "GBK;Big5, two encodings for everyone"
  })
  void aBadOptionIsRefused(String options, String complaint) {
    assertThatThrownBy(() -> read(options.split(";")))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(complaint);
  }
}
