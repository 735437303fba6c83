package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.grade.Fixtures.judge;
import static tilejudge.grade.Fixtures.main;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tilejudge.grade.Fixtures;
import tilejudge.language.Run;
import tilejudge.language.Session;

/** A thread runs warm only where nothing runs beside it, and then ends as in a fresh JVM. */
@Tag("slow")
class AwaitedThreadsTest {
  private static final String MEMBERS =
      """
      static int runs;
      static void work() { System.out.println(new Scanner(System.in).nextInt() + runs++); }
      static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
      static Thread deep(Runnable work) { return new Thread(null, work, "deep", 1 << 26); }
      static class Own extends Thread { public void run() { work(); } }
      static class Stuck { static int x; static { Thread t = deep(() -> x++); t.start(); try { t.join(); } catch (InterruptedException e) { } } }
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | deep(Main::work).start();
          true  | try { new Own().start(); } catch (RuntimeException e) { }
          true  | Thread t = deep(Main::work); t.start(); t.join(); System.out.println(runs);
          true  | Thread t = deep(() -> { work(); System.exit(3); }); t.start(); t.join(); while (true) runs++;
          true  | deep(() -> System.out.println(down(9_000))).start();
          false | deep(() -> System.out.println(down(600_000))).start();
          false | new Thread(null, () -> System.out.println(down(200_000)), "", 1 << 20).start();
          false | deep(() -> { work(); throw new IllegalStateException(); }).start();
          false | Thread t = deep(Main::work); t.start(); down(1); t.join();
          false | Thread t = deep(Main::work), u = deep(() -> { }); t.start(); u.join();
          false | for (int i = 0; i < 2; i++) { Thread t = deep(() -> runs++); t.start(); t.join(); }
          false | Runnable go = deep(Main::work)::start; go.run();
          false | if (args != null) main(null); else deep(Main::work).start();
          false | interface Go { void start(); } class T extends Own implements Go { } ((Go) new T()).start();
          false | System.out.println(Stuck.x);
          """)
  void warmOrNot(boolean warm, String body) {
    try (Session session = Fixtures.open(judge(), main(body, MEMBERS))) {
      Run truth = session.runFresh("7\n");
      for (Run run : List.of(session.run("7\n"), session.run("7\n"))) {
        assertThat(List.of(run.ending(), run.output(), run.detail()))
            .isEqualTo(List.of(truth.ending(), truth.output(), truth.detail()));
        assertThat(run.fresh()).isEqualTo(!warm);
      }
    }
  }
}
