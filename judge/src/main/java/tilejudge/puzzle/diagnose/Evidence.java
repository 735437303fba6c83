package tilejudge.puzzle.diagnose;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Rated;

/** A lab's trials under the reading that makes the most sense of them. */
final class Evidence {
  /** Most bugs in a search leave boards this shallow alone, so there the printing shows. */
  static final int SHALLOW = 6;

  private final Lab lab;
  private final Reading reading;
  private final Map<Trial, Claim> claims = new HashMap<>();

  private Evidence(Lab lab, Reading reading) {
    this.lab = lab;
    this.reading = reading;
  }

  /** A reading other than the plain one must make sense of at least half of the shallow boards. */
  static Evidence from(Lab lab) {
    Evidence best = new Evidence(lab, Reading.PLAIN);
    int shallow = best.shallowTrials().size();
    long bestScore = best.soundShallowClaims();
    for (Reading reading : Reading.all(lab.atlas().puzzle())) {
      if (bestScore == shallow) {
        break;
      }
      Evidence other = new Evidence(lab, reading);
      long score = other.soundShallowClaims();
      if (score > bestScore && score >= 3 && 2 * score >= shallow) {
        best = other;
        bestScore = score;
      }
    }
    return best;
  }

  private List<Trial> shallowTrials() {
    return lab.trials().stream().filter(t -> t.depth() > 0 && t.depth() <= SHALLOW).toList();
  }

  /** A path that reaches the goal makes sense whatever its length. */
  private long soundShallowClaims() {
    boolean paths = atlas().puzzle().printsPath();
    return shallowTrials().stream()
        .map(this::claim)
        .filter(claim -> paths ? claim.foundPath() : claim.isSound())
        .count();
  }

  /** Whether the program solves at least half of the shallow boards. */
  boolean solvesShallowBoards() {
    return 2 * soundShallowClaims() >= Math.max(1, shallowTrials().size());
  }

  Lab lab() {
    return lab;
  }

  Atlas atlas() {
    return lab.atlas();
  }

  Reading reading() {
    return reading;
  }

  Claim claim(Trial trial) {
    return claims.computeIfAbsent(trial, unread -> Claim.of(atlas(), reading, unread));
  }

  Optional<Claim> ask(Rated rated) {
    return lab.ask(rated).map(this::claim);
  }

  /**
   * The claims about boards that need a search and have a solution, shallowest first. Programs
   * treat the others as special cases, with bugs of their own.
   */
  List<Claim> searches() {
    return lab.trials().stream().filter(trial -> trial.depth() > 0).map(this::claim).toList();
  }
}
