package tilejudge.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.Session;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchains;
import tilejudge.limits.Limits;
import tilejudge.limits.Slowdown;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.problem.TokenChecker;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;

/** Small problems and programs, and judges that all tests share so that compilers stay warm. */
public final class Fixtures {
  /** The two ways that a machine can run the judge. */
  public enum Isolation {
    BOTH,
    GUARD_ALONE;

    public GradingService judge() {
      if (this == GUARD_ALONE) {
        return JUDGES.computeIfAbsent(
            this,
            any ->
                new GradingService(
                    GradingService.Settings.defaults(), Toolchains.withoutOsSandbox()));
      }
      requireOsSandbox();
      return Fixtures.judge();
    }
  }

  public static final Limits LIMITS = Limits.DEFAULT.withCpu(Slowdown.of(Duration.ofSeconds(2)));

  private static final Map<Object, GradingService> JUDGES = new ConcurrentHashMap<>();

  private Fixtures() {}

  /** With whichever walls this machine has. */
  public static GradingService judge() {
    return shared(GradingService.Settings.defaults());
  }

  public static GradingService freshJudge() {
    return shared(
        new GradingService.Settings(GradingService.Settings.defaults().jobs(), true, false));
  }

  private static GradingService shared(GradingService.Settings settings) {
    return JUDGES.computeIfAbsent(settings, any -> GradingService.open(settings));
  }

  /** Skips the test on a machine without the OS sandbox, but CI must have one. */
  public static void requireOsSandbox() {
    GradingService judge = judge();
    if (System.getenv("CI") != null) {
      assertThat(judge.whyNoOsSandbox()).isEmpty();
    }
    assumeTrue(judge.whyNoOsSandbox().isEmpty(), "this machine has no OS sandbox");
  }

  /** One group of 10 points, whose cases are given as input, answer, input, answer. */
  public static Group group(String name, String... inputsAndAnswers) {
    List<TestCase> cases = new ArrayList<>();
    for (int i = 0; i < inputsAndAnswers.length; i += 2) {
      cases.add(
          new TestCase(name + "/" + i / 2, false, inputsAndAnswers[i], inputsAndAnswers[i + 1]));
    }
    return new Group(name, 10, cases);
  }

  public static Problem problem(Scoring scoring, int release, Group... groups) {
    return new Problem(
        "test",
        Path.of("test"),
        new ProblemSettings(
            "Test", LIMITS, release, scoring, Map.of(), null, TokenChecker.EXACT, null),
        List.of(groups));
  }

  /** A problem with one case, to which the answer is "ok". */
  public static Problem sayOk() {
    return problem(Scoring.GROUPS, 17, group("only", "1 2 3\n", "ok"));
  }

  public static Submission source(String text) {
    return Submission.of("student", List.of(new SourceFile("Main.java", text)));
  }

  /** A class Main whose {@code main}, all on line 3, has this body. */
  public static Submission main(String body) {
    return main(body, "");
  }

  /** The same, with more members of Main. */
  public static Submission main(String body, String members) {
    return source(
        """
        import java.io.*; import java.nio.file.*; import java.util.*; import java.util.function.*;
        public class Main {
        public static void main(String[] args) throws Throwable { %s }
        %s
        }
        """
            .formatted(body, members));
  }

  public static List<Grade> grade(
      GradingService judge, Problem problem, List<Submission> submissions) {
    return judge
        .gradeAll(new Assignment(problem, TokenChecker.EXACT), submissions, () -> {})
        .stream()
        .map(GradedSubmission::grade)
        .toList();
  }

  public static Grade grade(GradingService judge, Problem problem, Submission submission) {
    return grade(judge, problem, List.of(submission)).get(0);
  }

  /** Graded, and then searched for a fix, which must neither fail nor change the grade. */
  public static GradedSubmission fixed(Assignment assignment, Submission submission) {
    AssignmentGrader grader = judge().graderFor(assignment);
    GradedSubmission graded = grader.grade(submission).join();
    GradedSubmission fixed = grader.fix(graded).join();
    assertThat(fixed.note()).isNull();
    assertThat(fixed.grade()).isEqualTo(graded.grade());
    return fixed;
  }

  public static GradedSubmission fixed(Problem problem, Submission submission) {
    return fixed(judge().assign(problem), submission);
  }

  public static Session open(GradingService judge, Submission submission) {
    Build program = judge.build(sayOk(), submission);
    if (program instanceof Build.Ready ready) {
      return ready.program().open();
    }
    throw new AssertionError(program + "\n" + submission.sources());
  }
}
