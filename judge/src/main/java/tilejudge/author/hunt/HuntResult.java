package tilejudge.author.hunt;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.fix.Fix;
import tilejudge.explain.fix.Fixer;
import tilejudge.explain.fix.SearchResult;
import tilejudge.grade.AssignmentGrader;
import tilejudge.grade.JudgeFailure;
import tilejudge.kind.Diagnosis;
import tilejudge.language.ProgramInfo;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;

/**
 * How a hunt in one program ended.
 *
 * @param passed how many inputs the program got right
 * @param complete whether those were all that there are
 * @param unsteady how many inputs failed in a reused process and then passed in a fresh one
 */
public record HuntResult(long passed, boolean complete, long unsteady, @Nullable Find find) {
  /**
   * An input that the program fails on in a fresh process. A note says why no bug or no fix was
   * looked for.
   */
  public record Find(
      TestCase testCase,
      CaseResult result,
      @Nullable Diagnosis diagnosis,
      @Nullable String note,
      @Nullable Fix fix) {
    public Find(
        TestCase testCase,
        CaseResult result,
        @Nullable Diagnosis diagnosis,
        @Nullable String note) {
      this(testCase, result, diagnosis, note, null);
    }
  }

  /** With the fix for what was found, if there is one. */
  public HuntResult fixed(Submission submission, ProgramInfo program, AssignmentGrader grader) {
    if (find == null) {
      return this;
    }
    Find fixed;
    try {
      SearchResult found =
          grader.fix(
              new Fixer.Failing(
                  submission.sources(),
                  find.result.verdict(),
                  List.of(find.testCase),
                  find.diagnosis),
              program);
      fixed = new Find(find.testCase, find.result, found.diagnosis(), find.note, found.fix());
    } catch (RuntimeException failure) {
      String note = "the search for a fix failed: " + JudgeFailure.causeOf(failure);
      fixed = new Find(find.testCase, find.result, find.diagnosis, note);
    }
    return new HuntResult(passed, complete, unsteady, fixed);
  }
}
