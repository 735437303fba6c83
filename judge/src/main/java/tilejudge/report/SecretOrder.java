package tilejudge.report;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Verdict;

/**
 * A program chooses its own time and verdict on each case, and over many attempts could spell out
 * each secret input in them. So a student who can resubmit is told only how many of a group's
 * secret cases had each verdict.
 */
final class SecretOrder {
  private SecretOrder() {}

  /** From what {@link Results#forStudent} gave: secret cases' verdicts are sorted, and bare. */
  static Results hidden(Results own) {
    StudentResult student = own.submissions().get(0);
    List<List<CaseResult>> byGroup = own.byGroup(student);
    List<CaseResult> shown = new ArrayList<>();
    for (int g = 0; g < byGroup.size(); g++) {
      List<TestCase> cases = own.groups().get(g).cases();
      List<CaseResult> results = byGroup.get(g);
      Iterator<Verdict> sorted =
          IntStream.range(0, cases.size())
              .filter(i -> !cases.get(i).sample())
              .mapToObj(i -> results.get(i).verdict())
              .sorted()
              .iterator();
      for (int i = 0; i < cases.size(); i++) {
        shown.add(
            cases.get(i).sample()
                ? results.get(i)
                : new CaseResult(cases.get(i).name(), sorted.next(), null, null, null, null, null));
      }
    }
    return own.with(own.groups(), List.of(student.with(shown)));
  }
}
