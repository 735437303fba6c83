package tilejudge.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import java.time.Duration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilejudge.kind.InputSpace;
import tilejudge.limits.Slowdown;
import tilejudge.problem.TestCase;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/**
 * Looks for a small input that one program fails on: among drawn inputs, the smallest first, or
 * else by starting from a case that it failed. What is found is shrunk, and confirmed in a fresh
 * process. The work is counted.
 */
final class SmallInputSearch {
  private static final int DRAWS_OF_A_SMALL_SIZE = 40;
  private static final List<Integer> LARGER_SIZES =
      List.of(24, 32, 45, 60, 80, InputSpace.LARGEST_SIZE);
  private static final int DRAWS_OF_A_LARGER_SIZE = 3;
  private static final int SLOW_RUNS_OF_A_SIZE = 3;

  /**
   * For drawing, and again for shrinking. A run costs one, and more if it is fresh or its input
   * long.
   */
  private static final int MOST_WORK = 3000;

  private static final int WORK_OF_A_FRESH_RUN = 8;
  private static final int CHARACTERS_A_UNIT_OF_WORK = 20_000;

  private static final int LONG_INPUT = 50_000;

  /** The tries that cut each half, each quarter and each eighth add up to this. */
  private static final int LENGTHS_OF_THE_BOLD_CUTS = 11;

  /** A run that has to be stopped costs this much, so there are ten at the most. */
  private static final int WORK_OF_A_STOPPED_RUN = MOST_WORK / 10;

  /** Only a program that is slow on every input ever meets this. */
  private static final Duration MOST_CPU = Slowdown.of(Duration.ofSeconds(8));

  private static final Duration LEAST_BUDGET = Slowdown.of(Duration.ofMillis(400));

  /** Two smaller inputs that differ by this much show that the cost grows. */
  private static final long NOTICEABLE_MILLIS = 100;

  /** What is shrunk from a secret case may be shown only if it is this short, and has lost half. */
  private static final int MOST_CHARACTERS_OF_A_SECRET = 60;

  private final InputSpace inputs;
  private final InputSpace.Draws draws;
  private final JudgedSession session;
  private final Predicate<String> mayShow;
  private final Verdict sought;
  private final Optional<OutputMistake> mistake;
  private final Duration budget;
  private final Duration slow;
  private final Set<HashCode> tried = new HashSet<>();
  private final LongSummaryStatistics passedMillis = new LongSummaryStatistics();
  private final Random random = new Random(1379);
  private long work;
  private long slowRuns;
  private Duration cpu = Duration.ZERO;

  /**
   * @param mistake what a wrong output must show, if the program's other ones do
   * @param usual about the time that the program needs for any input at all
   */
  SmallInputSearch(
      InputSpace inputs,
      InputSpace.Draws draws,
      JudgedSession session,
      Predicate<String> mayShow,
      Verdict sought,
      Optional<OutputMistake> mistake,
      Duration usual) {
    this.inputs = inputs;
    this.draws = draws;
    this.session = session;
    this.mayShow = mayShow;
    this.sought = sought;
    this.mistake = mistake;
    this.budget = LEAST_BUDGET.plus(usual.multipliedBy(3));
    this.slow = LEAST_BUDGET.dividedBy(16).plus(usual.multipliedBy(3));
  }

  /**
   * Empty if nothing better was found than {@code failed}, which has the verdict that is sought.
   */
  Optional<Failure> improveOn(TestCase failed) {
    TestCase drawn = draw().orElse(null);
    TestCase start = drawn != null ? drawn : failed;
    work = 0;
    cpu = Duration.ZERO;
    TestCase least = shrink(start);
    Failure.Growth growth =
        passedMillis.getCount() > 0
                && passedMillis.getMax() - passedMillis.getMin() >= NOTICEABLE_MILLIS
            ? Failure.Growth.STEADY
            : isSpent() || drawn == null ? Failure.Growth.UNKNOWN : Failure.Growth.SUDDEN;
    boolean secret = drawn == null && !mayShow.test(failed.input()) && isTooLike(least, failed);
    Optional<Failure> found =
        least.equals(failed)
            ? Optional.empty()
            : confirm(least).map(run -> Failure.of(run, secret, growth));
    if (found.isPresent() || sought != Verdict.TLE || drawn == null) {
      return found;
    }
    // It was only slow there, so the real limit is met further on.
    return Stream.concat(
            Stream.of(drawn).filter(each -> !each.equals(least)),
            LARGER_SIZES.stream().flatMap(size -> caseFor(draws.draw(size, random)).stream()))
        .filter(each -> each.input().length() >= least.input().length())
        .flatMap(each -> confirm(each).stream())
        .findFirst()
        .map(run -> Failure.of(run, false, Failure.Growth.STEADY));
  }

  private static boolean isTooLike(TestCase shrunk, TestCase secret) {
    return shrunk.input().length()
        > Math.min(MOST_CHARACTERS_OF_A_SECRET, secret.input().length() / 2);
  }

  private Optional<TestCase> draw() {
    List<Integer> sizes =
        Stream.concat(
                IntStream.rangeClosed(1, InputSpace.SMALL_SIZE).boxed(), LARGER_SIZES.stream())
            .toList();
    for (int size : sizes) {
      int most = size <= InputSpace.SMALL_SIZE ? DRAWS_OF_A_SMALL_SIZE : DRAWS_OF_A_LARGER_SIZE;
      // Where a limit is sought, a size that is slow and passes says that a larger one is needed.
      long mostSlow = sought.isOverLimit() ? slowRuns + SLOW_RUNS_OF_A_SIZE : Long.MAX_VALUE;
      for (int i = 0; i < most && !isSpent() && slowRuns < mostSlow; i++) {
        Optional<TestCase> failing = draws.draw(size, random).flatMap(this::failing);
        if (failing.isPresent()) {
          return failing;
        }
      }
    }
    return Optional.empty();
  }

  private TestCase shrink(TestCase start) {
    TestCase least = start;
    Iterator<String> smaller = inputs.smaller(least.input());
    long inVain = 0;
    while (!isSpent() && smaller.hasNext()) {
      String next = smaller.next();
      inVain += next.length();
      Optional<TestCase> failing = failing(next);
      if (failing.isPresent()) {
        inVain = 0;
        least = failing.get();
        smaller = inputs.smaller(least.input());
      } else if (isTooLongToShrink(least, inVain)) {
        work = MOST_WORK;
      }
    }
    return least;
  }

  /** The bold cuts come first, and if those fail, smaller ones will not make it short. */
  private static boolean isTooLongToShrink(TestCase least, long charactersInVain) {
    long length = least.input().length();
    return length > LONG_INPUT && charactersInVain > LENGTHS_OF_THE_BOLD_CUTS * length;
  }

  /**
   * The input as a case, if it is new, valid and no secret, and the program seems to fail on it.
   */
  private Optional<TestCase> failing(String input) {
    work += input.length() / CHARACTERS_A_UNIT_OF_WORK;
    if (!tried.add(Hashing.murmur3_128().hashString(input, UTF_8))
        || inputs.fault(input).isPresent()) {
      return Optional.empty();
    }
    return caseFor(Optional.of(input))
        .filter(
            testCase -> {
              JudgedRun run = session.probe(testCase, budget);
              Verdict verdict = run.result().verdict();
              work +=
                  verdict.isOverLimit()
                      ? WORK_OF_A_STOPPED_RUN
                      : run.run().fresh() ? WORK_OF_A_FRESH_RUN : 1;
              cpu = cpu.plus(run.run().cpu());
              if (!verdict.isOverLimit()) {
                passedMillis.accept(run.run().cpu().toMillis());
                slowRuns += run.run().cpu().compareTo(slow) > 0 ? 1 : 0;
              }
              return isSought(run);
            });
  }

  private Optional<TestCase> caseFor(Optional<String> drawn) {
    return drawn
        .filter(mayShow)
        .flatMap(
            input ->
                inputs
                    .quickAnswer(input)
                    .map(answer -> new TestCase("small", false, input, answer)));
  }

  /** A program that never ends may meet any limit first. */
  private boolean isSought(JudgedRun run) {
    Verdict verdict = run.result().verdict();
    return (verdict == sought || (verdict.isOverLimit() && sought.isOverLimit()))
        && (mistake.isEmpty()
            || mistake.equals(OutputMistake.in(run.testCase().answer(), run.run().output())));
  }

  private Optional<JudgedRun> confirm(TestCase testCase) {
    return Optional.of(session.runFresh(testCase)).filter(run -> isSought(run));
  }

  private boolean isSpent() {
    return work >= MOST_WORK || cpu.compareTo(MOST_CPU) > 0;
  }
}
