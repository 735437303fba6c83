package tilejudge.kind.sliding.diagnose;

import static java.util.Comparator.comparingInt;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.diagnose.Claim.Model;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.Distances;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.kind.sliding.fault.RuleChange;
import tilejudge.reference.Board;

/** Looks for the shallowest board that a program fails on. It must have failed on some. */
final class SmallestBoardSearch {
  private static final int MOST_BOARDS_TRIED = 24;

  private final Evidence evidence;
  private final BoardRuns runs;
  private final BoardCatalog catalog;

  SmallestBoardSearch(Evidence evidence) {
    this.evidence = evidence;
    this.runs = evidence.runs();
    this.catalog = evidence.catalog();
  }

  /** The shallowest failure so far. */
  BoardRun known() {
    return runs.failures().get(0);
  }

  /** The shallowest failure so far that is all in the printing. */
  BoardRun misprinted() {
    BoardRun shallowest = known();
    Claim claim = evidence.claim(shallowest);
    return claim.isSound() || claim.isZeroLessOne(evidence.reading())
        ? shallowest
        : first(Claim::isSound).orElse(shallowest);
  }

  /** Only boards on which the changed moves make a difference can fail, so those are tried. */
  BoardRun showing(RuleChange change) {
    Distances model = new Distances(change.rule());
    Distances legal = new Distances(catalog.legal());
    boolean paths = catalog.puzzle().printsPath();
    Predicate<Claim> shows =
        claim ->
            !claim.illegalMoves().isEmpty()
                || (!claim.isSound() && claim.against(model) == Model.SAME);
    Predicate<RatedBoard> suspect =
        rated ->
            BoardCatalog.differ(model, legal, rated)
                || (paths && mayStartIllegally(change, model, rated));
    tryInTurn(catalog.shallowerThan(depthToBeat(shows)).filter(suspect), shows);
    // A search that is steered by an estimate can overlook a shortcut that saves only two moves.
    tryInTurn(
        catalog
            .shallowerThan(depthToBeat(shows))
            .filter(rated -> model.of(rated.instance(), rated.depth() - 3) != Distances.BEYOND),
        shows);
    if (!catalog.isSmall()) {
      tryInTurn(
          catalog.shortcuts(change.rule(), catalog.legal()).stream()
              .sorted(comparingInt(RatedBoard::depth)),
          shows);
    }
    return first(shows).orElseGet(this::known);
  }

  /** A path is wrong even if its illegal move saves nothing. */
  private static boolean mayStartIllegally(RuleChange change, Distances model, RatedBoard rated) {
    Board start = rated.instance().start();
    return change.added().stream()
        .filter(move -> move.from() == start.blank())
        .map(move -> new Instance(start.moveBlankTo(move.to()), rated.instance().goal()))
        .anyMatch(next -> model.of(next, rated.depth() - 1) != Distances.BEYOND);
  }

  /**
   * With no model to go by: the boards on the way from the best failure to its goal, since the end
   * of a solution often holds what went wrong; then the shallowest of all, if those may fail too.
   */
  BoardRun searched(Predicate<Claim> shows) {
    BoardRun best = first(shows).orElseGet(this::known);
    List<Board> solution = catalog.solution(best.instance());
    Board goal = best.instance().goal();
    int last = solution.size() - 1;
    tryInTurn(
        Stream.iterate(1, depth -> depth < last, depth -> depth + 1)
            .map(depth -> new RatedBoard(new Instance(solution.get(last - depth), goal), depth)),
        shows);
    if (first(shows).orElse(best).depth() <= Evidence.SHALLOW) {
      tryInTurn(catalog.shallowest(), shows);
    }
    return first(shows).orElse(best);
  }

  /** Asks about boards, which must come shallowest first, while one could beat the best failure. */
  private void tryInTurn(Stream<RatedBoard> boards, Predicate<Claim> shows) {
    int best = depthToBeat(shows);
    Iterator<RatedBoard> each = boards.iterator();
    for (int tried = 0; tried < MOST_BOARDS_TRIED && each.hasNext(); tried++) {
      RatedBoard rated = each.next();
      if (rated.depth() >= best
          || evidence.ask(rated).filter(c -> c.run().isWrong() && shows.test(c)).isPresent()) {
        return;
      }
    }
  }

  private int depthToBeat(Predicate<Claim> shows) {
    return first(shows).map(BoardRun::depth).orElse(Integer.MAX_VALUE);
  }

  private Optional<BoardRun> first(Predicate<Claim> shows) {
    return runs.failures().stream()
        .filter(run -> run.depth() > 0 && shows.test(evidence.claim(run)))
        .findFirst();
  }
}
