package tilejudge.explain.fix;

import com.google.common.base.Suppliers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import tilejudge.language.edit.Slip;
import tilejudge.language.edit.Trial;
import tilejudge.problem.Checker;
import tilejudge.problem.TestCase;

/**
 * Tells a fix from a change that hides the failures by chance. In a search that is seldom wrong,
 * any change to its estimate moves the failures to other inputs, and a much weaker estimate makes
 * them too rare to be met.
 */
final class Luck {
  /** A change is compared with the program on so many probes that it passed: the heaviest. */
  private static final int COMPARED = 16;

  /** In steps. Where the probes average less than the first, the program does not search. */
  private static final long LIGHTEST = 1_000;

  private static final long HEAVIEST = 50_000;

  /**
   * A mended estimate can take three times the steps. A weakened one that passes takes over ten.
   */
  private static final int MOST_SLOWDOWN = 6;

  /**
   * A change that leaves a search on its course costs the same share on all inputs, to within this.
   */
  private static final double SAME_COURSE = 1.05;

  /** If the program fails one small input in so many, those of any proof hold enough failures. */
  private static final int A_FAIR_SHARE = 8;

  /** The program must be seen to fail so many new inputs, and a change gets some times as many. */
  private static final int FAILURES = 6;

  private static final int TIMES_AS_MANY = 3;
  private static final int MOST_HUNTED = 1_500;
  private static final long STEPS_TO_HUNT = 150_000_000;
  private static final long STEPS_AN_INPUT = 15_000_000;

  private final Version submitted;
  private final Inputs inputs;
  private final Checker checker;
  private final List<Probe> compared;
  private final Supplier<Optional<List<TestCase>>> hunted = Suppliers.memoize(this::hunt);

  Luck(Version submitted, Inputs inputs, Checker checker) {
    this.submitted = submitted;
    this.inputs = inputs;
    this.checker = checker;
    List<Probe> heaviest =
        submitted.probes().stream()
            .filter(probe -> !submitted.fails(probe) && submitted.stepsOn(probe) <= HEAVIEST)
            .sorted(Comparator.comparingLong(submitted::stepsOn).reversed())
            .limit(COMPARED)
            .toList();
    boolean seldomWrong =
        2 * submitted.failing().size() < submitted.probes().size()
            && !submitted.failsOnlyUnfinished();
    compared = seldomWrong && stepsOn(heaviest) >= COMPARED * LIGHTEST ? heaviest : List.of();
  }

  /**
   * The inputs that a change must pass beside the usual ones. Empty if no affordable inputs would
   * tell it from luck. {@code trial} runs the changed program for so many steps.
   */
  Optional<List<TestCase>> inputsFor(
      List<Version.Step> history, BiFunction<String, Long, Trial> trial) {
    if (compared.isEmpty()
        || history.stream().anyMatch(step -> step.edit().slip() == Slip.TOO_SMALL)) {
      return Optional.of(List.of());
    }
    long left = MOST_SLOWDOWN * stepsOn(compared);
    List<Double> slowdowns = new ArrayList<>();
    for (Probe probe : compared) {
      long steps = trial.apply(probe.input(), left).steps();
      left -= steps;
      if (left <= 0) {
        return Optional.empty();
      }
      slowdowns.add((double) steps / submitted.stepsOn(probe));
    }
    Collections.sort(slowdowns);
    int quarter = slowdowns.size() / 4;
    boolean sameCourse =
        slowdowns.get(slowdowns.size() - 1 - quarter) <= SAME_COURSE * slowdowns.get(quarter);
    return sameCourse || failsSmall() || !inputs.canBeDrawn()
        ? Optional.of(List.of())
        : hunted.get();
  }

  private long stepsOn(List<Probe> probes) {
    return probes.stream().mapToLong(submitted::stepsOn).sum();
  }

  private boolean failsSmall() {
    List<Probe> small = submitted.probes().stream().filter(inputs::isSmall).toList();
    return A_FAIR_SHARE * small.stream().filter(submitted::fails).count() >= small.size();
  }

  private Optional<List<TestCase>> hunt() {
    Iterator<TestCase> more = inputs.hunted.stream().limit(MOST_HUNTED).iterator();
    long left = STEPS_TO_HUNT;
    int tried = 0;
    for (int failures = 0; failures < FAILURES; tried++) {
      if (!more.hasNext() && tried < MOST_HUNTED) {
        // There are no other inputs, so to pass these is no luck.
        return Optional.of(inputs.hunted.stream().toList());
      } else if (!more.hasNext() || left <= 0) {
        return Optional.empty();
      }
      Probe probe = new Probe(more.next(), false, checker);
      Trial trial = submitted.run(probe.input(), STEPS_AN_INPUT);
      left -= trial.steps();
      failures +=
          trial.ending() != Trial.Ending.OUT_OF_STEPS && probe.distanceOf(trial) > 0 ? 1 : 0;
    }
    return Optional.of(
        inputs.hunted.stream().limit(Math.min(TIMES_AS_MANY * tried, MOST_HUNTED)).toList());
  }
}
