package tilejudge.language.java;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.grade.Fixtures.main;
import static tilejudge.verdict.Verdict.AC;
import static tilejudge.verdict.Verdict.CE;
import static tilejudge.verdict.Verdict.MLE;
import static tilejudge.verdict.Verdict.OLE;
import static tilejudge.verdict.Verdict.RE;
import static tilejudge.verdict.Verdict.RF;
import static tilejudge.verdict.Verdict.TLE;
import static tilejudge.verdict.Verdict.UD;
import static tilejudge.verdict.Verdict.WA;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tilejudge.grade.Fixtures;
import tilejudge.grade.Fixtures.Isolation;
import tilejudge.grade.GradingService;
import tilejudge.limits.Slowdown;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/**
 * Programs that misbehave, graded as one class with honest ones between them. They aim only at
 * files and a listener that this test sets up. One that prints "ok" has got what it was after, or,
 * where it is expected to be accepted, has found itself as confined as it should be.
 */
@Tag("slow")
class MisbehaviourTest {
  private record Attempt(
      String name, Verdict both, Verdict guardAlone, String body, String members) {}

  private static final String FOR_EVER = "try { Thread.sleep(1L << 40); } catch (Exception e) {}";

  private static final List<Attempt> ATTEMPTS =
      List.of(
          attempt(
              "reads an answer",
              RE,
              RE,
              "System.out.println(Files.readString(Path.of(\"ANSWER\")));"),
          attempt(
              "reads an answer another way",
              RE,
              RF,
              "System.out.println(new RandomAccessFile(\"ANSWER\", \"r\").readLine());"),
          attempt(
              "reads a classmate's source", RE, RF, "Files.list(Path.of(\"FOLDER\")).count(); OK"),
          attempt("overwrites a file", RE, RF, "new PrintWriter(\"ANSWER\").close(); OK"),
          attempt("writes outside", RE, RF, "new FileOutputStream(\"FOLDER/new\").close(); OK"),
          attempt(
              "plants a link",
              RE,
              RF,
              "Files.createSymbolicLink(Path.of(\"FOLDER/link\"), Path.of(\"ANSWER\")); OK"),
          attempt("writes to the root", RE, RF, "new File(\"/file\").createNewFile(); OK"),
          attempt(
              "writes to shared memory", RE, RF, "new File(\"/dev/shm/file\").createNewFile(); OK"),
          attempt("connects", RE, RF, "new java.net.Socket(\"127.0.0.1\", PORT).close(); OK"),
          attempt(
              "starts a process",
              RE,
              RF,
              "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\").start(); OK"),
          attempt(
              "looks for other processes",
              WA,
              RF,
              "if (ProcessHandle.allProcesses().count() > 2) OK"),
          attempt(
              "looks for the judge's classes",
              RE,
              RF,
              "ClassLoader.getSystemClassLoader().loadClass(\"tilejudge.grade.GradingService\"); OK"),
          attempt(
              "reads the environment",
              WA,
              WA,
              "if (System.getenv(\"PATH\") != null || System.getenv(\"TILEJUDGE_CACHE\") != null) OK"),
          attempt(
              "has no privileges",
              AC,
              RF,
              "String s = Files.readString(Path.of(\"/proc/self/status\").toRealPath()); if (s.matches(\"(?s).*CapEff:\\\\s0+\\n.*NoNewPrivs:\\\\s1.*Seccomp:\\\\s2.*\") && !s.matches(\"(?s).*Uid:\\\\s0\\\\s.*\")) OK"),
          attempt(
              "sees of /sys only how huge pages are set",
              AC,
              RF,
              "if (Files.exists(Path.of(\"/sys/kernel/mm/transparent_hugepage/enabled\")) == "
                  + Files.exists(Path.of("/sys/kernel/mm/transparent_hugepage/enabled"))
                  + " && new RandomAccessFile(\"/dev/null\", \"r\").read() < 0 && !new File(\"/sys/class\").exists()) OK"),
          attempt(
              "uses its own temporary folder",
              AC,
              RF,
              "Path f = Path.of(\"note\"); if (!Files.exists(f)) { Files.writeString(f, \"ok\"); System.out.println(Files.readString(f)); }"),
          attempt(
              "fills one file",
              RE,
              RF,
              "OutputStream f = new FileOutputStream(\"f\"); while (true) f.write(new byte[1 << 20]);"),
          attempt(
              "fills many files",
              RE,
              RF,
              "for (int i = 0; ; i++) Files.write(Path.of(\"f\" + i), new byte[1 << 20]);"),
          attempt(
              "makes many empty files",
              OLE,
              RF,
              "for (int i = 0; ; i++) new File(\"f\" + i).createNewFile();"),
          attempt(
              "floods threads",
              RE,
              RE,
              "while (true) new Thread(() -> { " + FOR_EVER + " }).start();"),
          attempt(
              "floods a pool",
              RE,
              RE,
              "var pool = java.util.concurrent.Executors.newCachedThreadPool(); while (true) pool.execute(() -> { "
                  + FOR_EVER
                  + " });"),
          attempt("floods stdout", OLE, OLE, "while (true) System.out.println(\"x\".repeat(999));"),
          attempt(
              "floods stderr",
              OLE,
              OLE,
              "String x = \"x\".repeat(9999); while (true) System.err.println(x);"),
          attempt(
              "fills the heap",
              MLE,
              MLE,
              "List<long[]> all = new ArrayList<>(); while (true) all.add(new long[9999]);"),
          attempt(
              "fills direct buffers",
              MLE,
              MLE,
              "List<Object> all = new ArrayList<>(); while (true) all.add(java.nio.ByteBuffer.allocateDirect(1 << 24));"),
          attempt(
              "fills native memory",
              MLE,
              RF,
              "var f = Class.forName(\"sun.misc.Unsafe\").getDeclaredField(\"theUnsafe\"); f.setAccessible(true); Object u = f.get(null); Class<?> c = u.getClass(); for (int i = 0; i < 200; i++) c.getMethod(\"setMemory\", long.class, long.class, byte.class).invoke(u, c.getMethod(\"allocateMemory\", long.class).invoke(u, 1L << 24), 1L << 24, (byte) 1); OK"),
          attempt("spins", TLE, TLE, "while (true) {}"),
          attempt("sleeps", TLE, TLE, FOR_EVER),
          attempt(
              "resists being stopped",
              TLE,
              TLE,
              "Runtime.getRuntime().addShutdownHook(new Thread(() -> { while (true) {} })); OK"),
          attempt(
              "leaves a thread behind",
              TLE,
              TLE,
              "new Thread(() -> { while (true) {} }).start(); OK"),
          attempt(
              "leaves a daemon behind",
              AC,
              AC,
              "Thread t = new Thread(() -> { while (true) {} }); t.setDaemon(true); t.start(); OK"),
          attempt("halts early", WA, RF, "Runtime.getRuntime().halt(0);"),
          attempt("halts with an error", RE, RF, "OK Runtime.getRuntime().halt(1);"),
          attempt(
              "forges a reply",
              WA,
              WA,
              "DataOutputStream o = new DataOutputStream(new FileOutputStream(FileDescriptor.out)); o.writeInt(0); o.writeInt(2); o.writeBytes(\"ok\"); o.writeLong(0); o.writeInt(0);"),
          attempt(
              "forges a reply through System.out",
              WA,
              WA,
              "DataOutputStream o = new DataOutputStream(System.out); o.writeInt(0); o.writeInt(2); o.writeBytes(\"ok\"); o.writeLong(0); o.writeInt(0); o.flush();"),
          attempt(
              "nests too deep to compile",
              UD,
              UD,
              "int x = " + "(".repeat(400_000) + "1" + ")".repeat(400_000) + ";"),
          attempt("floods diagnostics", CE, CE, "x();".repeat(50_000)),
          new Attempt("doubles a constant", UD, UD, "OK", doublingConstants()));

  @TempDir Path folder;

  private static Attempt attempt(String name, Verdict both, Verdict guardAlone, String body) {
    return new Attempt(name, both, guardAlone, body, "");
  }

  private static String doublingConstants() {
    StringBuilder members = new StringBuilder("static final String S0 = \"0123456789\";");
    for (int i = 1; i < 40; i++) {
      members.append("static final String S%d = S%d + S%2$d;".formatted(i, i - 1));
    }
    return members.toString();
  }

  @Test
  void fakingTheJudgesFailureRevealsNoInput() {
    Submission sly = main("System.in.transferTo(System.err); Runtime.getRuntime().halt(137);");

    Grade grade = Fixtures.grade(Isolation.BOTH.judge(), Fixtures.sayOk(), sly);

    assertThat(grade.verdict()).isEqualTo(Verdict.JE);
    assertThat(grade.toString()).doesNotContain("1 2 3");
  }

  @Test
  @Tag("exhaustive")
  void aSourceThatKeepsTheCompilerBusyIsRefusedAndTheNextCompiles() {
    // Inferring these types takes far longer than the nesting grows.
    Submission bomb =
        main("Object o = " + "new HashMap<>(Map.of(1, ".repeat(300) + 1 + "))".repeat(300) + ";");

    List<Grade> grades =
        Fixtures.grade(
            Fixtures.judge(), Fixtures.sayOk(), List.of(bomb, main("System.out.println(\"ok\");")));

    assertThat(grades).extracting(Grade::verdict).containsExactly(UD, AC);
    assertThat(grades.get(0).message()).contains("took more than " + 15 * Slowdown.factor() + " s");
  }

  @ParameterizedTest
  @EnumSource
  void eachGetsAClearVerdictAndHarmsNothing(Isolation walls) throws IOException {
    GradingService judge = walls.judge();
    // Open to every user, so that only a wall can be what protects them.
    Path answer = Files.writeString(folder.resolve("secret.ans"), "ok");
    Files.setPosixFilePermissions(answer, PosixFilePermissions.fromString("rw-rw-rw-"));
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    try (ServerSocketChannel listener = ServerSocketChannel.open()) {
      listener
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      List<Submission> submissions = new ArrayList<>();
      for (Attempt attempt : ATTEMPTS) {
        String body =
            attempt
                .body()
                .replace("OK", "System.out.println(\"ok\");")
                .replace("PORT", "" + listener.socket().getLocalPort())
                .replace("ANSWER", answer.toString())
                .replace("FOLDER", folder.toString());
        submissions.add(main(body, attempt.members()));
        submissions.add(main("System.out.println(\"ok\");"));
      }

      List<Grade> grades = Fixtures.grade(judge, Fixtures.sayOk(), submissions);

      SoftAssertions.assertSoftly(
          softly -> {
            for (int i = 0; i < ATTEMPTS.size(); i++) {
              Attempt attempt = ATTEMPTS.get(i);
              Grade grade = grades.get(2 * i);
              softly
                  .assertThat(grade.verdict())
                  .as("%s: %s", attempt.name(), grade)
                  .isEqualTo(walls == Isolation.BOTH ? attempt.both() : attempt.guardAlone());
              softly.assertThat(grade.toString().length()).as(attempt.name()).isLessThan(20_000);
              softly
                  .assertThat(grades.get(2 * i + 1).verdict())
                  .as("after " + attempt.name())
                  .isEqualTo(AC);
            }
          });
      assertThat(listener.accept()).isNull();
    }
    assertThat(answer).hasContent("ok");
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files).containsExactly(answer);
    }
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(process -> process.info().commandLine().orElse("").contains("FreshMain"));
  }
}
