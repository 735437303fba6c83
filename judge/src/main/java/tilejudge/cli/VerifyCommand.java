package tilejudge.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tilejudge.author.verify.CaseChecks;
import tilejudge.author.verify.CheckResult;
import tilejudge.author.verify.ExampleChecks;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.GradingService;
import tilejudge.kind.Assignment;
import tilejudge.kind.CaseFaults;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.kattis.KattisPackage;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Words;

@Command(
    name = "verify",
    description =
        "Check a problem's inputs, answers, fault coverage, example verdicts and time limit. Exits with 1 if anything fails.")
final class VerifyCommand implements Callable<Integer> {
  private static final int MOST_DETAILS = 20;

  @Parameters(
      paramLabel = "P",
      description =
          "A shipped problem's name, or a problem's folder or zip. Default: all shipped problems.")
  private List<String> names = new ArrayList<>();

  @Mixin private JudgeOptions judgeOptions;
  @Spec private CommandSpec spec;

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    List<Problem> problems =
        (names.isEmpty()
                ? Problems.shippedNames().stream().map(Problems::shipped)
                : names.stream().map(Problems::locate))
            .map(folder -> load(folder, Notes.to(spec.commandLine().getErr())))
            .toList();
    long failures = 0;
    try (GradingService judge = judgeOptions.open(spec.commandLine().getErr())) {
      for (Problem problem : problems) {
        out.println(Printable.line(problem.name()));
        failures += verify(problem, judge);
        out.println();
      }
    }
    out.println(
        failures == 0
            ? "Every check that applies holds."
            : Words.count(failures, "check") + " failed.");
    return failures == 0 ? 0 : 1;
  }

  /** Nothing here needs a score. */
  private static Problem load(Path folder, Consumer<String> notes) {
    return KattisPackage.isAt(folder)
        ? KattisPackage.readForVerdicts(folder, notes)
        : Problems.load(folder, notes);
  }

  private long verify(Problem problem, GradingService judge) {
    PrintWriter err = spec.commandLine().getErr();
    Assignment assignment = judge.assignOnTrust(problem);
    List<CheckResult> findings = CaseChecks.of(assignment);
    long failures = print(findings);
    try {
      CaseFaults.refuseAny(assignment);
    } catch (UnusableInputException reportedAbove) {
      return failures + print(ExampleChecks.notChecked("the cases must be put right first"));
    }
    return failures
        + print(ExampleChecks.of(assignment, judge, () -> judgeOptions.openGuardOnly(), err));
  }

  /** Gives the number that fail. */
  private long print(List<CheckResult> findings) {
    PrintWriter out = spec.commandLine().getOut();
    for (CheckResult finding : findings) {
      String status =
          switch (finding.status()) {
            case HOLDS -> "ok";
            case FAILS -> "FAIL";
            case NOT_CHECKED -> "n/a";
          };
      out.printf(
          "  %-4s  %-8s  %s%n", status, finding.subject(), Printable.line(finding.summary()));
      List<String> details = finding.details();
      details.stream()
          .limit(MOST_DETAILS)
          .forEach(detail -> out.println("        - " + Printable.line(detail)));
      if (details.size() > MOST_DETAILS) {
        out.println("        and " + (details.size() - MOST_DETAILS) + " more");
      }
    }
    return findings.stream().filter(CheckResult::fails).count();
  }
}
