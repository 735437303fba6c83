package tilejudge.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.Graded;
import tilejudge.grade.Judge;
import tilejudge.grade.Verdict;
import tilejudge.intake.Intake;
import tilejudge.intake.SourceFile;
import tilejudge.intake.Submission;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.puzzle.Diagnosis;
import tilejudge.report.ReportFolder;

@Command(name = "grade", description = "Grade a class, and write its reports.")
final class GradeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      description =
          "A course site's zip, or a folder with a folder, .java file or zip for each student."
              + " Default: the problem's examples.")
  private List<Path> inputs = new ArrayList<>();

  @Option(names = "--no-cache", description = "Neither use nor keep earlier results.")
  private boolean noCache;

  @Mixin private ProblemOption problemOption;
  @Mixin private LimitOptions limitOptions;
  @Mixin private JudgeOptions judgeOptions;
  @Mixin private ReportOptions reportOptions;
  @ParentCommand private Main main;
  @Spec private CommandSpec spec;

  @Override
  public Integer call() {
    Judge.Settings settings = judgeOptions.settings().withCache(!noCache);
    Problem problem = limitOptions.applyTo(problemOption.load());
    List<Submission> submissions =
        inputs.isEmpty()
            ? Intake.readExamples(Problems.examplesOf(problem))
            : Intake.readClass(inputs);
    ReportFolder reports = reportOptions.prepare(problem, inputs);
    try (Judge judge = new Judge(settings, main.walls())) {
      List<Graded<Diagnosis>> graded =
          DiagnosedGrading.run(judge, problem, submissions, spec.commandLine().getErr());
      refuseOneProgram(judge, problem, graded);
      reports.publish(problem, judge.isolation(), graded, spec.commandLine().getOut());
    }
    return 0;
  }

  /** The files of one program all fail to compile apart, so only then is it worth asking. */
  private void refuseOneProgram(Judge judge, Problem problem, List<Graded<Diagnosis>> graded) {
    long failed = graded.stream().filter(each -> each.grade().verdict() == Verdict.CE).count();
    if (graded.size() < 2 || failed < graded.size() || Intake.looseFiles(inputs).isEmpty()) {
      return;
    }
    List<SourceFile> sources =
        graded.stream().flatMap(each -> each.submission().sources().stream()).toList();
    if (judge.isOneProgram(problem, sources)) {
      throw new UnusableInputException(
          "the Java files in "
              + inputs.get(0)
              + " are one program, not a class of students. Use `tilejudge check` on their folder.");
    }
  }
}
