package tilejudge.grade;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.Checker;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;

/** A problem with the checker for its outputs. */
public record Assignment(Problem problem, Checker checker) {
  private static final int KEPT_CHARACTERS = 2000;

  /** The verdict that a run earns on a case. */
  public CaseResult judge(TestCase testCase, Run run) {
    Optional<String> objection =
        run.ending() == Run.Ending.FINISHED
            ? checker.objection(testCase.input(), testCase.answer(), run.output())
            : Optional.of(run.detail());
    Verdict verdict =
        switch (run.ending()) {
          case FINISHED -> objection.isEmpty() ? Verdict.AC : Verdict.WA;
          case CRASHED -> Verdict.RE;
          case OUT_OF_TIME -> Verdict.TLE;
          case OUT_OF_MEMORY -> Verdict.MLE;
          case TOO_MUCH_OUTPUT -> Verdict.OLE;
        };
    Long memory = run.peakMemory() == null ? null : run.peakMemory().toKilobytes();
    boolean failed = objection.isPresent();
    return new CaseResult(
        testCase.name(),
        verdict,
        run.cpu().toMillis(),
        memory,
        kept(objection.orElse(null)),
        failed ? kept(run.output()) : null,
        failed && !run.stderr().isEmpty() ? kept(run.stderr()) : null);
  }

  private static @Nullable String kept(@Nullable String text) {
    if (text == null || text.length() <= KEPT_CHARACTERS) {
      return text;
    }
    int end = text.offsetByCodePoints(KEPT_CHARACTERS + 1, -1);
    return text.substring(0, end) + "\n[cut: " + (text.length() - end) + " more characters]";
  }
}
