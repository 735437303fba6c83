package tilejudge.kind.sliding.diagnose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tilejudge.kind.sliding.Move;
import tilejudge.kind.sliding.diagnose.Claim.Model;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Distances;
import tilejudge.kind.sliding.fault.MoveMistakes.Slip;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.reference.MoveRule;

/**
 * Learns the exact move rule of a program that finds shortest paths: takes the simplest rule that
 * fits, asks the program about the boards most likely to refute it, and starts again if one does.
 */
final class RuleInference {
  private static final int MOST_ROUNDS = 40;
  private static final int MOST_OTHER_FITS = 24;
  private static final int LEAST_FAILURES_EXPLAINED = 3;
  private static final int LEAST_DEPTH_SOLVED = 4;

  private static final int BOARDS_SIFTED_FOR_SUCCESSES = 600;
  private static final int SUCCESSES_ASKED = 4;

  /** Which of the boards that a rule gets wrong, counted from the shallowest, are put to it. */
  private static final int[] PREDICTIONS = {0, 1, 2, 11, 40};

  private final Evidence evidence;
  private final BoardCatalog catalog;
  private final Comparisons comparisons = new Comparisons();

  RuleInference(Evidence evidence) {
    this.evidence = evidence;
    this.catalog = evidence.catalog();
  }

  /** The rule, which may be the legal one; empty if none accounts for every claim. */
  Optional<RuleChange> infer() {
    List<MoveRule> rivals = List.of();
    for (int round = 0; round < MOST_ROUNDS; round++) {
      RuleFit fit = fit();
      List<MoveRule> fitting = fit.simplest();
      if (fitting.isEmpty()) {
        // A rival one move away from the last guess may be beyond the slips that are tried.
        fitting = rivals.stream().filter(fit::fits).toList();
      }
      if (fitting.isEmpty()) {
        return Optional.empty();
      }
      MoveRule guess = fitting.get(0);
      Optional<MoveRule> rule =
          keepsPredictions(new Distances(guess)) ? trimmed(guess) : Optional.empty();
      rivals = rivalsOf(rule.orElse(guess), fitting);
      if (rule.isPresent() && beats(new Distances(rule.get()), rivals)) {
        return rule.map(RuleChange::of).filter(this::isWellSupported);
      }
    }
    return Optional.empty();
  }

  private RuleFit fit() {
    return new RuleFit(catalog, comparisons, evidence.searches());
  }

  /** Whether the program is wrong in just the way that the rule says, on new boards too. */
  private boolean keepsPredictions(Distances model) {
    if (model.rule().equals(catalog.legal())) {
      return true;
    }
    List<RatedBoard> boards =
        catalog
            .differences(model, new Distances(catalog.legal()))
            .limit(PREDICTIONS[PREDICTIONS.length - 1] + 1)
            .toList();
    return IntStream.of(PREDICTIONS)
            .filter(place -> place < boards.size())
            .noneMatch(place -> refutes(boards.get(place), model))
        && solvesWhatItCan(model);
  }

  /**
   * A rule that cuts off most boards predicts failure nearly everywhere, and so fits a program that
   * fails for any reason. The deepest boards that the rule can still solve tell the two apart.
   */
  private boolean solvesWhatItCan(Distances model) {
    if (evidence.searches().stream().allMatch(Claim::foundPath)) {
      return true;
    }
    List<RatedBoard> solvable =
        catalog
            .shallowest()
            .limit(BOARDS_SIFTED_FOR_SUCCESSES)
            .filter(rated -> model.of(rated.instance(), rated.depth()) == rated.depth())
            .toList();
    return solvable.stream()
        .skip(Math.max(0, solvable.size() - SUCCESSES_ASKED))
        .noneMatch(board -> refutes(board, model));
  }

  /** The rule without the changes that no board shows; empty if a board refutes it. */
  private Optional<MoveRule> trimmed(MoveRule guess) {
    MoveRule rule = guess;
    for (Move move : RuleChange.of(guess).moves()) {
      MoveRule simpler = RuleChange.toggle(rule, move);
      if (fit().fits(simpler)) {
        Distances model = new Distances(rule);
        if (catalog
            .differences(model, new Distances(simpler))
            .limit(3)
            .anyMatch(board -> refutes(board, model))) {
          return Optional.empty();
        }
        rule = fit().fits(simpler) ? simpler : rule;
      }
    }
    return Optional.of(rule);
  }

  /** The other rules that fitted, and every rule with one more likely change; losses first. */
  private List<MoveRule> rivalsOf(MoveRule rule, List<MoveRule> fitting) {
    List<MoveRule> losses = new ArrayList<>();
    List<MoveRule> gains = new ArrayList<>();
    for (Slip slip : catalog.slips()) {
      if (slip.classic() && slip.change().size() == 1) {
        (slip.change().added().isEmpty() ? losses : gains).add(slip.change().applyTo(rule));
      }
    }
    List<MoveRule> rivals = new ArrayList<>(losses);
    rivals.addAll(gains);
    rivals.addAll(fitting.subList(0, Math.min(fitting.size(), MOST_OTHER_FITS)));
    return rivals.stream().filter(rival -> !rival.equals(rule)).distinct().toList();
  }

  /** Asks about one board for each rival that the claims so far have not ruled out. */
  private boolean beats(Distances model, List<MoveRule> rivals) {
    RuleFit fit = fit();
    for (MoveRule rival : rivals) {
      Optional<RatedBoard> board =
          fit.fits(rival)
              ? catalog.differences(model, new Distances(rival)).findFirst()
              : Optional.empty();
      if (board.isPresent()) {
        if (refutes(board.get(), model)) {
          return false;
        } else if (evidence.ask(board.get()).isEmpty()) {
          // The program cannot finish this board, and the next ones are no easier.
          return true;
        }
        fit = fit();
      }
    }
    return true;
  }

  private boolean refutes(RatedBoard board, Distances model) {
    return evidence.ask(board).filter(claim -> claim.contradicts(model)).isPresent();
  }

  /**
   * A program that solves next to nothing fits any rule that cuts off the goal, so that proves
   * little.
   */
  private boolean isWellSupported(RuleChange change) {
    Distances model = new Distances(change.rule());
    List<Claim> claims = evidence.searches();
    long explained =
        claims.stream()
            .filter(claim -> !claim.isSound() && claim.against(model) == Model.SAME)
            .limit(LEAST_FAILURES_EXPLAINED)
            .count();
    return claims.stream()
            .anyMatch(claim -> claim.foundPath() && claim.depth() >= LEAST_DEPTH_SOLVED)
        && (change.size() == 0
            ? claims.stream().noneMatch(claim -> claim.isTooShort() || claim.isTooLong())
            : explained == LEAST_FAILURES_EXPLAINED);
  }
}
