package tilejudge.site;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is accepted is kept, and graded once. */
@Tag("exhaustive")
class SurvivalTest {
  /** It waits on the sample alone. */
  private static final String SLOW =
      Doubling.program("if (n == 3) Thread.sleep(1000); System.out.println(2 * n);");

  @TempDir Path folder;

  @Test
  void theQueueResumesAfterAnyEnd() throws IOException {
    List<String> ids = new ArrayList<>();
    List<String> tokens;
    String graded;
    try (ServeProcess site = new ServeProcess(folder, List.of())) {
      tokens = ServeProcess.tokensIn(folder.resolve("data"));
      Visitor bob = Visitor.script(site.origin(), tokens.get(1));
      bob.verdictOf(
          bob.submit("doubling", Doubling.program("System.out.println(System.nanoTime());")));
      graded = bobsOutput(site);
      IntStream.range(0, 2)
          .forEach(
              i -> ids.add(Visitor.script(site.origin(), tokens.get(0)).submit("doubling", SLOW)));
    }
    try (ServeProcess site = new ServeProcess(folder, List.of())) {
      Visitor ada = Visitor.script(site.origin(), tokens.get(0));
      ada.verdictOf(ids.get(0));
      // The second is then most likely asleep, and is killed with the site. Either way it is right.
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(700));
      site.process().destroy();
      site.process().onExit().join();
    }
    try (ServeProcess site = new ServeProcess(folder, List.of())) {
      Visitor ada = Visitor.script(site.origin(), tokens.get(0));
      assertThat(ids).map(id -> ada.verdictOf(id).get("verdict").asText()).containsOnly("AC");
      assertThat(bobsOutput(site)).isNotEmpty().isEqualTo(graded);
      assertThat(
              new Visitor(site.origin())
                  .signIn(site.teachersLink())
                  .get("/teach/doubling/index.html")
                  .text())
          .contains("3 attempts", " of 3<");
      assertThat(ServeProcess.tokensIn(folder.resolve("data"))).isEqualTo(tokens);
    }
  }

  /** It differs each time that his program is run. */
  private static String bobsOutput(ServeProcess site) {
    return new Visitor(site.origin())
            .signIn(site.teachersLink())
            .get("/teach/doubling/results.json")
            .json()
            .at("/submissions")
            .findParents("cases")
            .stream()
            .filter(each -> each.get("name").asText().equals("Bob"))
            .findFirst()
            .orElseThrow()
            .at("/cases/0/output")
            .asText();
  }

  /** The data folder is a small file system, which only the server's own namespace has. */
  @Test
  void aFullDiskRefusesNewWorkAndLosesNone() throws IOException {
    Files.createDirectory(folder.resolve("data"));
    List<String> smallDisk =
        List.of(
            "unshare",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            "mount -t tmpfs -o size=8m small data && exec \"$@\"",
            "sh");
    try (ServeProcess site = new ServeProcess(folder, smallDisk)) {
      Visitor teacher = new Visitor(site.origin()).signIn(site.teachersLink());
      Path data = Path.of("/proc/" + site.process().pid() + "/cwd/data");
      Visitor ada = Visitor.script(site.origin(), ServeProcess.tokensIn(data).get(0));
      String accepted = ada.submit("doubling", SLOW);
      assertThatThrownBy(() -> Files.write(data.resolve("filler"), new byte[9 << 20]))
          .hasMessageContaining("No space");

      // Only the result, which cannot be written, makes the site say this.
      Visitor.until(() -> site.output().contains("cannot write to the data folder"));
      assertThat(ada.post("/api/assignments/doubling/submissions", "file=Main.java", SLOW).status())
          .isEqualTo(503);
      assertThat(teacher.post("/teach/doubling/regrade").status()).isEqualTo(503);

      assertThat(ada.get("/api/submissions/" + accepted).json().get("state").asText())
          .isEqualTo("running");
      assertThat(teacher.get("/teach/doubling/index.html").text()).contains("1 attempt<");
      assertThat(site.output()).containsOnlyOnce("cannot write to the data folder");

      Files.delete(data.resolve("filler"));
      assertThat(ada.verdictOf(accepted).get("verdict").asText()).isEqualTo("AC");
      assertThat(ada.verdictOf(ada.submit("doubling", Doubling.RIGHT)).get("verdict").asText())
          .isEqualTo("AC");
    }
  }
}
