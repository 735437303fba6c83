package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.grade.Fixtures.main;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilejudge.grade.Fixtures;
import tilejudge.grade.Fixtures.Isolation;
import tilejudge.language.Session;
import tilejudge.submission.Submission;

/** Behind the guard alone, nothing that a program does to its own JVM frees it from the limits. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class JvmWatchdogTest {
  private static final String FILL =
      "for (int size = 1 << 20; size > 0; size /= 2) try { while (true) { Object[] more = new Object[size]; more[0] = kept; kept = more; } } catch (OutOfMemoryError e) {}";
  private static final String MEMBERS =
      """
      static Object kept;
      static Thread[] sleepers() {
        Thread[] all = new Thread[600];
        for (int i = 0; i < all.length; i++) all[i] = new Thread(() -> { try { Thread.sleep(60_000); } catch (Exception e) {} });
        return all;
      }
      """;

  @TempDir Path folder;

  private static String inGetMessage(String statements) {
    return "throw new RuntimeException() { public String getMessage() { "
        + statements
        + " while (true) {} } };";
  }

  static List<String> holdingOn() {
    return List.of(
        "Thread.yield(); " + inGetMessage(""),
        FILL + " while (true) {}",
        "Thread.yield(); " + FILL + " while (true) {}");
  }

  @Test
  void threadsAreCountedWhileAnExceptionDescribesItself() {
    Submission program =
        main(inGetMessage("for (Thread each : sleepers()) each.start();"), MEMBERS);
    try (Session session = Fixtures.open(Isolation.GUARD_ALONE.judge(), program)) {
      assertThat(session.run("").detail()).isEqualTo("ran more than 128 threads at once");
    }
  }

  @ParameterizedTest
  @MethodSource("holdingOn")
  void noJvmOutlivesAKilledJudge(String body) throws Exception {
    Path source =
        Files.writeString(folder.resolve("Main.java"), main(body, MEMBERS).sources().get(0).text());
    ProcessBuilder builder =
        new ProcessBuilder(
            System.getProperty("java.home") + "/bin/java",
            "-XX:TieredStopAtLevel=1",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            System.getProperty("java.class.path"),
            "tilejudge.cli.Main",
            "check",
            source.toString(),
            "--problem",
            problem().toString(),
            "--time-limit=30",
            "--memory-limit=32");
    // With no bubblewrap to be found, the guard stands alone.
    builder.environment().put("PATH", folder.toString());
    Process judge = builder.inheritIO().start();
    Optional<ProcessHandle> busy = Optional.empty();
    try {
      while (busy.isEmpty()) {
        assertThat(judge.waitFor(50, TimeUnit.MILLISECONDS)).isFalse();
        busy = judge.children().filter(JvmWatchdogTest::isBusyWithAProgram).findAny();
      }
      judge.destroyForcibly();
      // An orphan that nobody waits for keeps its id, but has no command any more.
      for (int waits = 0; busy.get().info().command().isPresent(); waits++) {
        assertThat(waits).as("the JVM lives on").isLessThan(200);
        Thread.sleep(50);
      }
    } finally {
      judge.destroyForcibly();
      busy.ifPresent(ProcessHandle::destroyForcibly);
    }
  }

  private Path problem() throws IOException {
    Path cases = Files.createDirectory(folder.resolve("cases"));
    Files.writeString(cases.resolve("1.in"), "1");
    Files.writeString(cases.resolve("1.ans"), "ok");
    return cases;
  }

  private static boolean isBusyWithAProgram(ProcessHandle process) {
    ProcessHandle.Info info = process.info();
    return info.commandLine().orElse("").matches(".*(Warm|Fresh)Main.*")
        && info.totalCpuDuration().orElse(Duration.ZERO).toMillis() > 1500;
  }
}
