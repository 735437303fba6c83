package tilejudge.verdict;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.Languages;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchains;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/** What a checker may do in its feedback folder. Its program's output tells it what to try. */
@Tag("slow")
class KattisProtocolTest {
  private static final String SOURCE =
      """
      import java.nio.file.*;
      class Checker {
        public static void main(String[] args) throws Exception {
          Path folder = Path.of(args[2]), message = folder.resolve("teammessage.txt");
          switch (new String(System.in.readAllBytes())) {
            case "draw" -> {
              Files.writeString(folder.resolve("judgeimage.svg"), "<svg/>");
              Path draft = Files.createDirectory(folder.resolve("drafts")).resolve("first");
              Files.move(Files.writeString(draft, "see the picture"), message);
            }
            case "link" -> {
              Files.createSymbolicLink(message, Path.of(args[3]));
              Files.createSymbolicLink(folder.resolve("up"), Path.of(args[3]).getParent());
            }
            case "many" -> { for (int i = 0; i < 2100; i++) Files.createFile(folder.resolve("f" + i)); }
            case "large" -> { for (int i = 0; i < 70; i++) Files.write(folder.resolve("f" + i), new byte[1 << 20]); }
          }
          System.exit(43);
        }
      }
      """;

  @TempDir static Path folder;
  private static Path secret;
  private static Toolchains toolchains;
  private static KattisProtocol checker;

  @BeforeAll
  static void build() throws IOException {
    Fixtures.requireOsSandbox();
    secret = Files.writeString(folder.resolve("secret"), "the answer");
    toolchains = Toolchains.start();
    checker =
        new KattisProtocol(
            toolchains
                .of(Languages.all().get(0))
                .buildTool(List.of(new SourceFile("Checker.java", SOURCE)), "it"),
            toolchains.sandbox().temporary(),
            List.of(secret.toString()));
  }

  @AfterAll
  static void close() {
    if (toolchains != null) {
      toolchains.close();
    }
  }

  @Test
  void itMayCreateAndMoveFiles() {
    assertThat(checker.judge("", "", "draw").objection()).contains("see the picture");
    assertThat(toolchains.sandbox().temporary().folder())
        .isDirectoryNotContaining(Files::isDirectory);
  }

  @Test
  void itsLinksAreNeitherReadNorDeletedThrough() {
    assertThat(checker.judge("", "", "link").objection())
        .contains("the problem's checker rejects the output");
    assertThat(secret).hasContent("the answer");
  }

  @Test
  @Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aFifoIsNotOpened() throws Exception {
    Path fifo = folder.resolve("fifo");
    assertThat(new ProcessBuilder("mkfifo", fifo.toString()).start().waitFor()).isZero();
    assertThat(TemporaryFiles.startOf(fifo, 10)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"many", "large"})
  void itsFolderIsBounded(String flood) {
    assertThatThrownBy(() -> checker.judge("", "", flood))
        .isInstanceOf(SandboxException.class)
        .hasMessageContaining("checker made more than 2000 files or 64 MB");
  }
}
