package tilejudge.grade;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import tilejudge.explain.fix.SourceJudge;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Workbench;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedSession;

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
