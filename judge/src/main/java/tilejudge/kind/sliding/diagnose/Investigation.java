package tilejudge.kind.sliding.diagnose;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tilejudge.kind.CaseResults;
import tilejudge.kind.Diagnosis;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.PuzzleSpec;
import tilejudge.kind.sliding.diagnose.OutputReading.Quirk;
import tilejudge.kind.sliding.diagnose.SuspectedBug.Example;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Distances;
import tilejudge.kind.sliding.fault.FaultName;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.problem.TestCase;
import tilejudge.reference.Board;
import tilejudge.verdict.JudgedSession;

/** One program's diagnosis, from its graded cases to a bug confirmed in a fresh JVM. */
public final class Investigation {
  /** Up to this depth a plain breadth-first search takes about a millisecond. */
  private static final int CHEAP_DEPTH = 12;

  private static final int MOST_CUT_OUTPUTS_FETCHED = 3;
  private static final int MOST_SUSPECTS_ASKED = 60;
  private static final int ENOUGH_FAILURES = 12;
  private static final int MOST_NEAR_BOARDS_TRIED = 40;
  private static final int LEAST_RIGHT_CASES = 5;

  private final BoardRuns runs;
  private final BoardCatalog catalog;
  private final Evidence evidence;
  private final Predicate<Instance> hidden;

  /** Reads the program's outputs in the way that suits its runs so far. */
  private Investigation(BoardRuns runs, Predicate<Instance> hidden) {
    this.hidden = hidden;
    this.runs = runs;
    this.catalog = runs.catalog();
    this.evidence = Evidence.from(runs);
  }

  /**
   * Empty unless the program gave a wrong answer, crashed, or ran over a limit only on boards that
   * have no solution.
   */
  public static Optional<Diagnosis> diagnose(
      BoardCatalog catalog, CaseResults results, JudgedSession session, Predicate<String> mayShow) {
    Puzzle puzzle = catalog.puzzle();
    Predicate<Instance> hidden = hiddenBoards(catalog, results, mayShow);
    GradedCases cases = GradedCases.of(catalog, results);
    if (cases.failed().isEmpty()) {
      return neverEndsOnUnsolvable(puzzle, cases).map(bug -> bug.toDiagnosis(puzzle));
    }
    BoardRuns runs = new BoardRuns(catalog, session, cases.probeBudget());
    takeIn(runs, cases);
    coverDepths(runs, 0, 4);
    if (!runs.failures().isEmpty() && readsProbes(runs, cases)) {
      Optional<SuspectedBug> bug = new Investigation(runs, hidden).findAndConfirm();
      if (bug.isPresent()) {
        return Optional.of(bug.get().toDiagnosis(puzzle));
      }
    }
    GradedCases.Failed shown =
        cases.failed().stream()
            .filter(failed -> mayShow.test(failed.testCase().input()))
            .findFirst()
            .orElse(cases.failed().get(0));
    return new WholeInputs(catalog, session, hidden).explain(shown);
  }

  /** False if the program is right on a case as it was given, and wrong on it as a probe has it. */
  private static boolean readsProbes(BoardRuns runs, GradedCases cases) {
    return cases.rightOtherwiseWritten().stream()
        .filter(run -> run.depth() > 0)
        .min(BoardRun.BY_DEPTH)
        .flatMap(runs::failAfresh)
        .isEmpty();
  }

  /** The boards to avoid showing: those that are a secret case, or are among the boards of one. */
  private static Predicate<Instance> hiddenBoards(
      BoardCatalog catalog, CaseResults results, Predicate<String> mayShow) {
    Puzzle puzzle = catalog.puzzle();
    Set<Instance> inSecretCases = new HashSet<>();
    if (puzzle.spec().input().hasMany()) {
      results.cases().stream()
          .map(TestCase::input)
          .filter(input -> puzzle.inputFault(input).isEmpty() && !mayShow.test(input))
          .forEach(input -> inSecretCases.addAll(puzzle.readAll(input)));
    }
    return instance -> inSecretCases.contains(instance) || !mayShow.test(puzzle.input(instance));
  }

  private Optional<SuspectedBug> findAndConfirm() {
    SuspectedBug bug = find();
    return confirm(hidden.test(bug.shown().instance()) ? onAnotherBoard(bug).orElse(bug) : bug);
  }

  /**
   * The smallest failing board is often a secret case, since good cases are chosen the same way.
   * This looks for the same bug again without them, if need be from a failure near that board.
   */
  private Optional<SuspectedBug> onAnotherBoard(SuspectedBug bug) {
    BoardRuns open = runs.without(hidden);
    Instance secret = bug.shown().instance();
    List<Board> near = new ArrayList<>(List.of(secret.start()));
    for (int i = 0;
        i < Math.min(near.size(), MOST_NEAR_BOARDS_TRIED) && open.failures().isEmpty();
        i++) {
      open.catalog().rate(new Instance(near.get(i), secret.goal())).ifPresent(open::ask);
      near.get(i).neighbours().stream().filter(next -> !near.contains(next)).forEach(near::add);
    }
    if (open.failures().isEmpty()) {
      return Optional.empty();
    }
    coverDepths(open, 0, 4);
    return Optional.of(new Investigation(open, hidden).find())
        .filter(again -> again.name() == bug.name() && Objects.equals(again.change(), bug.change()))
        .map(bug::shownAs);
  }

  /** Runs nothing, since each further run would cost a whole time limit. */
  private static Optional<SuspectedBug> neverEndsOnUnsolvable(Puzzle puzzle, GradedCases cases) {
    List<BoardRun> stuck = cases.overLimit();
    if (stuck.isEmpty()
        || stuck.stream().anyMatch(run -> run.depth() >= 0)
        || cases.right().stream().anyMatch(run -> run.depth() < 0)
        || cases.right().size() < LEAST_RIGHT_CASES) {
      return Optional.empty();
    }
    int support = stuck.size() + cases.right().size();
    SuspectedBug bug =
        new SuspectedBug(
            FaultName.UNSOLVABLE,
            FaultWording.unsolvable(puzzle, List.of(), true),
            stuck.get(0),
            support);
    return Optional.of(bug);
  }

  private static void takeIn(BoardRuns runs, GradedCases cases) {
    cases.right().forEach(runs::remember);
    cases.wrong().forEach(runs::remember);
    cases.overLimit().forEach(run -> runs.avoid(run.instance()));
    cases.cut().stream()
        .sorted(BoardRun.BY_DEPTH)
        .limit(MOST_CUT_OUTPUTS_FETCHED)
        .forEach(run -> runs.ask(run.rated()));
    List<RatedBoard> suspects =
        cases.suspects().stream()
            .sorted(BoardRun.BY_DEPTH)
            .map(BoardRun::rated)
            .distinct()
            .toList();
    suspects.stream().filter(rated -> rated.depth() < 0).limit(2).forEach(runs::ask);
    suspects.stream()
        .limit(MOST_SUSPECTS_ASKED)
        .takeWhile(any -> runs.failures().size() < ENOUGH_FAILURES)
        .forEach(runs::ask);
  }

  /** Asks about one board of each depth that has none yet. */
  private static void coverDepths(BoardRuns runs, int least, int most) {
    List<Integer> covered = runs.all().stream().map(BoardRun::depth).toList();
    IntStream.rangeClosed(least, most)
        .filter(depth -> !covered.contains(depth))
        .forEach(depth -> runs.catalog().atDepth(depth, 1).forEach(runs::ask));
  }

  /** Empty unless a fresh JVM fails in the same way. Other bugs that do not recur are dropped. */
  private Optional<SuspectedBug> confirm(SuspectedBug bug) {
    int moves = evidence.claim(bug.shown()).moves();
    return runs.failAfresh(bug.shown())
        .filter(fresh -> evidence.claim(fresh).moves() == moves)
        .map(
            fresh ->
                bug.withRun(fresh)
                    .withOthers(
                        bug.others().stream().flatMap(other -> confirm(other).stream()).toList()));
  }

  private SuspectedBug find() {
    Optional<BoardRun> rejected = new FailurePatterns(evidence).rejectedForCountingTheBlank();
    if (rejected.isPresent()) {
      int support = evidence.searches().size();
      return withOtherBugs(
          withSolution(
              new SuspectedBug(
                  FaultName.PARITY_COUNTS_BLANK,
                  FaultWording.PARITY_COUNTS_BLANK,
                  rejected.get(),
                  support)));
    }
    if (!evidence.solvesShallowBoards()) {
      Optional<SuspectedBug> wrongGoal = wrongGoal();
      if (wrongGoal.isPresent()) {
        return wrongGoal.get();
      }
    }
    if (evidence.searches().stream().noneMatch(Claim::foundPath)) {
      // A lost move can cut off most boards, but not every one that is next to the goal.
      catalog.atDepth(1, 4).forEach(runs::ask);
    }
    if (evidence.searches().stream().noneMatch(Claim::foundPath)) {
      return new FailurePatterns(evidence).printsNothing()
          ? found(FaultName.NO_OUTPUT, FaultWording.NO_OUTPUT)
          : unknown(new SmallestBoardSearch(evidence).known());
    }
    coverDepths(runs, 0, CHEAP_DEPTH);
    Optional<RuleChange> rule = moveRule();
    return rule.filter(change -> change.size() > 0)
        .map(this::ruleFault)
        .orElseGet(() -> otherFault(rule.isPresent()));
  }

  /** The program's exact rule, which may be the legal one, or else its illegal moves. */
  private Optional<RuleChange> moveRule() {
    IllegalMoveSearch shortcuts = new IllegalMoveSearch(evidence);
    return new RuleInference(evidence)
        .infer()
        .filter(change -> change.added().containsAll(shortcuts.seenInPaths()))
        .or(shortcuts::find);
  }

  private SuspectedBug ruleFault(RuleChange change) {
    BoardRun shown = new SmallestBoardSearch(evidence).showing(change);
    Distances model = new Distances(change.rule());
    int support = (int) evidence.searches().stream().filter(c -> !c.isTooLongFor(model)).count();
    Example example = new Example(shown, "", Pictures.ofRule(evidence, change, shown));
    return withOtherBugs(
        new SuspectedBug(
            change.name(), FaultWording.rule(change), example, support, change, List.of()));
  }

  /** The faults that lie outside the move rule, in the order in which their names win. */
  private SuspectedBug otherFault(boolean searchIsRight) {
    FailurePatterns patterns = new FailurePatterns(evidence);
    OutputReading reading = evidence.reading();
    if (patterns.failsOnlyWhenSolved()) {
      return found(FaultName.START_IS_GOAL, FaultWording.startIsGoal(true));
    } else if (patterns.failsOnlyWithLeadingZero()) {
      return withSolution(found(FaultName.LEADING_ZERO, FaultWording.leadingZero(true)));
    } else if (searchIsRight && reading.offset() != 0) {
      return withSolution(misprint(FaultName.OFF_BY_ONE, FaultWording.offByOne(reading.offset())));
    }
    OptionalInt limit = patterns.depthLimit();
    if (limit.isPresent()) {
      return withOtherBugs(found(FaultName.DEPTH_LIMIT, FaultWording.depthLimit(limit.getAsInt())));
    }
    SmallestBoardSearch smallest = new SmallestBoardSearch(evidence);
    if (patterns.findsLongerSolutions()) {
      BoardRun shown = smallest.searched(claim -> claim.foundPath() && claim.isTooLong());
      if (patterns.findsLongerSolutions()) {
        int support = runs.all().size();
        return withOtherBugs(
            withSolution(
                new SuspectedBug(
                    FaultName.NOT_SHORTEST,
                    FaultWording.notShortest(evidence.searches()),
                    shown,
                    support)));
      }
    }
    Optional<BoardRun> unsolvable = patterns.failureOnlyWhenUnsolvable();
    if (unsolvable.isPresent()) {
      String explanation =
          FaultWording.unsolvable(
              catalog.puzzle(), runs.failures().stream().map(evidence::claim).toList(), true);
      return new SuspectedBug(
          FaultName.UNSOLVABLE, explanation, unsolvable.get(), runs.all().size());
    } else if (searchIsRight && reading.quirk() == Quirk.EXTRA_TEXT) {
      return misprint(FaultName.EXTRA_OUTPUT, FaultWording.extraOutput(catalog.puzzle()));
    }
    smallest.searched(claim -> true);
    return unknown(smallest.known());
  }

  /** A fault in the move rule outranks the wrong goal, so it is looked for around that goal. */
  private Optional<SuspectedBug> wrongGoal() {
    RatedBoard solved = new RatedBoard(new Instance(catalog.goal(), catalog.goal()), 0);
    // Silence is the right path for a solved board, and 0 is what some print when they find none.
    if (runs.ask(solved).filter(run -> !run.isWrong()).isPresent()
        && evidence.searches().stream().anyMatch(Claim::isSound)
        && catalog.puzzle().fixedGoal().isPresent()) {
      return Optional.empty();
    }
    GoalFinder finder = new GoalFinder(runs);
    Optional<Board> goal = finder.find();
    if (goal.isEmpty()) {
      return Optional.empty();
    }
    String cause = FaultWording.wrongGoal(catalog.puzzle(), goal.get());
    BoardRun shown = new SmallestBoardSearch(evidence).known();
    int support = finder.support(goal.get());
    SuspectedBug plain = new SuspectedBug(FaultName.WRONG_GOAL, cause, shown, support);
    Example borrowed = new Example(shown, FaultWording.HIDDEN_BY_WRONG_GOAL, null);
    return ruleAround(goal.get())
        .map(
            c ->
                new SuspectedBug(
                    c.name(), FaultWording.rule(c), borrowed, support, c, List.of(plain)))
        .or(() -> Optional.of(plain));
  }

  private Optional<RuleChange> ruleAround(Board goal) {
    PuzzleSpec spec = catalog.puzzle().spec();
    if (spec.goal() == null) {
      return Optional.empty();
    }
    BoardRuns around = runs.forPuzzle(Puzzle.of(spec.withGoal(goal.tiles())));
    coverDepths(around, 1, CHEAP_DEPTH);
    Distances rowWrap = new Distances(catalog.slips().get(0).change().rule());
    around
        .catalog()
        .differences(rowWrap, new Distances(catalog.legal()))
        .limit(6)
        .forEach(around::ask);
    return around.failures().isEmpty()
        ? Optional.empty()
        : new Investigation(around, hidden).moveRule().filter(change -> change.size() > 0);
  }

  /** A fault that every run agrees with, shown on the shallowest failure. */
  private SuspectedBug found(FaultName name, String explanation) {
    return new SuspectedBug(
        name, explanation, new SmallestBoardSearch(evidence).known(), runs.all().size());
  }

  private SuspectedBug misprint(FaultName name, String explanation) {
    BoardRun shown = new SmallestBoardSearch(evidence).misprinted();
    return withOtherBugs(new SuspectedBug(name, explanation, shown, runs.all().size()));
  }

  /** A failure that is all in the printing belongs to that bug, if there is any other to show. */
  private SuspectedBug unknown(BoardRun shallowest) {
    OutputReading reading = evidence.reading();
    BoardRun shown =
        reading.offset() == 0 && reading.quirk() != Quirk.EXTRA_TEXT
            ? shallowest
            : evidence.searches().stream()
                .filter(claim -> claim.run().isWrong() && !claim.isSound())
                .map(Claim::run)
                .findFirst()
                .orElse(shallowest);
    String explanation = FaultWording.unknown(evidence);
    return withOtherBugs(
        new SuspectedBug(FaultName.UNKNOWN, explanation, shown, runs.failures().size())
            .withRemark(FaultWording.hint(evidence, shown)));
  }

  private SuspectedBug withSolution(SuspectedBug bug) {
    return bug.withWalk(Pictures.ofSolution(catalog, bug.shown()));
  }

  private SuspectedBug withOtherBugs(SuspectedBug main) {
    return OtherBugs.addTo(main, evidence, hidden);
  }
}
