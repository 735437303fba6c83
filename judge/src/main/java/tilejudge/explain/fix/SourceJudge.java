package tilejudge.explain.fix;

import java.util.List;
import tilejudge.language.Build;
import tilejudge.language.SourceFile;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedSession;

/** The ordinary judge, for the sources of one program as they are or after edits. */
public interface SourceJudge {
  Build build(List<SourceFile> sources);

  /** One result for each case, as grading gives them. The session is one of the program's. */
  List<CaseResult> runCases(Build.Ready program, JudgedSession session);

  /** The results of these inputs in turn, up to the first that fails or needs a fresh process. */
  List<CaseResult> runWhileQuickAndRight(
      Build.Ready program, JudgedSession session, List<TestCase> inputs);
}
