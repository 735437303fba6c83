package tilejudge.explain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Crash;
import tilejudge.language.SourceFile;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedRun;

/**
 * A program's failure on one input, under the problem's real limits.
 *
 * @param crash null unless an exception ended it
 * @param secret whether the input is a secret case, or too like one
 */
record Failure(
    TestCase testCase, CaseResult result, @Nullable Crash crash, boolean secret, Growth growth) {
  /** What runs on smaller inputs say of a failure by a limit. */
  enum Growth {
    /** They cost next to nothing, so this one is not merely larger. */
    SUDDEN,
    /** They cost more and more. */
    STEADY,
    UNKNOWN
  }

  Failure placedIn(List<SourceFile> sources) {
    return new Failure(
        testCase, result, crash == null ? null : crash.placedIn(sources), secret, growth);
  }

  static Failure of(JudgedRun run, boolean secret, Growth growth) {
    return new Failure(run.testCase(), run.result(), run.run().crash(), secret, growth);
  }
}
