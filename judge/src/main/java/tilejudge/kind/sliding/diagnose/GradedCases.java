package tilejudge.kind.sliding.diagnose;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tilejudge.kind.CaseResults;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.SeveralBoards;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.limits.Slowdown;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Verdict;

/**
 * The evidence that grading has already paid for.
 *
 * @param right the boards of accepted cases, with the stored answer standing in for the output
 * @param rightOtherwiseWritten those of them whose input is not the one that a probe would have
 * @param wrong cases with a wrong answer or a crash, in case order, where a probe of the board
 *     would have just the same input
 * @param cut such cases whose output was too long for the grade to keep whole
 * @param suspects the boards of the other failed cases, which have several or are spaced otherwise
 * @param failed every case with a wrong answer or a crash
 * @param overLimit the boards of cases that ran out of time, memory or output
 * @param probeBudget long enough that only a run that would never end reaches it
 */
record GradedCases(
    List<BoardRun> right,
    List<BoardRun> rightOtherwiseWritten,
    List<BoardRun> wrong,
    List<BoardRun> cut,
    List<BoardRun> suspects,
    List<Failed> failed,
    List<BoardRun> overLimit,
    Duration probeBudget) {
  /** More right or wrong cases than this add time and next to nothing else. */
  private static final int MOST_OF_EACH = 64;

  private static final Duration LEAST_BUDGET = Slowdown.of(Duration.ofMillis(500));

  /** A failed case as it was given, and what the grade kept of the output. */
  record Failed(TestCase testCase, String output, boolean isCut) {}

  static GradedCases of(BoardCatalog catalog, CaseResults graded) {
    Puzzle puzzle = catalog.puzzle();
    List<BoardRun> right = new ArrayList<>();
    List<BoardRun> otherwise = new ArrayList<>();
    List<BoardRun> wrong = new ArrayList<>();
    List<BoardRun> cut = new ArrayList<>();
    List<BoardRun> suspects = new ArrayList<>();
    List<Failed> failed = new ArrayList<>();
    List<BoardRun> overLimit = new ArrayList<>();
    long slowest = 0;
    for (int i = 0; i < graded.cases().size(); i++) {
      TestCase given = graded.cases().get(i);
      CaseResult result = graded.results().get(i);
      if (puzzle.inputFault(given.input()).isPresent()) {
        continue;
      }
      List<TestCase> boards = SeveralBoards.apart(puzzle, given);
      List<BoardRun> runs =
          boards.stream().flatMap(one -> runOf(catalog, one, result).stream()).toList();
      boolean asProbed = boards.get(0).input().equals(given.input());
      Verdict verdict = result.verdict();
      if (verdict == Verdict.AC) {
        right.addAll(runs);
        otherwise.addAll(asProbed ? List.of() : runs);
      } else if (verdict.isOverLimit()) {
        // Of several boards, one with no solution is the likeliest to have taken too long.
        overLimit.addAll(
            runs.stream().anyMatch(run -> run.depth() < 0)
                ? runs.stream().filter(run -> run.depth() < 0).toList()
                : runs);
        continue;
      } else if ((verdict == Verdict.WA || verdict == Verdict.RE) && !runs.isEmpty()) {
        failed.add(new Failed(given, requireNonNullElse(result.output(), ""), result.outputCut()));
        (!asProbed ? suspects : result.outputCut() ? cut : wrong).addAll(runs);
      }
      slowest = Math.max(slowest, requireNonNullElse(result.cpuMillis(), 0L));
    }
    Duration budget =
        Collections.min(List.of(LEAST_BUDGET.plusMillis(3 * slowest), graded.limits().cpu()));
    return new GradedCases(
        spread(right), otherwise, spread(wrong), cut, suspects, failed, overLimit, budget);
  }

  private static List<BoardRun> spread(List<BoardRun> runs) {
    if (runs.size() <= MOST_OF_EACH) {
      return runs;
    }
    List<BoardRun> kept = new ArrayList<>();
    for (int i = 0; i < MOST_OF_EACH - 1; i++) {
      kept.add(runs.get((int) ((long) i * runs.size() / (MOST_OF_EACH - 1))));
    }
    kept.add(Collections.min(runs, BoardRun.BY_DEPTH));
    return kept;
  }

  private static Optional<BoardRun> runOf(
      BoardCatalog catalog, TestCase testCase, CaseResult result) {
    boolean accepted = result.verdict() == Verdict.AC;
    boolean refused = result.verdict() == Verdict.WA;
    String message = requireNonNullElse(result.message(), "");
    String reason = message.isEmpty() ? result.verdict().meaning() : message;
    return rate(catalog, testCase)
        .map(
            rated ->
                new BoardRun(
                    rated,
                    testCase.answer(),
                    accepted ? testCase.answer() : requireNonNullElse(result.output(), ""),
                    accepted || refused ? "" : reason,
                    refused ? reason : ""));
  }

  /** Empty for a case with a faulty answer, which says nothing about a program. */
  private static Optional<RatedBoard> rate(BoardCatalog catalog, TestCase testCase) {
    Puzzle puzzle = catalog.puzzle();
    Instance instance = puzzle.readInput(testCase.input());
    OptionalInt stated = catalog.statedDepth(testCase);
    if (stated.isEmpty()) {
      return Optional.empty();
    } else if (!catalog.isSmall()) {
      return Optional.of(new RatedBoard(instance, stated.getAsInt()));
    }
    return catalog
        .rate(instance)
        .filter(r -> r.depth() == stated.getAsInt() || catalog.acceptsAnyPath());
  }
}
