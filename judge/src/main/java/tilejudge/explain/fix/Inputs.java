package tilejudge.explain.fix;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilejudge.kind.Assignment;
import tilejudge.kind.InputOrder;
import tilejudge.kind.InputSpace;
import tilejudge.kind.Solved;
import tilejudge.language.SourceFile;
import tilejudge.problem.TestCase;

/** The inputs of one assignment that searches and proofs use, beside its cases. Thread-safe. */
final class Inputs {
  /** A guess at which inputs cost less: a short one, or one with a small answer. */
  static final Comparator<TestCase> SMALLEST_FIRST =
      Comparator.<TestCase>comparingInt(each -> each.input().length())
          .thenComparingInt(each -> each.answer().length())
          .thenComparing(TestCase::answer);

  private static final int SMALL_FOR_SEARCH = 64;
  private static final int HUNTED_FOR_SEARCH = 24;
  private static final int DRAWN_FOR_A_RANGE = 200;
  private static final int TRIES_AN_EDGE = 4;
  private static final int LONGEST_CHANGED = 300;

  /** So many repeats in a row mean that few inputs are left. */
  private static final int MOST_REPEATS = 500;

  private final Assignment assignment;
  private final Optional<InputSpace> space;
  private final Optional<InputSpace.Draws> draws;
  private final List<SourceFile> solution;
  private final Set<String> taken = new HashSet<>();
  private final List<TestCase> forSearch = new ArrayList<>();
  private final Set<String> smallForSearch = new HashSet<>();

  /** None holds a case or an input {@link #forSearch}. Each is the same on every run. */
  final Sequence small = drawnWithin(1, InputSpace.SMALL_SIZE);

  final Sequence large = drawnWithin(InputSpace.SMALL_SIZE + 1, InputSpace.LARGEST_SIZE);

  /** In the order of a hunt, which for a puzzle is an even sample of all boards. */
  final Sequence hunted;

  Inputs(Assignment assignment) {
    this.assignment = assignment;
    List<TestCase> cases = assignment.problem().cases();
    space = assignment.kind().inputs();
    solution = Solved.solutionOf(assignment.kind());
    draws = space.map(inputs -> inputs.draws(cases));
    Supplier<InputOrder> order =
        Suppliers.memoize(() -> space.orElseThrow().huntOrders(cases).get());
    Supplier<Optional<String>> hunt = () -> order.get().next().map(InputOrder.Pick::input);
    hunted = new Sequence(hunt);
    if (canBeDrawn()) {
      takeForSearch(new Sequence(hunt), HUNTED_FOR_SEARCH);
      takeForSearch(drawnWithin(1, InputSpace.SMALL_SIZE - 2), SMALL_FOR_SEARCH)
          .forEach(each -> smallForSearch.add(each.input()));
    }
  }

  private boolean isFree(String input) {
    return !taken.contains(input) && assignment.casesWith(input).isEmpty();
  }

  private List<TestCase> takeForSearch(Sequence sequence, int most) {
    List<TestCase> first = sequence.stream().limit(most).toList();
    forSearch.addAll(first);
    first.forEach(each -> taken.add(each.input()));
    return first;
  }

  /** Whether the problem has inputs of its own, though the cases may hold them all. */
  boolean canBeDrawn() {
    return draws.flatMap(each -> each.draw(1, new Random(0))).isPresent();
  }

  /**
   * Up to so many at the constants of the program and of the solution, and none that is a case or
   * {@link #forSearch}. There are none where nothing tells a valid input from another.
   */
  List<TestCase> atEdges(List<SourceFile> program, int most, long seed) {
    InputSpace inputs = space.orElse(null);
    List<TestCase> starts =
        forSearch.stream().filter(each -> each.input().length() <= LONGEST_CHANGED).toList();
    Predicate<String> valid =
        inputs == null || starts.isEmpty() ? null : validityIn(inputs).orElse(null);
    if (inputs == null || valid == null) {
      return List.of();
    }
    EdgeInputs edges = new EdgeInputs(Stream.concat(solution.stream(), program.stream()).toList());

    return edges
        .near(starts.stream().map(TestCase::input).toList(), new Random(seed))
        .limit((long) TRIES_AN_EDGE * most)
        .filter(valid)
        .map(inputs::canonical)
        .filter(this::isFree)
        .distinct()
        .limit(most)
        .flatMap(input -> answered(input).stream())
        .toList();
  }

  /** A generator refuses nothing, so only what it has drawn says what is valid. */
  private Optional<Predicate<String>> validityIn(InputSpace inputs) {
    return inputs.fault("\0\n".repeat(LONGEST_CHANGED)).isPresent()
        ? Optional.of(input -> inputs.fault(input).isEmpty())
        : EdgeInputs.rangeOf(
            Stream.concat(forSearch.stream(), small.stream().limit(DRAWN_FOR_A_RANGE))
                .map(TestCase::input));
  }

  private Optional<TestCase> answered(String input) {
    return space
        .orElseThrow()
        .quickAnswer(input)
        .map(answer -> new TestCase("drawn", false, input, answer));
  }

  List<TestCase> forSearch() {
    return forSearch;
  }

  /** Whether it is one of those {@link #forSearch} that were drawn small. */
  boolean isSmall(Probe probe) {
    return smallForSearch.contains(probe.input());
  }

  private Sequence drawnWithin(int least, int most) {
    Random random = new Random(most);
    return new Sequence(() -> draws.orElseThrow().draw(random.nextInt(least, most + 1), random));
  }

  /** Distinct inputs, made as they are asked for. It ends if they run out. */
  final class Sequence {
    private final Supplier<Optional<String>> source;
    private final Set<String> seen = new HashSet<>();
    private final List<TestCase> drawn = new ArrayList<>();
    private int repeats;

    private Sequence(Supplier<Optional<String>> source) {
      this.source = source;
    }

    Stream<TestCase> stream() {
      return Stream.iterate(0, place -> place + 1)
          .map(this::at)
          .takeWhile(Optional::isPresent)
          .map(Optional::orElseThrow);
    }

    private synchronized Optional<TestCase> at(int place) {
      while (draws.isPresent() && drawn.size() <= place && repeats++ < MOST_REPEATS) {
        source
            .get()
            .filter(input -> isFree(input) && seen.add(input))
            .flatMap(Inputs.this::answered)
            .ifPresent(
                next -> {
                  drawn.add(next);
                  repeats = 0;
                });
      }
      return place < drawn.size() ? Optional.of(drawn.get(place)) : Optional.empty();
    }
  }
}
