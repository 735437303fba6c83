package tilejudge.puzzle.hunt;

import org.jspecify.annotations.Nullable;
import tilejudge.grade.CaseResult;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Diagnosis;

/**
 * How a hunt in one program ended.
 *
 * @param passed how many boards the program got right
 * @param complete whether those were all that there are
 * @param unsteady how many boards failed in a reused JVM and then passed in a fresh one
 */
public record Outcome(long passed, boolean complete, long unsteady, @Nullable Find find) {
  /** A board that the program fails on in a fresh JVM. */
  public record Find(TestCase testCase, CaseResult result, @Nullable Diagnosis diagnosis) {}
}
