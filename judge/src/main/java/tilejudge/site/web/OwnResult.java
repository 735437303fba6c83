package tilejudge.site.web;

import com.google.common.collect.Streams;
import java.util.function.BiFunction;
import tilejudge.problem.TestCase;
import tilejudge.report.CaseList;
import tilejudge.report.Results;
import tilejudge.report.StudentResult;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Verdict;

/**
 * An attempt's result on its student's page. A program chooses how it fails on each case, so the
 * number that failed in each way could spell out secret inputs over many attempts. The page tells
 * only how many of a group's secret cases passed, which takes their right answers to steer.
 *
 * @param results what the student may see, with this attempt as its one submission
 */
public record OwnResult(Results results) {
  public StudentResult student() {
    return results.submissions().get(0);
  }

  /** With every secret case that did not pass drawn alike. Their rows are not to be shown. */
  public CaseList caseList() {
    return new CaseList(
        results,
        withEach(
            (testCase, result) ->
                testCase.sample() || result.verdict() == Verdict.AC
                    ? result
                    : new CaseResult(testCase.name(), Verdict.WA, null, null, null, null, null)));
  }

  /** For the reports' template, which then leaves the cases out. */
  public StudentResult withoutCases() {
    return withEach((testCase, result) -> CaseResult.skipped(testCase));
  }

  private StudentResult withEach(BiFunction<TestCase, CaseResult, CaseResult> change) {
    StudentResult own = student();
    return own.with(Streams.zip(results.cases().stream(), own.cases().stream(), change).toList());
  }
}
