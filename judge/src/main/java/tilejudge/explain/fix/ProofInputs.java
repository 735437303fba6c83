package tilejudge.explain.fix;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Trial;
import tilejudge.problem.TestCase;

/**
 * Chooses the new inputs for one proof: as many as the changed program gets through in a counted
 * time.
 */
final class ProofInputs {
  static final int LEAST = 200;

  /** For a program that costs little to run. */
  static final int MOST = 1_000;

  static final int MOST_LARGE = 300;
  static final long STEPS_FOR_LARGE = 3_000_000;

  /** In steps, on the average of so many small inputs. */
  private static final long LIGHT = 5_000;

  private static final int SAMPLED = 12;
  private static final int MOST_AT_EDGES = 250;
  private static final long A_CHARACTER = 5;

  private final Inputs inputs;
  private final Predicate<TestCase> isNew;
  private final BiFunction<String, Long, Trial> trial;

  /** Whether the program costs little to run. */
  final boolean light;

  /** {@code trial} runs the changed program for so many steps. */
  ProofInputs(Inputs inputs, Predicate<TestCase> isNew, BiFunction<String, Long, Trial> trial) {
    this.inputs = inputs;
    this.isNew = isNew;
    this.trial = trial;
    long left = SAMPLED * LIGHT;
    for (TestCase each : inputs.small.stream().limit(SAMPLED).toList()) {
      left -= left > 0 ? trial.apply(each.input(), left).steps() : 0;
    }
    light = left > 0;
  }

  /** Small inputs and large ones, and those that are {@code required}. */
  List<TestCase> choose(List<SourceFile> changed, List<TestCase> required) {
    Set<TestCase> large = large();
    required.stream().filter(isNew).forEach(large::add);
    Stream<TestCase> atEdges =
        inputs.atEdges(changed, light ? MOST_AT_EDGES : LEAST / 4, 1).stream();
    Stream<TestCase> small =
        Stream.concat(atEdges, inputs.small.stream())
            .filter(each -> isNew.test(each) && !large.contains(each))
            .distinct()
            .limit(light ? Math.max(LEAST, MOST - large.size()) : LEAST);
    return Stream.concat(small, large.stream()).toList();
  }

  private Set<TestCase> large() {
    Set<TestCase> large = new LinkedHashSet<>();
    long left = STEPS_FOR_LARGE;
    Iterator<TestCase> more = inputs.large.stream().filter(isNew).iterator();
    // Trials are for their cost, so once they have shown it to be slight they can be left out.
    long steps = 0;
    while (left > 0 && large.size() < MOST_LARGE && more.hasNext()) {
      TestCase next = more.next();
      if (large.size() < SAMPLED || steps > LIGHT * large.size()) {
        long own = trial.apply(next.input(), left).steps();
        steps += own;
        left -= own;
      }
      left -= A_CHARACTER * next.input().length();
      large.add(next);
    }
    return large;
  }
}
