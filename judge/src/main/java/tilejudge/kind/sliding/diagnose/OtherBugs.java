package tilejudge.kind.sliding.diagnose;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.diagnose.Claim.Model;
import tilejudge.kind.sliding.diagnose.OutputReading.Quirk;
import tilejudge.kind.sliding.fault.Distances;
import tilejudge.kind.sliding.fault.FaultName;
import tilejudge.kind.sliding.fault.RuleChange;

/**
 * Finds the bugs that a program has beside its main one. Each is shown on a board that the main bug
 * does not account for, and a bug with no such board is not reported.
 */
final class OtherBugs {
  private static final int LEAST_BOARDS_FOR_A_PATTERN = 3;

  private final Evidence evidence;
  private final OutputReading reading;
  private final SuspectedBug main;
  private final Predicate<Instance> hidden;
  private final List<SuspectedBug> found = new ArrayList<>();

  private OtherBugs(Evidence evidence, SuspectedBug main, Predicate<Instance> hidden) {
    this.evidence = evidence;
    this.reading = evidence.reading();
    this.main = main;
    this.hidden = hidden;
  }

  /** The main bug with the others, which are shown on hidden boards only if none else will do. */
  static SuspectedBug addTo(SuspectedBug main, Evidence evidence, Predicate<Instance> hidden) {
    OtherBugs others = new OtherBugs(evidence, main, hidden);
    others.findInPrinting();
    // What fits no known bug may well account for any failure.
    if (main.name() == FaultName.PARITY_COUNTS_BLANK) {
      others.add(
          FaultName.UNKNOWN,
          FaultWording.OTHERS_WRONG_TOO,
          others.failures(claim -> claim.depth() > 0 && claim.foundPath() && !claim.isSound()));
    } else if (main.name() != FaultName.UNKNOWN) {
      others.findInSpecialBoards(others.findInSearch());
    }
    return others.reconciled().withOthers(others.found);
  }

  /** Where a miscount is in the main bug's example too, says how the numbers add up. */
  private SuspectedBug reconciled() {
    Claim claim = evidence.claim(main.shown());
    return reading.offset() != 0 && main.change() != null && claim.foundPath()
        ? main.withRemark(FaultWording.alsoMiscounted(claim.moves(), reading.offset()))
        : main;
  }

  private void findInPrinting() {
    List<Claim> misprinted = failures(claim -> claim.depth() >= 0 && claim.isSound());
    if (reading.offset() != 0) {
      add(FaultName.OFF_BY_ONE, FaultWording.offByOne(reading.offset()), misprinted);
    }
    if (reading.quirk() == Quirk.EXTRA_TEXT) {
      add(FaultName.EXTRA_OUTPUT, FaultWording.quirk(evidence), misprinted);
    } else if (reading.quirk() != Quirk.NONE) {
      add(FaultName.UNKNOWN, FaultWording.quirk(evidence), misprinted);
    }
  }

  /** Looks at the answers that are too long for the move rule. True if there are none. */
  private boolean findInSearch() {
    RuleChange change = main.change();
    if (change == null) {
      return false;
    }
    Distances model = new Distances(change.rule());
    Predicate<Claim> isLeftOver = claim -> claim.depth() > 0 && claim.isTooLongFor(model);
    List<Claim> leftOver = failures(isLeftOver);
    if (leftOver.isEmpty()) {
      return true;
    }
    if (followsLeadingZero(leftOver, model)) {
      add(FaultName.LEADING_ZERO, FaultWording.leadingZero(false), failures(isLeftOver));
    } else if (leftOver.stream().allMatch(Claim::isLongerSolution)) {
      add(FaultName.NOT_SHORTEST, FaultWording.notShortest(leftOver), leftOver);
    } else if (followsDepth(leftOver, model)) {
      add(FaultName.DEPTH_LIMIT, FaultWording.givesUpPast(longestFound()), leftOver);
    } else {
      add(FaultName.UNKNOWN, FaultWording.TOO_LONG_OR_MISSING, leftOver);
    }
    return false;
  }

  private boolean followsLeadingZero(List<Claim> leftOver, Distances model) {
    if (!leftOver.stream().allMatch(claim -> claim.instance().start().blank() == 0)) {
      return false;
    }
    evidence
        .catalog()
        .shallowest()
        .filter(rated -> rated.depth() > 0 && rated.instance().start().blank() == 0)
        .limit(LEAST_BOARDS_FOR_A_PATTERN)
        .forEach(evidence::ask);
    List<Claim> struck =
        evidence.searches().stream().filter(c -> c.instance().start().blank() == 0).toList();
    return struck.size() >= LEAST_BOARDS_FOR_A_PATTERN
        && struck.stream().allMatch(claim -> claim.isTooLongFor(model));
  }

  /** Whether it gives up just where even its own rule needs more moves than it ever finds. */
  private boolean followsDepth(List<Claim> leftOver, Distances model) {
    int longest = longestFound();
    return evidence.catalog().isSmall()
        && longest > Evidence.SHALLOW
        && leftOver.size() >= LEAST_BOARDS_FOR_A_PATTERN
        && leftOver.stream()
            .allMatch(c -> !c.foundPath() && model.of(c.instance(), longest) > longest);
  }

  private int longestFound() {
    return evidence.searches().stream()
        .filter(Claim::foundPath)
        .mapToInt(Claim::moves)
        .max()
        .orElse(0);
  }

  /** Programs treat the solved board, and those with no solution, as special cases. */
  private void findInSpecialBoards(boolean ruleExplainsSearch) {
    // A solved board's path is empty, and cannot be picked out of other text.
    if (reading.quirk() != Quirk.EXTRA_TEXT || !evidence.catalog().puzzle().printsPath()) {
      add(
          FaultName.START_IS_GOAL,
          FaultWording.startIsGoal(false),
          failures(
              claim -> claim.depth() == 0 && !claim.isSound() && !claim.isZeroLessOne(reading)));
    }
    boolean printsPlainly = reading.quirk() == Quirk.NONE && reading.offset() == 0;
    Predicate<Claim> mishandled =
        claim ->
            claim.depth() < 0
                && (claim.foundPath() ? !ruleSolves(claim) : ruleExplainsSearch && printsPlainly);
    if (!failures(mishandled).isEmpty()) {
      evidence.ask(evidence.catalog().unsolvable());
      add(
          FaultName.UNSOLVABLE,
          FaultWording.unsolvable(evidence.catalog().puzzle(), failures(mishandled), false),
          failures(mishandled));
    }
  }

  /** An illegal move can solve a board that has no solution. */
  private boolean ruleSolves(Claim claim) {
    RuleChange change = main.change();
    return change != null && claim.against(new Distances(change.rule())) != Model.LONGER;
  }

  private List<Claim> failures(Predicate<Claim> which) {
    return evidence.runs().failures().stream().map(evidence::claim).filter(which).toList();
  }

  private void add(FaultName name, String explanation, List<Claim> showing) {
    if (name != main.name() && !showing.isEmpty()) {
      Claim shown =
          showing.stream()
              .filter(claim -> !hidden.test(claim.instance()))
              .findFirst()
              .orElse(showing.get(0));
      found.add(new SuspectedBug(name, explanation, shown.run(), showing.size()));
    }
  }
}
