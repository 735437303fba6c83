package tilejudge.kind.described;

import static java.util.Comparator.comparingInt;

import com.google.common.base.Suppliers;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import tilejudge.files.UnusableInputException;
import tilejudge.kind.CaseGenerator;
import tilejudge.kind.InputOrder;
import tilejudge.kind.InputSpace;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.TestCase;

/** A described problem's inputs, and its solution's answers to them. */
final class DescribedSpace implements InputSpace {
  private static final int MOST_CASES_HUNTED = 60;

  /** A hunt is mostly among small inputs, where most bugs show and each try is cheap. */
  private static final int LARGER_EVERY = 256;

  private final InputSource source;
  private final Solution solution;
  private final ProblemSettings settings;
  private final Supplier<List<String>> inEverySet;

  DescribedSpace(InputSource source, Solution solution, ProblemSettings settings) {
    this.source = source;
    this.solution = solution;
    this.settings = settings;
    inEverySet =
        Suppliers.memoize(
            () ->
                source.boundaries().stream()
                    .filter(InputSource.Wanted::fixed)
                    .flatMap(each -> DescribedGenerator.drawFixed(each).stream())
                    .toList());
  }

  @Override
  public String noun() {
    return "input";
  }

  @Override
  public Optional<String> fault(String input) {
    return source.fault(input);
  }

  @Override
  public String canonical(String input) {
    return source.canonical(input);
  }

  /** Only its spacing can vary. */
  @Override
  public String comparable(String input) {
    return input;
  }

  @Override
  public String answer(String input) {
    return solution.answer(input);
  }

  @Override
  public Optional<String> quickAnswer(String input) {
    return solution.quickAnswer(input);
  }

  @Override
  public boolean answersAreCertain() {
    return false;
  }

  @Override
  public boolean isInEverySet(String input) {
    return inEverySet.get().contains(canonical(input));
  }

  @Override
  public Draws draws(List<TestCase> cases) {
    return source::draw;
  }

  @Override
  public Iterator<String> smaller(String input) {
    return source.smaller(input);
  }

  @Override
  public Optional<String> whyEndless() {
    return Optional.of("is for small sliding puzzles");
  }

  @Override
  public Supplier<InputOrder> huntOrders(List<TestCase> cases) {
    if (source instanceof InputSource.None) {
      throw new UnusableInputException(
          "hunt makes its own inputs, so problem.yaml needs an input or a generator beside its solution");
    }
    List<String> first =
        cases.stream()
            .map(TestCase::input)
            .sorted(comparingInt(String::length))
            .limit(MOST_CASES_HUNTED)
            .toList();
    return () ->
        new InputOrder() {
          private final AtomicLong places = new AtomicLong();

          @Override
          public long size() {
            return Long.MAX_VALUE;
          }

          @Override
          public Optional<Pick> next() {
            long place = places.getAndIncrement();
            Random random = new Random(new SplittableRandom(place).nextLong());
            int size =
                1 + random.nextInt(place % LARGER_EVERY == 0 ? LARGEST_SIZE / 2 : SMALL_SIZE);
            Optional<String> input =
                place < first.size()
                    ? Optional.of(first.get((int) place))
                    : source.draw(size, random);
            return input.map(text -> new Pick(place, text)).or(this::next);
          }
        };
  }

  @Override
  public CaseGenerator generator() {
    return new DescribedGenerator(source, solution, settings);
  }
}
