package tilejudge.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tilejudge.author.hunt.FoundCases;
import tilejudge.author.hunt.HuntResult;
import tilejudge.author.hunt.Hunter;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.AssignmentGrader;
import tilejudge.grade.GradingService;
import tilejudge.grade.JudgeFailure;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.limits.Seconds;
import tilejudge.problem.Problem;
import tilejudge.report.HuntText;
import tilejudge.submission.Submission;
import tilejudge.terminal.Printable;
import tilejudge.verdict.Verdict;

/** {@code tilejudge hunt}. */
@Command(
    name = "hunt",
    description = "Look for an input that each program gets wrong, beyond the problem's cases.",
    footer = "%nExits with 1 if it finds one, and with 0 if it finds none.")
final class HuntCommand implements Callable<Integer> {
  private static final double DEFAULT_SECONDS = 10;
  private static final int MOST_SECONDS = 86_400;

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A program (a source file or its folder), or a class as grade reads it.")
  private List<Path> paths;

  @Option(
      names = "--seconds",
      paramLabel = "N",
      description = "How long to hunt in each program, likeliest inputs first. Default: 10.")
  private @Nullable Double seconds;

  @Option(
      names = "--all",
      description =
          "Try every board, which proves a program right. Needs a fixed goal and at most 9 cells.")
  private boolean all;

  @Option(
      names = "--add-cases",
      description = "Add the inputs found to the problem's folder, as secret cases that score.")
  private boolean addCases;

  @Mixin private ProblemOption problemOption;
  @Mixin private SubmissionOptions submissionOptions;
  @Mixin private JudgeOptions judgeOptions;
  @Mixin private FixOption fixOption;
  @Spec private CommandSpec spec;

  private int failing;
  private int notRun;
  private int added;
  private boolean judgeFailed;

  @Override
  public Integer call() {
    Optional<Duration> budget = budget();
    Problem problem = problemOption.load();
    PrintWriter out = spec.commandLine().getOut();
    try (GradingService judge = judgeOptions.open(spec.commandLine().getErr())) {
      Assignment assignment = judge.assign(problem);
      Hunter hunter = new Hunter(assignment, judge.threads(), judge.jobs(), budget);
      Optional<FoundCases> cases =
          addCases ? Optional.of(new FoundCases(assignment)) : Optional.empty();
      AssignmentGrader grader = judge.graderFor(assignment);
      List<Submission> submissions = new HuntInputs(problem, judge, submissionOptions).read(paths);
      for (Submission submission : submissions) {
        Build program = judge.build(problem, submission);
        out.print(huntIn(submission, program, hunter, grader, cases, submissions.size() == 1));
        out.flush();
      }
      out.print(
          HuntText.summary(
              submissions.size(), failing, notRun, added, hunter.noun(), problem.folder()));
      out.flush();
      if (judgeFailed) {
        return Failures.JUDGE_FAILED;
      }
      return failing > 0 ? 1 : notRun == submissions.size() ? Failures.UNUSABLE_INPUT : 0;
    }
  }

  private Optional<Duration> budget() {
    if (all && seconds != null) {
      throw new UnusableInputException("give --seconds or --all, not both");
    }
    double each = seconds == null ? DEFAULT_SECONDS : seconds;
    if (!(each > 0 && each <= MOST_SECONDS)) {
      throw new UnusableInputException("--seconds must be above 0 and at most " + MOST_SECONDS);
    }
    return all ? Optional.empty() : Optional.of(Seconds.of(each));
  }

  private String huntIn(
      Submission submission,
      Build program,
      Hunter hunter,
      AssignmentGrader grader,
      Optional<FoundCases> cases,
      boolean alone) {
    String name = submission.name();
    if (program instanceof Build.Refused rejected) {
      return skipped(name, rejected, alone);
    }
    HuntResult outcome;
    try {
      outcome =
          hunter.hunt(
              ((Build.Ready) program).program(),
              submission.sources(),
              Printable.line(name),
              spec.commandLine().getErr());

    } catch (RuntimeException failure) {
      return skipped(name, JudgeFailure.of(failure), alone);
    }
    if (fixOption.isOn()) {
      outcome = outcome.fixed(submission, ((Build.Ready) program).info(), grader);
    }
    HuntResult.Find find = outcome.find();
    String text = HuntText.of(name, outcome, hunter.noun(), alone);
    if (find == null) {
      return text;
    }
    if (find.note() != null) {
      Notes.to(spec.commandLine().getErr()).accept(name + " fails, but " + find.note());
    }
    failing++;
    Optional<FoundCases.Filed> filed = cases.map(problem -> problem.file(find.testCase()));
    added += filed.filter(FoundCases.Filed::isNew).isPresent() ? 1 : 0;
    return text + filed.map(HuntText::filed).orElse("");
  }

  private String skipped(String name, Build.Refused rejected, boolean alone) {
    notRun++;
    judgeFailed |= Verdict.of(rejected) == Verdict.JE;
    return HuntText.notRun(name, rejected, alone);
  }
}
