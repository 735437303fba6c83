package tilejudge.kind.sliding.diagnose;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import tilejudge.kind.sliding.diagnose.Claim.Model;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.MoveMistakes.Slip;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.reference.MoveRule;

/**
 * Finds the move rules under which a shortest-path search makes a given set of claims.
 *
 * <p>Adding moves never lengthens a solution and losing them never shortens one. So if a program
 * only adds moves, none of its slips undercuts a claim by itself; and if it also loses some, the
 * added ones alone allow every claim that is too short. The same holds the other way round. These
 * tests leave few combinations to try, and most of those fail on the first shallow board.
 */
final class RuleFit {
  private static final int CLAIMS_TO_SIFT_BY = 20;
  private static final int MOST_SLIPS_FOR_PAIRS = 100;
  private static final int MOST_SLIPS_FOR_TRIPLES = 24;

  private final BoardCatalog catalog;
  private final Comparisons comparisons;
  private final List<Claim> claims;
  private final List<Claim> tooShort;
  private final List<Claim> tooLong;

  /** The claims again, the one that last refuted a rule first. */
  private final List<Claim> testOrder;

  RuleFit(BoardCatalog catalog, Comparisons comparisons, List<Claim> claims) {
    this.catalog = catalog;
    this.comparisons = comparisons;
    this.claims = claims;
    tooShort = claims.stream().filter(Claim::isTooShort).toList();
    tooLong = claims.stream().filter(Claim::isTooLong).toList();
    testOrder = new ArrayList<>(claims);
  }

  /** All the rules that fit with the fewest slips, up to three; fewest changed moves first. */
  List<MoveRule> simplest() {
    if (tooShort.isEmpty() && tooLong.isEmpty()) {
      return List.of(catalog.legal());
    }
    List<RuleChange> slips = catalog.slips().stream().map(Slip::change).toList();
    List<RuleChange> adding = slips.stream().filter(slip -> slip.lost().isEmpty()).toList();
    List<RuleChange> losing = slips.stream().filter(slip -> slip.added().isEmpty()).toList();
    List<RuleChange> alike = tooLong.isEmpty() ? adding : tooShort.isEmpty() ? losing : List.of();
    Set<MoveRule> found = new LinkedHashSet<>();
    combine(catalog.legal(), alike, 1, found);
    if (found.isEmpty()) {
      alike = neverGiving(alike, tooLong.isEmpty() ? Model.SHORTER : Model.LONGER, claims);
      if (alike.size() <= MOST_SLIPS_FOR_PAIRS) {
        combine(catalog.legal(), alike, 2, found);
      }
      mix(adding, losing, found);
    }
    if (found.isEmpty() && alike.size() <= MOST_SLIPS_FOR_TRIPLES) {
      combine(catalog.legal(), alike, 3, found);
    }
    return found.stream().sorted(comparingInt(rule -> RuleChange.of(rule).size())).toList();
  }

  /** Tries one slip that adds moves with one that loses some. */
  private void mix(List<RuleChange> adding, List<RuleChange> losing, Set<MoveRule> found) {
    if (!catalog.isSmall() && (tooShort.isEmpty() || tooLong.isEmpty())) {
      // Too few claims about a large board can be checked to find a slip that leaves no trace.
      return;
    }
    List<RuleChange> shortening = neverGiving(adding, Model.LONGER, tooShort);
    for (RuleChange loss : neverGiving(losing, Model.SHORTER, tooLong)) {
      combine(loss.rule(), shortening, 1, found);
    }
  }

  private void combine(MoveRule base, List<RuleChange> slips, int count, Set<MoveRule> found) {
    for (int i = 0; i < slips.size(); i++) {
      MoveRule rule = slips.get(i).applyTo(base);
      if (count > 1) {
        combine(rule, slips.subList(i + 1, slips.size()), count - 1, found);
      } else if (!found.contains(rule) && fits(rule)) {
        found.add(rule);
      }
    }
  }

  private List<RuleChange> neverGiving(List<RuleChange> slips, Model outcome, List<Claim> claims) {
    return slips.stream()
        .filter(
            slip ->
                claims.stream()
                    .limit(CLAIMS_TO_SIFT_BY)
                    .map(comparisons.with(slip.rule()))
                    .noneMatch(outcome::equals))
        .toList();
  }

  /** Whether no claim contradicts the rule. */
  boolean fits(MoveRule rule) {
    Function<Claim, Model> compare = comparisons.with(rule);
    for (int i = 0; i < testOrder.size(); i++) {
      if (compare.apply(testOrder.get(i)).differs()) {
        Collections.rotate(testOrder.subList(0, i + 1), 1);
        return false;
      }
    }
    // A claim that is too deep to check still needs a change of the right kind.
    RuleChange change = RuleChange.of(rule);
    return (tooShort.isEmpty() || !change.added().isEmpty())
        && (tooLong.isEmpty() || !change.lost().isEmpty());
  }
}
