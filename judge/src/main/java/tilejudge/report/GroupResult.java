package tilejudge.report;

import java.util.ArrayList;
import java.util.List;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Verdict;

/** One student's results on one group of cases. */
public record GroupResult(Results.Group group, List<CaseResult> cases) {

  /** Neighbouring cases with one verdict, drawn as one element to keep a large table quick. */
  public record Streak(Verdict verdict, int length) {}

  public static List<GroupResult> of(Results results, StudentResult student) {
    List<GroupResult> groups = new ArrayList<>();
    int start = 0;
    for (Results.Group group : results.groups()) {
      int end = start + group.cases().size();
      groups.add(new GroupResult(group, student.cases().subList(start, end)));
      start = end;
    }
    return groups;
  }

  public long passed() {
    return cases.stream().filter(result -> result.verdict() == Verdict.AC).count();
  }

  public List<Streak> streaks() {
    List<Streak> streaks = new ArrayList<>();
    int start = 0;
    for (int i = 1; i <= cases.size(); i++) {
      if (i == cases.size() || cases.get(i).verdict() != cases.get(start).verdict()) {
        streaks.add(new Streak(cases.get(start).verdict(), i - start));
        start = i;
      }
    }
    return streaks;
  }
}
