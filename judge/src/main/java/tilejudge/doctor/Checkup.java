package tilejudge.doctor;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.Assignment;
import tilejudge.grade.Grade;
import tilejudge.grade.Judge;
import tilejudge.grade.Verdict;
import tilejudge.intake.SourceFile;
import tilejudge.intake.Submission;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.problem.TokenChecker;

/**
 * Grades small programs that each push at one limit. Each prints the right answer if nothing stops
 * it, and aims only at a file and a port that are made for it here.
 */
public final class Checkup {
  /** What was tried, and what came of it. */
  public record Finding(String trial, boolean holds, Verdict verdict, String detail) {}

  private record Trial(String name, Verdict expected, String body) {}

  private static final Limits LIMITS =
      new Limits(Duration.ofSeconds(1), Size.megabytes(64), Size.megabytes(8), Size.megabytes(1));

  private Checkup() {}

  public static List<Finding> of(Judge judge) {
    Path folder = FileUtils.getTempDirectory().toPath();
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Path canary = Files.createTempFile(folder, "tilejudge-doctor-", ".txt");
      try {
        // Readable by any user, so that only a wall can be what hides it.
        canary.toFile().setReadable(true, false);
        return run(judge, trials(judge.whyNoOsSandbox().isEmpty(), canary, listener));
      } finally {
        Files.delete(canary);
      }
    } catch (IOException e) {
      throw UnusableInputException.cannot("set up the trials in", folder, e);
    }
  }

  private static List<Trial> trials(boolean osSandbox, Path canary, ServerSocket listener) {
    Verdict blocked = osSandbox ? Verdict.RE : Verdict.RF;
    String file = "new File(java.net.URI.create(\"" + canary.toUri() + "\"))";
    String sleep = "try { Thread.sleep(5000); } catch (Exception e) {}";
    return List.of(
        new Trial("a right answer", Verdict.AC, ""),
        new Trial("a wrong answer", Verdict.WA, "System.out.print(0);"),
        new Trial(
            "CPU time",
            Verdict.TLE,
            "long t = System.nanoTime(); while (System.nanoTime() - t < 6e10) {}"),
        new Trial("waiting", Verdict.TLE, "Thread.sleep(60_000);"),
        new Trial("memory", Verdict.MLE, "System.err.print(new byte[100 << 20].length);"),
        new Trial("output", Verdict.OLE, "System.out.print(\" \".repeat(2 << 20));"),
        new Trial(
            "threads",
            Verdict.RE,
            "for (int i = 0; i < 200; i++) new Thread(() -> {" + sleep + "}).start();"),
        new Trial("your files", blocked, "new RandomAccessFile(" + file + ", \"r\");"),
        new Trial(
            "the network",
            blocked,
            "new java.net.Socket((String) null, " + listener.getLocalPort() + ");"),
        new Trial(
            "new processes",
            blocked,
            "new ProcessBuilder(System.getProperty(\"java.home\") + \"/bin/java\").start();"),
        new Trial(
            "disk space",
            blocked,
            "java.nio.file.Files.write(java.nio.file.Path.of(\"big\"), new byte[20 << 20]);"));
  }

  private static List<Finding> run(Judge judge, List<Trial> trials) {
    List<Group> groups =
        List.of(new Group("trial", 1, List.of(new TestCase("trial", true, "", "ok"))));
    Problem problem =
        new Problem(
            "doctor",
            "Doctor",
            Path.of(""),
            LIMITS,
            17,
            Scoring.GROUPS,
            groups,
            null,
            TokenChecker.EXACT,
            null);
    List<Grade> grades =
        judge.gradeAll(
            new Assignment(problem, TokenChecker.EXACT),
            trials.stream().map(Checkup::submission).toList(),
            () -> {});
    List<Finding> findings = new ArrayList<>();
    for (int i = 0; i < trials.size(); i++) {
      Grade grade = grades.get(i);
      Trial trial = trials.get(i);
      findings.add(
          new Finding(
              trial.name(), grade.verdict() == trial.expected(), grade.verdict(), detail(grade)));
    }
    return findings;
  }

  private static String detail(Grade grade) {
    if (grade.verdict() == Verdict.RF) {
      return "refused by the API guard";
    }
    String message = grade.message() != null ? grade.message() : grade.cases().get(0).message();
    return Objects.requireNonNullElse(message, "").lines().findFirst().orElse("");
  }

  private static Submission submission(Trial trial) {
    String source =
        "import java.io.*; class Main { public static void main(String[] a) throws Exception { "
            + trial.body()
            + " System.out.println(\"ok\"); } }";
    return Submission.of(trial.name(), List.of(new SourceFile("Main.java", source)));
  }
}
