package tilejudge.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.grade.Fixtures;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;

class LanguageChoiceTest {
  /** A name that ends in ! is a program that reads input; in ?, one that does not. */
  private static List<SourceFile> files(String names) {
    return Stream.of(names.split(" ")).map(LanguageChoiceTest::file).toList();
  }

  private static SourceFile file(String name) {
    boolean python = name.contains(".py");
    String path = name.replaceAll("[!?]", "");
    String call = name.endsWith("?") ? "print(1)" : python ? "input()" : "getchar()";
    return new SourceFile(
        path, path.equals(name) ? "" : python ? call : "int main() { " + call + "; }");
  }

  @ParameterizedTest
  @CsvSource({
    "Main.java notes.py? x.h, java",
    "Main.java visualize.py! tools/x.cpp! runTests.py!, java",
    "Main.java hello.c?, java",
    "main.cpp! gen.py? checker.py!, cpp",
    "a.c! a.h gen.cpp?, c",
    "a.c! part.cpp, cpp",
    "a.cpp! part.c, cpp",
    "a.C!, cpp",
    "test/a.py! test/hello.cpp?, python",
    "Main.java main.py!, unclear",
    "test/Main.java test/puzzle.cpp!, unclear",
    "a.c! a.cpp!, unclear",
    "a.py! b.cpp!, unclear",
    "a.py? b.cpp?, unclear"
  })
  void aStrayIsIgnoredAndARivalIsNeverGuessedAt(String names, String language) {
    LanguageChoice choice = LanguageChoice.of(files(names));

    assertThat(choice.refusal() == null ? choice.language().name() : "unclear").isEqualTo(language);
  }

  @Test
  void noMethodOfAToolchainIsLostToItsDefault() {
    assertThat(Stream.of(ChoosingToolchain.class.getMethods()).filter(Method::isDefault)).isEmpty();
  }

  @Test
  void aStrayIsNamedAsLeftOutOfAJavaProgram() {
    List<SourceFile> files = new ArrayList<>(Fixtures.main("").sources());
    files.addAll(files("plot.py!"));

    assertThat(((Build.Ready) Programs.build(files)).info())
        .isEqualTo(new ProgramInfo("java", "Main", List.of("plot.py")));
  }

  @ParameterizedTest
  @CsvSource({"a.c!", "a.cpp!", "a.py!"})
  void nothingButJavaRunsWithoutTheOsSandbox(String name) {
    Grade grade =
        Fixtures.grade(
            Fixtures.Isolation.GUARD_ALONE.judge(),
            Fixtures.sayOk(),
            Submission.of("student", files(name)));

    assertThat(grade.verdict().needsReview()).isTrue();
    assertThat(grade.message()).contains("runs only in the OS sandbox");
  }

  @Test
  void theUsualCompilerIsLikelyUnlessAPathHasOnlyOtherSources(@TempDir Path folder)
      throws IOException {
    Files.createFile(folder.resolve("main.py"));
    assertThat(Languages.likelyAt(folder.toString()).name()).isEqualTo("python");
    Files.createFile(folder.resolve("Main.java"));
    assertThat(Languages.likelyAt(folder.toString()).name()).isEqualTo("java");
    assertThat(Languages.likelyAt("--problem").name()).isEqualTo("java");
  }
}
