package tilejudge.site.queue;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tilejudge.problem.Group;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Verdict;

class ProgressTest {
  private final HandClock clock = new HandClock();
  private final List<TestCase> cases =
      IntStream.range(0, 1200).mapToObj(i -> new TestCase("secret/" + i, false, "", "")).toList();

  private static CaseResult result(TestCase testCase, Verdict verdict) {
    return new CaseResult(testCase.name(), verdict, null, null, null, null, null);
  }

  @Test
  void neitherWhichCaseFailedNorHowIsShown() {
    Progress progress = new Progress(List.of(new Group("secret", 100, cases.subList(0, 3))), clock);
    progress.record(result(cases.get(0), Verdict.RE));
    progress.record(result(cases.get(1), Verdict.AC));
    assertThat(progress.marks()).containsExactly(List.of("ran", "ran"));
    progress.record(result(cases.get(2), Verdict.WA));
    clock.pass(Duration.ofSeconds(1));
    assertThat(progress.marks()).containsExactly(List.of("AC", "failed", "failed"));
  }

  @Test
  void eachCasesTimeCannotBeWatched() {
    Progress progress = new Progress(List.of(new Group("secret", 100, cases)), clock);
    Set<Integer> seen = new HashSet<>();
    for (TestCase each : cases) {
      clock.pass(Duration.ofMillis(100));
      progress.record(result(each, Verdict.AC));
      seen.add(progress.marks().get(0).size());
    }
    assertThat(seen).hasSizeBetween(10, 16);
  }
}
