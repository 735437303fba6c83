package tilejudge.kind.sliding.fault;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.reference.Board;
import tilejudge.reference.MoveRule;

/**
 * The instances nearest to some goals under a move rule, nearest first and always in one order.
 * Grows only as far as it is read. Thread-safe.
 */
final class BoardsByDepth {
  private final List<Board> goals;
  private final List<LayeredSearch> searches = new ArrayList<>();
  private final List<RatedBoard> found = new ArrayList<>();
  private boolean complete;

  BoardsByDepth(List<Board> goals, MoveRule rule) {
    this.goals = goals;
    int[][] sources = rule.reversed().targets();
    for (Board goal : goals) {
      searches.add(new LayeredSearch(sources, goal.packed(), goal.blank()));
      found.add(new RatedBoard(new Instance(goal, goal), 0));
    }
  }

  /**
   * The first {@code most} instances, or all. Each depth counts the moves of this byDepth's rule.
   */
  Stream<RatedBoard> first(int most) {
    return IntStream.range(0, most).mapToObj(this::boardAt).takeWhile(Objects::nonNull);
  }

  private synchronized @Nullable RatedBoard boardAt(int position) {
    while (position >= found.size() && !complete) {
      int before = found.size();
      for (int i = 0; i < goals.size(); i++) {
        addLayer(searches.get(i), goals.get(i));
      }
      complete = found.size() == before;
    }
    return position < found.size() ? found.get(position) : null;
  }

  private void addLayer(LayeredSearch search, Board goal) {
    search.grow();
    for (int position = search.lastLayerStart(); position < search.size(); position++) {
      Board start = LayeredSearch.unpack(goal.rows(), goal.columns(), search.board(position));
      found.add(new RatedBoard(new Instance(start, goal), search.radius()));
    }
  }
}
