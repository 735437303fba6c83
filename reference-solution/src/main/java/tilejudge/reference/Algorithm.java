package tilejudge.reference;

import java.util.Locale;

/** The solvers, by name. */
public enum Algorithm {
  BFS_RANK,
  BFS_CHAINED,
  BFS_SET,
  BIDIRECTIONAL,
  ASTAR_MISPLACED,
  ASTAR_INVERSIONS,
  ASTAR_MANHATTAN,
  IDDFS,
  IDASTAR,
  IDASTAR_PATTERNS;

  /** Only the last solver uses the tables. */
  public Solver solver(PatternTables tables) {
    return switch (this) {
      case BFS_RANK -> new BreadthFirst(VisitedSet::ranked);
      case BFS_CHAINED -> new BreadthFirst(board -> new ChainedSet());
      case BFS_SET -> new BreadthFirst(board -> VisitedSet.library());
      case BIDIRECTIONAL -> new Bidirectional();
      case ASTAR_MISPLACED -> new AStar(Heuristic::misplacedTiles);
      case ASTAR_INVERSIONS -> new AStar(Heuristic::inversions);
      case ASTAR_MANHATTAN -> new AStar(Manhattan::new);
      case IDDFS -> new IterativeDeepening();
      case IDASTAR -> new IdaStar();
      case IDASTAR_PATTERNS -> new PatternSearch(tables);
    };
  }

  /** As typed on the command line: {@code bfs-rank}. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
