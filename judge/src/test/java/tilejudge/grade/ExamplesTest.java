package tilejudge.grade;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.fault.FaultName;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/** The shipped puzzles' examples, which are graded once for all of these tests. */
@Tag("exhaustive")
class ExamplesTest {
  private static final Map<String, List<GradedSubmission>> GRADED = new ConcurrentHashMap<>();

  static List<String> puzzles() {
    return Problems.shippedNames().stream()
        .filter(name -> Puzzle.of(Problems.settings(Problems.shipped(name))).isPresent())
        .toList();
  }

  private static List<GradedSubmission> graded(String name) {
    return GRADED.computeIfAbsent(
        name,
        any -> {
          Problem problem = Problems.load(name);
          List<Submission> examples = Submissions.readExamples(Problems.examplesOf(problem));
          return Fixtures.judge().gradeAll(Fixtures.judge().assign(problem), examples, () -> {});
        });
  }

  /** The tests of verify judge the restricted ones, behind the guard alone. */
  @ParameterizedTest
  @MethodSource("puzzles")
  void eachGetsItsFoldersVerdict(String problem) {
    assertThat(graded(problem))
        .filteredOn(each -> !each.submission().name().startsWith("restricted_function/"))
        .isNotEmpty()
        .allSatisfy(
            each -> {
              assertThat(each.submission().name())
                  .startsWith(each.grade().verdict().meaning().replace(' ', '_') + "/");
              assertThat(each.note()).isNull();
            });
  }

  /** A wrong answer's folder name begins with the fault that it was written to have. */
  @ParameterizedTest
  @MethodSource("puzzles")
  void eachWrongExampleGetsItsFaultAndNoAcceptedOneGetsAny(String problem) {
    SoftAssertions softly = new SoftAssertions();
    for (GradedSubmission graded : graded(problem)) {
      String example = graded.submission().name();
      if (!example.matches("(accepted|wrong_answer)/.*")) {
        continue;
      }
      Diagnosis found = graded.diagnosis();
      String expected =
          Arrays.stream(FaultName.values())
              .map(FaultName::label)
              .filter(label -> example.startsWith("wrong_answer/" + label))
              .max(comparingInt(String::length))
              .orElse(null);
      softly.assertThat(expected == null).as(example).isEqualTo(example.startsWith("accepted/"));
      softly
          .assertThat(found == null ? null : found.fault())
          .as("%s: %s", example, found)
          .isEqualTo(expected);
      if (found != null) {
        softly.assertThat(example).contains(String.join("-and-", found.faults()));
        softly
            .assertThat(found.faults().size() > 1)
            .as(example)
            .isEqualTo(example.contains("-and-"));
      }
    }
    softly
        .assertThat(graded(problem))
        .anyMatch(each -> each.submission().name().contains("/row-wrap"));
    softly.assertAll();
  }

  @Test
  void warmAndFreshRunsAgreeOnEveryCaseOfEveryExample() {
    List<GradedSubmission> warm =
        graded(Problems.DEFAULT_NAME).stream().filter(each -> hasAWarmRun(each.grade())).toList();

    List<Grade> fresh =
        Fixtures.grade(
            Fixtures.freshJudge(),
            Problems.load(Problems.DEFAULT_NAME),
            warm.stream().map(GradedSubmission::submission).toList());

    assertThat(warm).hasSizeGreaterThanOrEqualTo(20);
    for (int i = 0; i < warm.size(); i++) {
      String name = warm.get(i).submission().name();
      assertThat(verdicts(warm.get(i).grade())).as(name).isEqualTo(verdicts(fresh.get(i)));
      assertThat(warm.get(i).grade().score()).as(name).isEqualTo(fresh.get(i).score());
    }
  }

  /** Only a fresh run has its memory measured. */
  private static boolean hasAWarmRun(Grade grade) {
    return grade.cases().stream()
        .anyMatch(each -> each.verdict() != Verdict.SKIP && each.peakMemoryKilobytes() == null);
  }

  private static List<Verdict> verdicts(Grade grade) {
    return grade.cases().stream().map(CaseResult::verdict).toList();
  }
}
