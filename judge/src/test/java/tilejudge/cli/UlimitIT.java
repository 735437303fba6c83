package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.grade.Fixtures;

/** The installed launcher, under limits that it inherits from a shell. */
@EnabledOnOs(OS.LINUX)
class UlimitIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -v 3145728 | 1  | 0 | AC
          -v 3145728 | 99 | 3 | ran into a `ulimit`
          -v 8388608 | 1  | 0 | AC
          -v 500000  | 1  | 3 | too little room for Java under `ulimit -v 500000`
          -f 2000    | 1  | 0 | AC
          """)
  void aRightProgramIsAcceptedOrTheCauseIsNamed(String limit, int threads, int status, String said)
      throws Exception {
    String body =
        "var pool = java.util.concurrent.Executors.newFixedThreadPool(%d); for (int i = 0; i < 99; i++) pool.execute(() -> {}); pool.shutdown(); System.out.println(\"ok\");";
    assertChecked(
        "Main.java",
        Fixtures.main(body.formatted(threads)).sources().get(0).text(),
        limit,
        status,
        said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Main.java | class Main { public static void main(String[] a) { try { for (int i = 0; i < 99; i++) { Thread t = new Thread(() -> { for (;;) java.util.concurrent.locks.LockSupport.park(); }); t.setDaemon(true); t.start(); } System.out.print("ok"); } catch (Throwable e) {} } }
          a.c       | '#include <pthread.h>~#include <stdio.h>~#include <unistd.h>~void *f(void *p) { pause(); } int main() { pthread_t t; int e = 0; for (int i = 0; i < 99; i++) e += pthread_create(&t, 0, f, 0); puts(e ? "no" : "ok"); }'
          a.py      | 'import threading, time~try:~ for i in range(99): threading.Thread(target=time.sleep, args=[99], daemon=True).start()~ print("ok")~except: pass'
          """)
  void aProgramThatSwallowsTheErrorIsNotWrong(String name, String source) throws Exception {
    assertChecked(name, source.replace('~', '\n'), "-v 3145728", 3, "ran into a");
  }

  private void assertChecked(String name, String source, String limit, int status, String said)
      throws Exception {
    Fixtures.requireOsSandbox();
    Files.createDirectory(folder.resolve("cases"));
    Files.writeString(folder.resolve("cases/1.in"), "1");
    Files.writeString(folder.resolve("cases/1.ans"), "ok");
    Files.writeString(folder.resolve(name), source);
    String script =
        "ulimit $1; home=$0; jar=$0/judge/target/tilejudge.jar; store=$PWD/store; set -eu -- check $2 --problem cases; . \"$0/judge/src/main/dist/lib/run.sh\"";
    Process judge =
        new ProcessBuilder(
                "/bin/sh", "-c", script, Path.of("..").toRealPath().toString(), limit, name)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();

    String output = new String(judge.getInputStream().readAllBytes(), UTF_8);

    assertThat(output).contains(said).doesNotContain("No OS sandbox");
    assertThat(judge.waitFor()).as(output).isEqualTo(status);
  }
}
