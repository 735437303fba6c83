package tilejudge.kind.sliding.fault;

import static java.util.Comparator.comparingInt;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.sliding.Puzzle;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.ReferenceAnswers;
import tilejudge.kind.sliding.Reply;
import tilejudge.kind.sliding.fault.MoveMistakes.Slip;
import tilejudge.problem.TestCase;
import tilejudge.reference.Algorithm;
import tilejudge.reference.Board;
import tilejudge.reference.DistanceTable;
import tilejudge.reference.Effort;
import tilejudge.reference.MoveRule;
import tilejudge.reference.Solver;

/**
 * Finds the boards of one puzzle that are worth asking a program about. Cheap to make, since it
 * builds what it needs on first use; bounded at a few tens of megabytes; thread-safe; and the same
 * question always gets the same boards.
 */
public final class BoardCatalog {
  /** On 3x3 this reaches depth 16 or more, past where any two nearby rules first differ. */
  private static final int BOARDS_COMPARED = 24_000;

  private static final int LARGE_BOARDS_COMPARED = 4000;
  private static final int BOARDS_SEARCHED = 60_000;
  private static final int SHORTCUTS_KEPT = 24;
  private static final int MOST_RULES_REMEMBERED = 1000;
  private static final int NODES_TO_SOLVE_A_LARGE_BOARD = 100_000;

  /** So that a walk seldom does other than lead away from the goal. */
  private static final int ODDS_AGAINST_HOMEWARD = 200;

  /** How much longer than a board's depth a solution may be and still tell two rules apart. */
  private static final int LONGEST_DETOUR = 14;

  private final Puzzle puzzle;
  private final MoveRule legal;
  private final List<Board> goals;
  private final BoardsByDepth byDepth;
  private final ReferenceAnswers answers;
  private final Map<List<MoveRule>, List<RatedBoard>> shortcuts = new ConcurrentHashMap<>();
  private final Map<Board, DistanceTable> tables = new ConcurrentHashMap<>();
  private @Nullable List<Slip> slips;

  public BoardCatalog(Puzzle puzzle) {
    this.puzzle = puzzle;
    legal = MoveRule.standard(puzzle.spec().rows(), puzzle.spec().columns());
    goals = puzzle.fixedGoal().map(List::of).orElseGet(this::goalForEachBlank);
    byDepth = new BoardsByDepth(goals, legal);
    answers = new ReferenceAnswers(puzzle);
  }

  /** A move rule cannot tell apart two goals that have the blank in the same cell. */
  private List<Board> goalForEachBlank() {
    List<Board> each = new ArrayList<>();
    Board goal = Board.ordered(legal.rows(), legal.columns());
    for (int cell = legal.cells() - 1; cell >= 0; cell--) {
      goal = goal.moveBlankTo(cell);
      each.add(goal);
    }
    return each;
  }

  public Puzzle puzzle() {
    return puzzle;
  }

  public MoveRule legal() {
    return legal;
  }

  /** The fixed goal, or one of those that stand in for the goals that an input may give. */
  public Board goal() {
    return goals.get(goals.size() / 2);
  }

  /** Whether the puzzle has few enough boards for a table of them all. */
  public boolean isSmall() {
    return legal.cells() <= DistanceTable.MOST_CELLS;
  }

  /** Whether a longer solution is as right as a shortest one. */
  public boolean acceptsAnyPath() {
    return puzzle.printsPath() && !puzzle.spec().shortest();
  }

  /** Every board of a {@linkplain #isSmall small} puzzle that can reach {@link #goal}. */
  public DistanceTable table() {
    return tables.computeIfAbsent(goal(), DistanceTable::to);
  }

  public synchronized List<Slip> slips() {
    if (slips == null) {
      slips = List.copyOf(MoveMistakes.on(legal.rows(), legal.columns()));
    }
    return slips;
  }

  /** A shortest solution; empty if there is none, or a large board would take long. */
  public List<Board> solution(Instance instance) {
    if (isSmall()) {
      return answers.path(instance).orElse(List.of());
    }
    PrintWriter silent = new PrintWriter(PrintWriter.nullWriter());
    Solver plain = Algorithm.IDASTAR.solver(ReferenceAnswers.patternTables(silent));
    try {
      Effort effort = Effort.withinNodes(NODES_TO_SOLVE_A_LARGE_BOARD);
      return plain.solve(instance.start(), instance.goal(), effort).orElse(List.of());
    } catch (Effort.Exhausted tooHard) {
      return List.of();
    }
  }

  /** The instance with its depth; empty if a large board would take long. */
  public Optional<RatedBoard> rate(Instance instance) {
    if (isSmall() || !instance.isSolvable()) {
      return Optional.of(new RatedBoard(instance, answers.fewestMoves(instance)));
    }
    List<Board> solution = solution(instance);
    return solution.isEmpty()
        ? Optional.empty()
        : Optional.of(new RatedBoard(instance, solution.size() - 1));
  }

  /** The text of a right answer; empty if a path on a large board would take long. */
  public Optional<String> answer(RatedBoard rated) {
    if (rated.depth() < 0) {
      return puzzle.unsolvableAnswer();
    } else if (!puzzle.printsPath()) {
      return Optional.of(puzzle.answer(rated.depth()));
    }
    List<Board> solution = solution(rated.instance());
    return solution.isEmpty() ? Optional.empty() : Optional.of(puzzle.answer(solution));
  }

  /** A right answer to an input with these boards; empty if one of them would take long. */
  public Optional<String> answer(List<Instance> instances) {
    List<String> quick =
        instances.stream()
            .map(each -> rate(each).flatMap(this::answer))
            .takeWhile(Optional::isPresent)
            .flatMap(Optional::stream)
            .toList();
    return quick.size() == instances.size() ? Optional.of(puzzle.joined(quick)) : Optional.empty();
  }

  /**
   * The length of a one-board case's stored answer, with -1 for no solution; empty if it is
   * unreadable.
   */
  public OptionalInt statedDepth(TestCase testCase) {
    Reply answer = puzzle.readOutput(puzzle.readInput(testCase.input()), testCase.answer());
    if (answer instanceof Reply.Count count) {
      return OptionalInt.of(count.moves());
    } else if (answer instanceof Reply.Path path) {
      return OptionalInt.of(path.moves());
    }
    return answer instanceof Reply.NoSolution ? OptionalInt.of(-1) : OptionalInt.empty();
  }

  /** The simplest instance with no solution: the goal with two tiles swapped. */
  public RatedBoard unsolvable() {
    return new RatedBoard(new Instance(goal().withOtherParity(), goal()), -1);
  }

  /** The few thousand shallowest instances, shallowest first. */
  public Stream<RatedBoard> shallowest() {
    return byDepth.first(isSmall() ? BOARDS_COMPARED : LARGE_BOARDS_COMPARED);
  }

  /** Every instance below a depth, shallowest first, as far as about depth 14 on 4x4. */
  public Stream<RatedBoard> shallowerThan(int depth) {
    return byDepth.first(BOARDS_SEARCHED).takeWhile(rated -> rated.depth() < depth);
  }

  /** Up to {@code count} unlike instances of one depth. */
  public List<RatedBoard> atDepth(int depth, int count) {
    Random random = new Random(depth);
    Stream<Board> starts;
    if (isSmall()) {
      List<Board> all = table().boardsAt(depth);
      int offset = random.nextInt(Math.max(1, all.size()));
      int taken = Math.min(count, all.size());
      starts =
          IntStream.range(0, taken)
              .mapToObj(i -> all.get((offset + i * all.size() / taken) % all.size()));
    } else {
      starts =
          IntStream.range(0, 50 * count)
              .mapToObj(attempt -> RandomWalk.from(goal(), depth, ODDS_AGAINST_HOMEWARD, random))
              .filter(RandomWalk::onlyAway)
              .map(RandomWalk::end)
              .distinct()
              .limit(count);
    }
    return starts.map(start -> new RatedBoard(new Instance(start, goal()), depth)).toList();
  }

  /**
   * Solvable instances on which programs with these two rules print different counts, shallowest
   * first. Lazy and bounded. On a large board an added move often shows only beyond {@link
   * #shallowest}, so {@link #shortcuts} follow.
   */
  public Stream<RatedBoard> differences(Distances one, Distances other) {
    Stream<RatedBoard> shallow = shallowest().filter(rated -> differ(one, other, rated));
    if (isSmall()
        || RuleChange.of(one.rule()).added().equals(RuleChange.of(other.rule()).added())) {
      return shallow;
    }
    // Mapping over one element puts the search off until the shallow boards have run out.
    Stream<RatedBoard> deep =
        Stream.of(one)
            .flatMap(
                unused ->
                    Stream.concat(
                            shortcuts(one.rule(), other.rule()).stream(),
                            shortcuts(other.rule(), one.rule()).stream())
                        .sorted(comparingInt(RatedBoard::depth)));
    return Stream.concat(shallow, deep).distinct();
  }

  /** Whether programs with these two rules print different counts for a solvable instance. */
  public static boolean differ(Distances one, Distances other, RatedBoard rated) {
    int first = one.of(rated.instance(), rated.depth());
    int second = other.of(rated.instance(), rated.depth());
    if (first == Distances.BEYOND && second == Distances.BEYOND) {
      first = one.of(rated.instance(), rated.depth() + LONGEST_DETOUR);
      second = other.of(rated.instance(), rated.depth() + LONGEST_DETOUR);
    }
    return first != second && first != Distances.UNDECIDED && second != Distances.UNDECIDED;
  }

  /**
   * Solvable instances that one rule solves sooner than another, those that it solves soonest
   * first. These are the boards on which a shortcut is hardest to miss.
   */
  public List<RatedBoard> shortcuts(MoveRule rule, MoveRule slower) {
    if (shortcuts.size() > MOST_RULES_REMEMBERED) {
      shortcuts.clear();
    }
    return shortcuts.computeIfAbsent(List.of(rule, slower), key -> findShortcuts(rule, slower));
  }

  private List<RatedBoard> findShortcuts(MoveRule rule, MoveRule slower) {
    if (RuleChange.of(slower).added().containsAll(RuleChange.of(rule).added())) {
      return List.of();
    }
    Distances slow = new Distances(slower);
    return new BoardsByDepth(goals, rule)
        .first(BOARDS_COMPARED)
        .filter(rated -> rated.instance().isSolvable())
        .filter(rated -> slow.of(rated.instance(), rated.depth()) == Distances.BEYOND)
        .limit(SHORTCUTS_KEPT)
        .flatMap(rated -> rate(rated.instance()).stream())
        .toList();
  }
}
