package tilejudge.puzzle.diagnose;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilejudge.puzzle.Diagnosis.Move;
import tilejudge.puzzle.Diagnosis.Walk;
import tilejudge.puzzle.Reply;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.fault.Change;
import tilejudge.puzzle.fault.Distances;
import tilejudge.reference.Board;

/** Chooses the solution to draw for a failure. There is none if it would be too long to take in. */
final class Pictures {
  private static final int LONGEST_WALK = 24;

  private Pictures() {}

  /** The program's solution if it cheats, and otherwise the one that it cannot find. */
  static @Nullable Walk ofRule(Evidence evidence, Change change, Trial trial) {
    Claim claim = evidence.claim(trial);
    if (!claim.illegalMoves().isEmpty()
        && evidence.reading().read(evidence.atlas().puzzle(), trial.instance(), trial.output())
            instanceof Reply.Path path) {
      int end = path.moves() <= LONGEST_WALK ? path.moves() : path.illegalSteps().get(0);
      return marked(path.boards().subList(0, end + 1), change.added(), "illegal");
    } else if (claim.isTooShort()) {
      List<Board> boards = new Distances(change.rule()).path(trial.instance(), claim.moves());
      return boards.size() == claim.moves() + 1 ? marked(boards, change.added(), "illegal") : null;
    }
    return marked(evidence.atlas().solution(trial.instance()), change.lost(), "never made");
  }

  /** A shortest solution, with nothing marked. */
  static @Nullable Walk ofSolution(Atlas atlas, Trial trial) {
    return trial.depth() == 0 || trial.depth() > LONGEST_WALK
        ? null
        : marked(atlas.solution(trial.instance()), List.of(), "");
  }

  private static @Nullable Walk marked(List<Board> boards, List<Move> moves, String mark) {
    if (boards.isEmpty() || boards.size() > LONGEST_WALK + 1) {
      return null;
    }
    List<Integer> steps =
        IntStream.range(1, boards.size())
            .filter(n -> moves.contains(new Move(boards.get(n - 1).blank(), boards.get(n).blank())))
            .boxed()
            .toList();
    Board start = boards.get(0);
    List<List<Integer>> tiles = boards.stream().map(Board::tiles).toList();
    return new Walk(start.rows(), start.columns(), tiles, steps, steps.isEmpty() ? "" : mark);
  }
}
