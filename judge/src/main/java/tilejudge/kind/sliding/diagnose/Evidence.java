package tilejudge.kind.sliding.diagnose;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.kind.sliding.fault.BoardCatalog;
import tilejudge.kind.sliding.fault.RatedBoard;

/** A program's runs under the reading that makes the most sense of them. */
final class Evidence {
  /** Most bugs in a search leave boards this shallow alone, so there the printing shows. */
  static final int SHALLOW = 6;

  private final BoardRuns runs;
  private final OutputReading reading;
  private final Map<BoardRun, Claim> claims = new HashMap<>();

  private Evidence(BoardRuns runs, OutputReading reading) {
    this.runs = runs;
    this.reading = reading;
  }

  /** A reading other than the plain one must make sense of at least half of the shallow boards. */
  static Evidence from(BoardRuns runs) {
    Evidence best = new Evidence(runs, OutputReading.PLAIN);
    int shallow = best.shallowRuns().size();
    long bestScore = best.soundShallowClaims();
    for (OutputReading reading : OutputReading.all(runs.catalog().puzzle())) {
      if (bestScore == shallow) {
        break;
      }
      Evidence other = new Evidence(runs, reading);
      long score = other.soundShallowClaims();
      if (score > bestScore && score >= 3 && 2 * score >= shallow) {
        best = other;
        bestScore = score;
      }
    }
    return best;
  }

  private List<BoardRun> shallowRuns() {
    return runs.all().stream().filter(t -> t.depth() > 0 && t.depth() <= SHALLOW).toList();
  }

  /** A path that reaches the goal makes sense whatever its length. */
  private long soundShallowClaims() {
    boolean paths = catalog().puzzle().printsPath();
    return shallowRuns().stream()
        .map(this::claim)
        .filter(claim -> paths ? claim.foundPath() : claim.isSound())
        .count();
  }

  /** Whether the program solves at least half of the shallow boards. */
  boolean solvesShallowBoards() {
    return 2 * soundShallowClaims() >= Math.max(1, shallowRuns().size());
  }

  BoardRuns runs() {
    return runs;
  }

  BoardCatalog catalog() {
    return runs.catalog();
  }

  OutputReading reading() {
    return reading;
  }

  Claim claim(BoardRun run) {
    return claims.computeIfAbsent(run, unread -> Claim.of(catalog(), reading, unread));
  }

  Optional<Claim> ask(RatedBoard rated) {
    return runs.ask(rated).map(this::claim);
  }

  /**
   * The claims about boards that need a search and have a solution, shallowest first. Programs
   * treat the others as special cases, with bugs of their own.
   */
  List<Claim> searches() {
    return runs.all().stream().filter(run -> run.depth() > 0).map(this::claim).toList();
  }
}
