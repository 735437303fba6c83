package tilejudge.kind.sliding.diagnose;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.RatedBoard;

/**
 * The faults that show in which boards fail. Where the runs so far suggest one, the program is
 * asked about new boards on both sides of the line before the fault is named.
 */
final class FailurePatterns {
  private static final int BOARDS_TO_CONFIRM = 3;
  private static final int LEAST_RIGHT_BOARDS = 5;

  /** A search that overflows its queue crashes a little sooner on some boards. */
  private static final int WIDEST_FRINGE = 2;

  private static final int LEAST_DEPTH_LIMIT = 4;

  private final Evidence evidence;
  private final BoardRuns runs;
  private final BoardCatalog catalog;

  FailurePatterns(Evidence evidence) {
    this.evidence = evidence;
    this.runs = evidence.runs();
    this.catalog = evidence.catalog();
  }

  boolean failsOnlyWhenSolved() {
    return failsOnly(run -> run.depth() == 0);
  }

  /** Where the input gives the goal, either board's leading zero may be the one that is lost. */
  boolean failsOnlyWithLeadingZero() {
    Predicate<Instance> start = instance -> instance.start().blank() == 0;
    Predicate<Instance> goal = instance -> instance.goal().blank() == 0;
    return failsJustWhen(start)
        || (catalog.puzzle().fixedGoal().isEmpty()
            && (failsJustWhen(goal) || failsJustWhen(start.or(goal))));
  }

  private boolean failsJustWhen(Predicate<Instance> cause) {
    if (!failsOnly(run -> cause.test(run.instance()))) {
      return false;
    }
    catalog
        .shallowest()
        .filter(rated -> rated.depth() > 0 && cause.test(rated.instance()))
        .limit(BOARDS_TO_CONFIRM)
        .forEach(runs::ask);
    List<BoardRun> struck =
        runs.all().stream().filter(t -> t.depth() > 0 && cause.test(t.instance())).toList();
    return struck.size() >= BOARDS_TO_CONFIRM && struck.stream().allMatch(BoardRun::isWrong);
  }

  /**
   * The shallowest board that the program calls unsolvable, if it does so on just those that a
   * count of inversions with the blank among the tiles rejects. That count changes by one with each
   * cell that the blank is further on. Which boards it rejects depends on what it is compared with.
   */
  Optional<BoardRun> rejectedForCountingTheBlank() {
    List<Predicate<Claim>> tests =
        List.of(
            claim -> claim.depth() % 2 == 1,
            claim -> claim.instance().start().blank() % 2 == 1,
            claim -> claim.instance().start().blank() % 2 == 0,
            claim -> (claim.instance().start().blank() + claim.instance().goal().blank()) % 2 == 1);
    if (tests.stream().noneMatch(rejects -> rejectsJust(rejects, 1))) {
      return Optional.empty();
    }
    for (int depth = 1; depth <= Evidence.SHALLOW + 2; depth++) {
      catalog.atDepth(depth, 2).forEach(runs::ask);
    }
    return tests.stream().anyMatch(rejects -> rejectsJust(rejects, LEAST_RIGHT_BOARDS))
        ? evidence.searches().stream().filter(Claim::saysNone).map(Claim::run).findFirst()
        : Optional.empty();
  }

  private boolean rejectsJust(Predicate<Claim> rejects, int leastOfEach) {
    List<Claim> claims = evidence.searches();
    long rejected = claims.stream().filter(rejects).count();
    return Math.min(rejected, claims.size() - rejected) >= leastOfEach
        && claims.stream().allMatch(c -> rejects.test(c) ? c.saysNone() : c.foundPath());
  }

  /** If only unsolvable boards fail, one of them: for choice, the goal with two tiles swapped. */
  Optional<BoardRun> failureOnlyWhenUnsolvable() {
    if (!failsOnly(run -> run.depth() < 0)) {
      return Optional.empty();
    }
    return runs.ask(catalog.unsolvable())
        .filter(BoardRun::isWrong)
        .or(() -> runs.failures().stream().findFirst());
  }

  private boolean failsOnly(Predicate<BoardRun> where) {
    List<BoardRun> failures = runs.failures();
    return runs.all().size() - failures.size() >= LEAST_RIGHT_BOARDS
        && failures.stream().allMatch(where);
  }

  /** The depth up to which the program is always right, if it is never right much beyond. */
  OptionalInt depthLimit() {
    while (isRightOnlyUpToADepth() && shallowestFailure() - deepestSuccess() > 1) {
      if (!askAtDepth((shallowestFailure() + deepestSuccess()) / 2, 1)) {
        return OptionalInt.empty();
      }
    }
    if (!isRightOnlyUpToADepth()) {
      return OptionalInt.empty();
    }
    int limit = shallowestFailure() - 1;
    askAtDepth(limit, BOARDS_TO_CONFIRM);
    askAtDepth(deepestSuccess() + 1, BOARDS_TO_CONFIRM);
    int deepest = deepestSuccess();
    long beyond = runs.failures().stream().filter(run -> run.depth() > deepest).count();
    return isRightOnlyUpToADepth() && beyond >= 2
        ? OptionalInt.of(shallowestFailure() - 1)
        : OptionalInt.empty();
  }

  /** Past its limit a program gives up: it says that there is no path, or always says the same. */
  private boolean isRightOnlyUpToADepth() {
    List<Claim> failed =
        evidence.searches().stream().filter(claim -> claim.run().isWrong()).toList();
    if (failed.isEmpty() || !failsOnly(run -> run.depth() != 0)) {
      return false;
    }
    // Paths that end in the wrong place all claim nothing, but they are not giving up.
    Function<Claim, Object> saying =
        catalog.puzzle().printsPath() ? claim -> claim.run().output().strip() : Claim::moves;
    if (failed.stream().map(saying).distinct().count() > 1) {
      return false;
    }
    int overlap = deepestSuccess() - shallowestFailure();
    boolean crashes = failed.stream().noneMatch(claim -> claim.run().mishap().isEmpty());
    // A missing range check crashes a search as soon as it gets to that edge, a few moves in.
    return crashes
        ? overlap <= WIDEST_FRINGE && shallowestFailure() > Evidence.SHALLOW + 1
        : overlap < 0 && shallowestFailure() > LEAST_DEPTH_LIMIT;
  }

  /** Stops once the pattern is broken, since deep boards are slow. False if none was answered. */
  private boolean askAtDepth(int depth, int count) {
    boolean answered = false;
    for (RatedBoard rated : catalog.atDepth(depth, count)) {
      answered |= isRightOnlyUpToADepth() && runs.ask(rated).isPresent();
    }
    return answered;
  }

  private int shallowestFailure() {
    return runs.failures().get(0).depth();
  }

  private int deepestSuccess() {
    return runs.all().stream().filter(t -> !t.isWrong()).mapToInt(BoardRun::depth).max().orElse(0);
  }

  boolean findsLongerSolutions() {
    List<Claim> unsound = evidence.searches().stream().filter(claim -> !claim.isSound()).toList();
    List<Claim> found = unsound.stream().filter(Claim::foundPath).toList();
    return evidence.reading().offset() == 0
        && !found.isEmpty()
        && 2 * found.size() >= unsound.size()
        && found.stream().allMatch(Claim::isLongerSolution);
  }

  boolean printsNothing() {
    List<BoardRun> all = runs.all();
    return all.size() > 1
        && all.stream().allMatch(run -> run.output().isBlank() && run.mishap().isEmpty());
  }
}
