package tilejudge.kind.sliding.diagnose;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tilejudge.kind.sliding.Move;
import tilejudge.kind.sliding.diagnose.Claim.Model;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Distances;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.reference.MoveRule;

/**
 * Finds the illegal moves of a program that no rule describes exactly, such as an A* whose estimate
 * they spoil, or one with a second bug. A printed path shows them. A count proves one when no
 * solution of that length exists without it.
 */
final class IllegalMoveSearch {
  private static final int MOST_FAMILIES_TRIED = 4;
  private static final int BOARDS_FOR_A_MOVE = 3;
  private static final int BOARDS_TO_CONFIRM = 8;
  private static final int LEAST_EXACT_COUNTS = 3;

  private final Evidence evidence;
  private final BoardCatalog catalog;

  IllegalMoveSearch(Evidence evidence) {
    this.evidence = evidence;
    this.catalog = evidence.catalog();
  }

  /** The illegal moves in printed paths that end at the goal. */
  Set<Move> seenInPaths() {
    Set<Move> seen = new LinkedHashSet<>();
    evidence.searches().forEach(claim -> seen.addAll(claim.illegalMoves()));
    return seen;
  }

  Optional<RuleChange> find() {
    if (catalog.puzzle().printsPath()) {
      return fromPaths();
    } else if (evidence.searches().stream().noneMatch(Claim::isTooShort)) {
      return Optional.empty();
    }
    return families()
        .filter(family -> allowsEveryClaim(family.rule()))
        .limit(MOST_FAMILIES_TRIED)
        .map(family -> adding(family.added().stream().filter(m -> proves(family, m)).toList()))
        .filter(this::isConfirmed)
        .findFirst();
  }

  private Stream<RuleChange> families() {
    return catalog.slips().stream().map(slip -> slip.change()).filter(c -> c.lost().isEmpty());
  }

  /** Also tries the program on the relatives of the moves seen, so that the list is whole. */
  private Optional<RuleChange> fromPaths() {
    Set<Move> seen = seenInPaths();
    if (seen.isEmpty() || !evidence.solvesShallowBoards()) {
      return Optional.empty();
    }
    families()
        .filter(family -> family.added().containsAll(seen))
        .findFirst()
        .ifPresent(family -> family.added().forEach(move -> lookFor(family, move)));
    return Optional.of(adding(seenInPaths()));
  }

  private void lookFor(RuleChange family, Move move) {
    for (RatedBoard board : boardsThatNeed(family, move)) {
      if (seenInPaths().contains(move) || evidence.ask(board).isEmpty()) {
        return;
      }
    }
  }

  private boolean proves(RuleChange family, Move move) {
    Distances with = new Distances(family.rule());
    Distances without = new Distances(RuleChange.toggle(family.rule(), move));
    for (RatedBoard board : boardsThatNeed(family, move)) {
      Optional<Claim> claim = evidence.ask(board).filter(Claim::isTooShort);
      if (claim.isPresent()
          && claim.get().against(without) == Model.LONGER
          && claim.get().against(with) != Model.LONGER) {
        return true;
      }
    }
    return false;
  }

  /** Boards where the move saves most, in a program with all of its family and in one without. */
  private List<RatedBoard> boardsThatNeed(RuleChange family, Move move) {
    List<RatedBoard> amongFamily =
        catalog.shortcuts(family.rule(), RuleChange.toggle(family.rule(), move));
    List<RatedBoard> alone =
        catalog.shortcuts(RuleChange.toggle(catalog.legal(), move), catalog.legal());
    return Stream.of(amongFamily, alone)
        .flatMap(boards -> boards.stream().limit(BOARDS_FOR_A_MOVE))
        .toList();
  }

  /** A wrong formula is often too low as well, but it does not hit these lengths exactly. */
  private boolean isConfirmed(RuleChange change) {
    Distances model = new Distances(change.rule());
    long exact =
        catalog.shortcuts(change.rule(), catalog.legal()).stream()
            .limit(BOARDS_TO_CONFIRM)
            .map(evidence::ask)
            .filter(claim -> claim.isPresent() && claim.get().against(model) == Model.SAME)
            .limit(LEAST_EXACT_COUNTS)
            .count();
    return exact == LEAST_EXACT_COUNTS && allowsEveryClaim(change.rule());
  }

  private boolean allowsEveryClaim(MoveRule rule) {
    Distances model = new Distances(rule);
    return evidence.searches().stream()
        .filter(Claim::isTooShort)
        .noneMatch(claim -> claim.against(model) == Model.LONGER);
  }

  private RuleChange adding(Collection<Move> moves) {
    MoveRule rule = catalog.legal();
    for (Move move : moves) {
      rule = rule.with(move.from(), move.to());
    }
    return RuleChange.of(rule);
  }
}
