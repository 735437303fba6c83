package tilejudge.site.queue;

import com.google.common.base.Stopwatch;
import com.google.common.base.Ticker;
import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tilejudge.problem.Group;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Verdict;

/**
 * The cases of one attempt as they come in, for its student to watch. A program could signal a
 * secret input by how long it takes on each case, so what is shown moves on ever more seldom: some
 * fifteen times in two minutes, however many cases there are.
 */
public final class Progress {
  private static final Duration LEAST_STEP = Duration.ofMillis(300);

  private final List<Group> groups;
  private final Stopwatch age;

  // Guarded by this.
  private final Map<String, Verdict> verdicts = new HashMap<>();
  private List<List<String>> shown = List.of();
  private Duration nextShown = Duration.ZERO;

  Progress(List<Group> groups, Ticker clock) {
    this.groups = groups;
    this.age = Stopwatch.createStarted(clock);
  }

  synchronized void record(CaseResult result) {
    verdicts.put(result.name(), result.verdict());
  }

  /**
   * For each group, a mark for each case that has run. Until the group is over that is "ran", and
   * then "AC" for as many as passed, and "failed" for the rest.
   */
  public synchronized List<List<String>> marks() {
    Duration now = age.elapsed();
    if (now.compareTo(nextShown) >= 0) {
      nextShown = now.plus(Comparators.max(LEAST_STEP, now.dividedBy(2)));
      shown = groups.stream().map(this::marksOf).toList();
    }
    return shown;
  }

  private List<String> marksOf(Group group) {
    List<Verdict> run =
        group.cases().stream()
            .map(each -> verdicts.get(each.name()))
            .filter(Objects::nonNull)
            .toList();
    if (run.size() < group.cases().size()) {
      return Collections.nCopies(run.size(), "ran");
    }
    return run.stream().map(verdict -> verdict == Verdict.AC ? "AC" : "failed").sorted().toList();
  }
}
