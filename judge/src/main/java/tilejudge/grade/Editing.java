package tilejudge.grade;

import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import tilejudge.explain.fix.SourceJudge;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Workbench;
import tilejudge.problem.Group;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/** Gives the searches over edits what they need: a workbench, and the ordinary judge. */
final class Editing implements SourceJudge {
  private final Assignment assignment;
  private final Function<Submission, Build> builder;
  private final Function<ProgramInfo, Optional<Workbench>> workbenches;
  private final IdleThreads idle;

  Editing(
      Assignment assignment,
      Function<Submission, Build> builder,
      Function<ProgramInfo, Optional<Workbench>> workbenches,
      IdleThreads idle) {
    this.assignment = assignment;
    this.builder = builder;
    this.workbenches = workbenches;
    this.idle = idle;
  }

  @Override
  public Build build(List<SourceFile> sources) {
    return builder.apply(Submission.of("edited", sources));
  }

  @Override
  public List<CaseResult> runCases(Build.Ready program, JudgedSession session) {
    return new CaseRunner(assignment, program, idle, new Progress(() -> false, result -> {}))
        .run(session);
  }

  @Override
  public List<CaseResult> runWhileQuickAndRight(
      Build.Ready program, JudgedSession session, List<TestCase> inputs) {
    Set<CaseResult> last = Collections.synchronizedSet(Sets.newIdentityHashSet());
    Function<JudgedSession, CaseQueue.Worker> workerOn =
        own ->
            (index, input) -> {
              JudgedRun run = own.run(input);
              if (!run.passed() || run.run().fresh()) {
                last.add(run.result());
              }
              return run.result();
            };
    CaseQueue.WorkerLender lender =
        CaseQueue.WorkerLender.of(assignment, program.program(), workerOn);
    return new CaseQueue(List.of(new Group("new", 0, inputs)), last::contains, idle, lender)
        .runWith(workerOn.apply(session)).stream()
            .takeWhile(result -> result.verdict() != Verdict.SKIP)
            .toList();
  }

  /**
   * Gives {@code use} the sources that are part of the program. Empty if its language has no edits.
   */
  <T> Optional<T> with(
      List<SourceFile> sources,
      ProgramInfo program,
      BiFunction<List<SourceFile>, Workbench, T> use) {
    List<SourceFile> used =
        sources.stream().filter(each -> !program.leftOut().contains(each.path())).toList();
    return workbenches
        .apply(program)
        .map(
            opened -> {
              try (Workbench bench = opened) {
                return use.apply(used, bench);
              }
            });
  }
}
