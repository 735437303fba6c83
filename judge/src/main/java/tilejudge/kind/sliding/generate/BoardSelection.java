package tilejudge.kind.sliding.generate;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tilejudge.kind.sliding.Puzzle.Instance;
import tilejudge.kind.sliding.fault.Fault;
import tilejudge.kind.sliding.fault.RatedBoard;
import tilejudge.problem.Group;
import tilejudge.reference.Board;

/** Chooses the boards for one seed, and names their cases. */
final class BoardSelection {
  static final String EDGES = "edges";
  static final String TRAPS = "traps";
  static final String UNSOLVABLE = "unsolvable";

  /** How the name of a case begins that is there only for its depth. */
  static final String BY_DEPTH = "depth-";

  private static final int CANDIDATES_FOR_MOVE_RULES = 60;

  /** A second catch for each variant carries over to many variants that are not modelled. */
  private static final int CATCHES_OF_EACH_A_STAR = 2;

  /**
   * The first cases favour fragile boards, which have few shortest solutions: a search that loses a
   * board on the way then has no other as short. They are slower to find than those drawn evenly.
   */
  private static final int MOST_FRAGILE_CASES = 100;

  private static final int CASES_TO_ONE_UNSOLVABLE = 10;

  /**
   * In eighths of the count: how many boards are there for colliding hashes. Each costs a
   * breadth-first search almost every board, so more would slow grading for few more catches.
   */
  private static final int SHARE_FOR_HASHES = 3;

  private static final int MOST_FOR_HASHES = 40;

  /** A board and its case's path in the folder. */
  record NamedBoard(String name, RatedBoard rated) {}

  private final ModelledFaults faults;
  private final BoardSource source;
  private final Random random;
  private final Map<Instance, NamedBoard> picks = new LinkedHashMap<>();
  private final Map<String, Integer> usesOfName = new HashMap<>();

  private final List<RatedBoard> forHashes;

  /** Those that are no traps still make better cases than random boards of their depth. */
  private final List<RatedBoard> breakingAStar;

  /** Chooses the boards that no set of cases can do without. */
  BoardSelection(ModelledFaults faults, List<NamedBoard> samples, long seed) {
    this.faults = faults;
    this.source = faults.source;
    this.random = new Random(seed);
    samples.forEach(sample -> picks.putIfAbsent(sample.rated.instance(), sample));
    addFixedBoards();
    addEdgeCases();
    breakingAStar = addAStarTraps();
    forHashes = faults.hashes.isEmpty() ? List.of() : source.drawForHashes(MOST_FOR_HASHES, random);
    addHashTraps();
    catchPlainFaults();
  }

  /** Samples included. */
  int size() {
    return picks.size();
  }

  List<NamedBoard> secretBoards() {
    return picks.values().stream()
        .filter(pick -> pick.name.startsWith(Group.SECRET + "/"))
        .toList();
  }

  private void addFixedBoards() {
    Map<String, RatedBoard> boards = new LinkedHashMap<>(faults.fixedBoards);
    if (faults.puzzle.fixedGoal().isEmpty()) {
      Board goal = BoardSource.drawGoal(faults.puzzle, random);
      boards.put(FixedBoards.SOLVED, new RatedBoard(new Instance(goal, goal), 0));
      if (faults.puzzle.spec().unsolvable() != null) {
        boards.put(
            FixedBoards.SWAPPED, new RatedBoard(new Instance(goal.withOtherParity(), goal), -1));
      }
    }
    boards.forEach(
        (name, board) -> {
          int depth = board.depth();
          add(
              depth < 0 ? UNSOLVABLE : depth == 0 ? source.groupAt(0) : source.edgeGroupAt(depth),
              name,
              board);
        });
  }

  private void addEdgeCases() {
    for (int depth : source.landmarkDepths()) {
      source.drawFragile(depth, this::isNew, random).ifPresent(this::addByDepth);
    }
    int cells = faults.puzzle.spec().rows() * faults.puzzle.spec().columns();
    for (int cell = 0; cell < cells; cell++) {
      addBlankAt(cell, 3 + cell * source.spreadOfEdgeDepths() / cells);
    }
    if (faults.puzzle.spec().unsolvable() != null) {
      addUnsolvable();
    }
  }

  /** A cell can be reached only in an odd number of moves, or only in an even one. */
  private void addBlankAt(int cell, int leastDepth) {
    Predicate<RatedBoard> wanted = r -> r.instance().start().blank() == cell && isNew(r);
    Optional<Board> goal = faults.puzzle.fixedGoal();
    int first =
        leastDepth + goal.map(g -> (leastDepth + g.stepsBetween(cell, g.blank())) % 2).orElse(0);
    for (int depth = first; depth <= source.deepest(); depth += 2) {
      Optional<RatedBoard> drawn = source.drawFragile(depth, wanted, random);
      if (drawn.isPresent()) {
        add(source.edgeGroupAt(depth), cell == 0 ? "leading-zero" : "blank-" + cell, drawn.get());
        return;
      }
    }
  }

  /**
   * Each variant puts up a board that breaks it, and those that break the most are taken. The traps
   * catch every variant by themselves, so such a bug always costs that group.
   *
   * @return all the boards that were put up
   */
  private List<RatedBoard> addAStarTraps() {
    List<Fault> variants = faults.aStars;
    long[] seeds = LongStream.generate(random::nextLong).limit(variants.size()).toArray();
    List<RatedBoard> candidates =
        IntStream.range(0, seeds.length)
            .parallel()
            .mapToObj(i -> newFailure(variants.get(i), new Random(seeds[i])))
            .flatMap(Optional::stream)
            .toList();
    cover(variants, candidates, CATCHES_OF_EACH_A_STAR).forEach(trap -> add(TRAPS, "astar", trap));
    return candidates;
  }

  private Optional<RatedBoard> newFailure(Fault variant, Random its) {
    return faults.aStarFailure(variant, its).filter(this::isNew).or(variant::witness);
  }

  /** The largest modulus first, since a board that catches it is rare and tends to catch more. */
  private void addHashTraps() {
    List<RatedBoard> traps = new ArrayList<>();
    for (Fault variant : Lists.reverse(faults.hashes)) {
      if (traps.stream().noneMatch(variant::failsOn)) {
        forHashes.stream()
            .filter(board -> isNew(board) && variant.failsOn(board))
            .findFirst()
            .or(variant::witness)
            .filter(board -> add(TRAPS, "hash", board))
            .ifPresent(traps::add);
      }
    }
  }

  private void catchPlainFaults() {
    List<RatedBoard> chosen = secretBoards().stream().map(NamedBoard::rated).toList();
    List<Fault> missed =
        faults.plain.parallelStream().filter(m -> chosen.stream().noneMatch(m::failsOn)).toList();
    if (missed.isEmpty()) {
      return;
    }
    List<RatedBoard> candidates = new ArrayList<>();
    for (int i = 0; i < CANDIDATES_FOR_MOVE_RULES; i++) {
      source.draw(6 + i % 19, this::isNew, random).ifPresent(candidates::add);
    }
    missed.forEach(fault -> fault.witness().ifPresent(candidates::add));
    for (RatedBoard rated : cover(missed, candidates, 1)) {
      add(source.edgeGroupAt(rated.depth()), "wrong-moves", rated);
    }
  }

  /** Of two boards that catch as much, takes the shallower and so cheaper. */
  private static List<RatedBoard> cover(List<Fault> targets, List<RatedBoard> drawn, int times) {
    List<RatedBoard> candidates =
        drawn.stream().distinct().sorted(comparingInt(RatedBoard::depth)).toList();
    List<BitSet> catchers = targets.parallelStream().map(m -> catchers(m, candidates)).toList();
    return SetCover.choose(catchers, times).stream().map(candidates::get).toList();
  }

  private static BitSet catchers(Fault fault, List<RatedBoard> candidates) {
    BitSet catchers = new BitSet();
    for (int i = 0; i < candidates.size(); i++) {
      catchers.set(i, fault.failsOn(candidates.get(i)));
    }
    return catchers;
  }

  /**
   * Adds boards until there are so many: the share for hashes, and then each at the depth that has
   * the fewest so far.
   */
  void fillTo(int count, long seed) {
    random.setSeed(~seed);
    int[] atDepth = new int[source.deepest() + 1];
    picks.values().stream()
        .map(pick -> pick.rated.depth())
        .filter(depth -> depth >= 0 && depth < atDepth.length)
        .forEach(depth -> atDepth[depth]++);
    Iterator<RatedBoard> hashShare =
        forHashes.stream()
            .limit(count * SHARE_FOR_HASHES / 8)
            .filter(this::isNew)
            .toList()
            .iterator();
    // Those boards stand in for one at each of the depths that are costly to search.
    for (int depth = atDepth.length * 3 / 5;
        depth < atDepth.length && !forHashes.isEmpty();
        depth++) {
      atDepth[depth]++;
    }
    List<Integer> open = new ArrayList<>(IntStream.range(0, atDepth.length).boxed().toList());
    Comparator<Integer> need =
        Comparator.<Integer>comparingInt(depth -> atDepth[depth])
            .thenComparingInt(depth -> crowding(atDepth, depth))
            .thenComparingInt(depth -> -depth);
    while (picks.size() < count) {
      boolean unsolvableIsDue =
          faults.puzzle.spec().unsolvable() != null && picks.size() % CASES_TO_ONE_UNSOLVABLE == 0;
      if (unsolvableIsDue && addUnsolvable()) {
        continue;
      }
      if (hashShare.hasNext()) {
        RatedBoard board = hashShare.next();
        addByDepth(board);
        atDepth[board.depth()]++;
        continue;
      }
      Integer depth = open.stream().min(need).orElseThrow();
      Optional<RatedBoard> drawn = drawAt(depth);
      if (drawn.isPresent()) {
        addByDepth(drawn.get());
        atDepth[depth]++;
      } else {
        open.remove(depth);
      }
    }
  }

  private Optional<RatedBoard> drawAt(int depth) {
    return breakingAStar.stream()
        .filter(board -> board.depth() == depth && isNew(board))
        .findFirst()
        .or(
            () ->
                picks.size() < MOST_FRAGILE_CASES
                    ? source.drawFragile(depth, this::isNew, random)
                    : source.draw(depth, this::isNew, random));
  }

  /** How many boards the neighbouring depths have, so that the widest gaps are filled first. */
  private static int crowding(int[] atDepth, int depth) {
    return atDepth[Math.max(0, depth - 1)] + atDepth[Math.min(atDepth.length - 1, depth + 1)];
  }

  private boolean addUnsolvable() {
    Board goal = BoardSource.drawGoal(faults.puzzle, random);
    Instance instance = new Instance(goal.shuffled(random).withOtherParity(), goal);
    return add(UNSOLVABLE, "shuffled", new RatedBoard(instance, -1));
  }

  private void addByDepth(RatedBoard rated) {
    add(source.groupAt(rated.depth()), BY_DEPTH + rated.depth(), rated);
  }

  private boolean isNew(RatedBoard rated) {
    return !picks.containsKey(rated.instance());
  }

  /** Tells whether the board was new. A name that is taken gains a number. */
  private boolean add(String group, String name, RatedBoard rated) {
    if (!isNew(rated)) {
      return false;
    }
    String path = Group.SECRET + "/" + group + "/" + name;
    int uses = usesOfName.merge(path, 1, Integer::sum);
    picks.put(rated.instance(), new NamedBoard(uses == 1 ? path : path + "-" + uses, rated));
    return true;
  }
}
