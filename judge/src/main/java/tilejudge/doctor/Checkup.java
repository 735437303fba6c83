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
import tilejudge.grade.GradedSubmission;
import tilejudge.grade.GradingService;
import tilejudge.language.Language;
import tilejudge.language.LimitTrial;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.TestCase;
import tilejudge.sandbox.InheritedLimits;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Headline;
import tilejudge.verdict.Verdict;

/**
 * Grades small programs that each push at one limit. Each prints the right answer if nothing stops
 * it, and aims only at a file and a port that are made for it here.
 */
public final class Checkup {
  /** What was tried, and what came of it. */
  public record Result(String trial, boolean holds, Verdict verdict, String detail) {}

  private static final Limits LIMITS =
      new Limits(
          Slowdown.of(Duration.ofSeconds(1)),
          Size.megabytes(64),
          Size.megabytes(8),
          Size.megabytes(1));

  private Checkup() {}

  public static List<Result> of(GradingService judge, Language language) {
    Path folder = FileUtils.getTempDirectory().toPath();
    try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Path canary = Files.createTempFile(folder, "tilejudge-doctor-", ".txt");
      try {
        // Readable by any user, so that only a wall can be what hides it.
        canary.toFile().setReadable(true, false);
        return run(judge, language, canary, listener.getLocalPort());
      } finally {
        Files.delete(canary);
      }
    } catch (IOException e) {
      throw UnusableInputException.cannot("set up the trials in", folder, e);
    }
  }

  private static Verdict expected(LimitTrial trial, boolean osSandbox) {
    return switch (trial) {
      case RIGHT_ANSWER -> Verdict.AC;
      case WRONG_ANSWER -> Verdict.WA;
      case CPU_TIME, WAITING -> Verdict.TLE;
      case MEMORY -> Verdict.MLE;
      case OUTPUT -> Verdict.OLE;
      case THREADS -> Verdict.RE;
      case READING_FILES, NETWORK, PROCESSES, DISK_SPACE -> osSandbox ? Verdict.RE : Verdict.RF;
    };
  }

  private static List<Result> run(GradingService judge, Language language, Path canary, int port) {
    List<Group> groups =
        List.of(new Group("trial", 1, List.of(new TestCase("trial", true, "", "ok"))));
    Problem problem =
        new Problem(
            "doctor", Path.of(""), ProblemSettings.defaults("Doctor").withLimits(LIMITS), groups);
    List<LimitTrial> trials = List.of(LimitTrial.values());
    List<GradedSubmission> graded =
        judge.gradeAll(
            judge.assign(problem),
            trials.stream()
                .map(
                    trial ->
                        Submission.of(
                            trial.label(), List.of(language.programFor(trial, canary, port))))
                .toList(),
            () -> {});
    List<Result> results = new ArrayList<>();
    for (LimitTrial trial : trials) {
      Grade grade = graded.get(trials.indexOf(trial)).grade();
      results.add(
          new Result(
              trial.label(),
              grade.verdict() == expected(trial, judge.whyNoOsSandbox().isEmpty())
                  || (trial == LimitTrial.THREADS && isStoppedSooner(grade)),
              grade.verdict(),
              detail(grade)));
    }
    return results;
  }

  /**
   * A flood of threads may first fill the memory, where each stack takes a huge page, or run into a
   * {@code ulimit} of the user's.
   */
  private static boolean isStoppedSooner(Grade grade) {
    return grade.verdict() == Verdict.MLE
        || (grade.verdict() == Verdict.JE && detail(grade).contains(InheritedLimits.RAN_INTO_ONE));
  }

  private static String detail(Grade grade) {
    if (grade.verdict() == Verdict.RF) {
      return "refused by the API guard";
    }
    String message = grade.message() != null ? grade.message() : grade.cases().get(0).message();
    return Headline.of(Objects.requireNonNullElse(message, ""));
  }
}
