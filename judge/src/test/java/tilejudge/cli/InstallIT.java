package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tilejudge.files.Installation;
import tilejudge.site.Doubling;
import tilejudge.site.Visitor;

/** The built archive and jar, used as a teacher would: elsewhere, read-only, and not as root. */
class InstallIT {
  private static final String NAME = "tilejudge-" + System.getProperty("tilejudge.version");
  private static final boolean ROOT = System.getProperty("user.name").equals("root");
  private static final String AS_USER =
      ROOT ? "setpriv --reuid=65534 --regid=65534 --clear-groups " : "";

  @TempDir Path folder;

  @BeforeEach
  void install() throws IOException, InterruptedException {
    shell(
        """
        mkdir 'in stall' class home && tar xzf "$PROJECT/judge/target/%s.tar.gz" -C 'in stall'
        ln -s "$PWD/in stall/%1$s/bin/tilejudge" tilejudge
        cp -R "$PROJECT/submissions/p1379/accepted/astar-manhattan" "class/$(printf 'Zo\\303\\253')"
        cp -R "$PROJECT/submissions/p1379/wrong_answer/row-wrap-int" class/wraps
        chmod -R a+rwX . && chmod -R a-w 'in stall'
        """
            .formatted(NAME));
  }

  @AfterEach
  void letItBeDeleted() throws IOException, InterruptedException {
    shell("chmod -R u+w . && rm -rf ./*");
  }

  private ProcessBuilder command(String script) {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-ec", script)
            .directory(folder.toFile())
            .redirectErrorStream(true);
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("XDG_") || name.startsWith("TILEJUDGE_"));
    builder.environment().put("PROJECT", Installation.home().toString());
    builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  private String shell(String script) throws IOException, InterruptedException {
    Process process = command(script).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  private String asUser(String command) throws IOException, InterruptedException {
    return shell("HOME=$PWD/home " + AS_USER + command);
  }

  private void assertGraded(String output) throws IOException {
    assertThat(output).containsPattern("Zoë +AC").containsPattern("wraps +WA").contains("row-wrap");
    if (System.getenv("CI") != null) {
      assertThat(Files.readString(folder.resolve("reports/p1379/class/results.json")))
          .contains("os-sandbox");
    }
  }

  private void assertServes(String tilejudge) throws IOException {
    Doubling.writeTo(folder.resolve("doubling"));
    Files.writeString(folder.resolve("roster.csv"), "name\nAda\n");
    File output = folder.resolve("output.txt").toFile();
    String script =
        "chmod -R a+rX doubling roster.csv; exec %s serve --data data --port 0 --problem doubling --roster roster.csv";
    Process site = command(script.formatted(tilejudge)).redirectOutput(output).start();
    try {
      Visitor.until(() -> !site.isAlive() || contentOf(output).contains("Serving at"));
      assertThat(contentOf(output)).contains("Serving at");
      String[] row =
          Files.readAllLines(folder.resolve("data/sign-in-links.csv")).get(1).split(",", -1);
      String origin = row[1].replaceFirst("/sign-in/.*", "");
      Visitor ada = Visitor.script(origin, row[2]);

      assertThat(ada.verdictOf(ada.submit("doubling", Doubling.RIGHT)).path("verdict").asText())
          .isEqualTo("AC");
      // This needs the pages, which are compiled into the jar.
      new Visitor(origin).signIn(row[1]);
      assertThat(contentOf(output)).doesNotContain("WARNING");
    } finally {
      site.destroy();
      site.onExit().join();
    }
  }

  @Test
  void theArchiveServesAtItsFirstStart() throws IOException, InterruptedException {
    assertServes("env HOME=\"$PWD/home\" " + AS_USER + "./tilejudge");

    assertThat(shell("ls home/.cache/tilejudge/archives/*")).contains("judge.jsa");
  }

  @Test
  @Tag("exhaustive")
  void theArchiveGradesAClassAndEveryLimitHolds() throws IOException, InterruptedException {
    assertThat(asUser("./tilejudge --version")).isEqualTo(NAME.replaceFirst("-", " ") + "\n");
    assertGraded(asUser("./tilejudge grade class"));
    assertThat(asUser("./tilejudge doctor")).contains("Every limit holds");
    assertThat(shell("ls home/.cache/tilejudge/archives/*"))
        .contains("judge.jsa", "compiler.jsa", "runner.jsa");
    assertThat(shell("ls -ld home/.cache/tilejudge/results")).startsWith("drwx------");
    assertThat(
            shell(
                "bash -c '. in*/*/completion/tilejudge.bash; complete -p tilejudge'; ls in*/*/bin"))
        .contains("_complete_tilejudge", "tilejudge.cmd");
  }

  @Test
  void theJarAloneGradesAClassAndServes() throws IOException, InterruptedException {
    shell("cp in*/*/lib/tilejudge.jar alone.jar && chmod a+r alone.jar");

    assertGraded(asUser("\"$JAVA_HOME/bin/java\" -jar alone.jar grade class --no-fix"));
    assertServes("env HOME=\"$PWD/home\" " + AS_USER + "\"$JAVA_HOME/bin/java\" -jar alone.jar");
  }

  @Test
  void aStudentKitRunsAloneHoldsNoSolutionAndGivesNoScore()
      throws IOException, InterruptedException {
    asUser(
        "\"$JAVA_HOME/bin/java\" -jar in*/*/lib/tilejudge.jar export --problem p1379 --format student --out kit.zip");
    shell(
        "cp -R class/Zo* right && unzip -q kit.zip && chmod -R u+w in* && rm -r in* && chmod -R a+rX p1379");
    String check = "\"$JAVA_HOME/bin/java\" -jar p1379/tilejudge.jar check --no-fix ";

    assertThat(shell("unzip -Z1 p1379/tilejudge.jar").lines())
        .contains("tilejudge/cli/Main.class")
        .noneMatch(name -> name.matches("shipped.*|.*[.](java|in|ans)"));
    assertThat(asUser(check + "right")).contains("AC (accepted)").doesNotContain("points");
    assertThat(asUser(check + "class/wraps && exit 1 || test $? = 1"))
        .contains("WA (wrong answer)", "row-wrap")
        .doesNotContain("points");
  }

  @Test
  @Tag("exhaustive")
  void aCloneBuildsItselfAndGradesAndServesFromAnyFolder()
      throws IOException, InterruptedException {
    assumeTrue(Files.exists(Installation.home().resolve(".git")), "not a git checkout");

    assertGraded(
        shell(
            "umask 077; git clone -q \"file://$PROJECT\" 'a clone'; TILEJUDGE_CACHE=$PWD/cache 'a clone/tilejudge' grade class --no-fix"));
    assertServes("env TILEJUDGE_CACHE=\"$PWD/cache\" 'a clone/tilejudge'");
  }
}
