package tilejudge.puzzle.diagnose;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Verdict;
import tilejudge.limits.Limits;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Rated;

/**
 * The evidence that grading has already paid for.
 *
 * @param right accepted cases, with the stored answer standing in for the output
 * @param wrong cases with a wrong answer or a crash, in case order; a long output is cut
 * @param overLimit cases that ran out of time, memory or output
 * @param probeBudget long enough that only a run that would never end reaches it
 */
record GradedCases(
    List<Trial> right, List<Trial> wrong, List<Trial> overLimit, Duration probeBudget) {
  /** More right or wrong cases than this add time and next to nothing else. */
  private static final int MOST_OF_EACH = 64;

  private static final Duration LEAST_BUDGET = Duration.ofMillis(500);

  static GradedCases of(
      Atlas atlas, List<TestCase> cases, List<CaseResult> results, Limits limits) {
    List<Trial> right = new ArrayList<>();
    List<Trial> wrong = new ArrayList<>();
    List<Trial> overLimit = new ArrayList<>();
    long slowest = 0;
    for (int i = 0; i < cases.size(); i++) {
      CaseResult result = results.get(i);
      Optional<Trial> trial = trial(atlas, cases.get(i), result);
      switch (result.verdict()) {
        case AC, WA, RE -> {
          trial.ifPresent((result.verdict() == Verdict.AC ? right : wrong)::add);
          slowest = Math.max(slowest, requireNonNullElse(result.cpuMillis(), 0L));
        }
        case TLE, MLE, OLE -> trial.ifPresent(overLimit::add);
        default -> {}
      }
    }
    Duration budget = Collections.min(List.of(LEAST_BUDGET.plusMillis(3 * slowest), limits.cpu()));
    return new GradedCases(spread(right), spread(wrong), overLimit, budget);
  }

  /** Whether an output was too long for the grade to keep whole. */
  static boolean isCut(Trial trial) {
    return trial.output().endsWith(" more characters]");
  }

  private static List<Trial> spread(List<Trial> trials) {
    if (trials.size() <= MOST_OF_EACH) {
      return trials;
    }
    List<Trial> kept = new ArrayList<>();
    for (int i = 0; i < MOST_OF_EACH - 1; i++) {
      kept.add(trials.get((int) ((long) i * trials.size() / (MOST_OF_EACH - 1))));
    }
    kept.add(Collections.min(trials, Trial.BY_DEPTH));
    return kept;
  }

  private static Optional<Trial> trial(Atlas atlas, TestCase testCase, CaseResult result) {
    boolean accepted = result.verdict() == Verdict.AC;
    boolean refused = result.verdict() == Verdict.WA;
    String message = requireNonNullElse(result.message(), "");
    String reason = message.isEmpty() ? result.verdict().meaning() : message;
    return rate(atlas, testCase)
        .map(
            rated ->
                new Trial(
                    rated,
                    testCase.answer(),
                    accepted ? testCase.answer() : requireNonNullElse(result.output(), ""),
                    accepted || refused ? "" : reason,
                    refused ? reason : ""));
  }

  /** Empty for a case with a faulty input or answer, which says nothing about a program. */
  private static Optional<Rated> rate(Atlas atlas, TestCase testCase) {
    Puzzle puzzle = atlas.puzzle();
    if (puzzle.inputFault(testCase.input()).isPresent()) {
      return Optional.empty();
    }
    Instance instance = puzzle.readInput(testCase.input());
    OptionalInt stated = atlas.statedDepth(testCase);
    if (stated.isEmpty()) {
      return Optional.empty();
    } else if (!atlas.isSmall()) {
      return Optional.of(new Rated(instance, stated.getAsInt()));
    }
    return atlas
        .rate(instance)
        .filter(r -> r.depth() == stated.getAsInt() || atlas.acceptsAnyPath());
  }
}
