package tilejudge.explain.fix;

import com.google.common.collect.Range;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Trace;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Variants;

/** Tries many variants of one version, each on as few probes as will refute it. */
final class Sieve {
  /**
   * The variants that were not refuted.
   *
   * @param slow ran out of steps where the program itself takes more, or never gets far
   * @param endless ran out of steps though they had several times the program's
   */
  record Result(List<List<Edit>> passed, List<List<Edit>> slow, List<List<Edit>> endless) {}

  /** In steps, what any run costs. */
  private static final long A_RUN = 2_500;

  /** A variant that has mended something is given the steps of a round so much later. */
  private static final int ROUNDS_AHEAD = 2;

  /** For them all, on one probe. Those that are left over wait for their round. */
  private static final long STEPS_AHEAD = 12_000_000;

  private static final long STEPS_BEFORE_A_PROOF = 3_000_000;

  /** The likeliest variant waits for the others too. Many at once are soon thinned out. */
  private static final int MOST_WAITED_FOR = 6;

  private static final int FAR_FEWER = 4;
  private static final Range<Long> STEPS_OF_A_GAUGE = Range.closed(5_000L, 50_000L);
  private static final int LONG_PASSES = 8;
  private static final long STEPS_THAT_TELL = 200_000;

  final Version version;
  final Variants variants;
  private final Map<Probe, Map<List<Edit>, Outcome>> outcomes = new HashMap<>();

  /** How many probes each passes that the program fails. */
  private final IdentityHashMap<List<Edit>, Integer> mended = new IdentityHashMap<>();

  /** Those that mend one, or pass one in far fewer steps than the program. */
  private final Set<List<Edit>> promising = Sets.newIdentityHashSet();

  /** How often each has passed with the steps of a later round. */
  private final IdentityHashMap<List<Edit>, Integer> longPasses = new IdentityHashMap<>();

  /** The steps of each one's right answers. */
  private final IdentityHashMap<List<Edit>, Long> stepsPassing = new IdentityHashMap<>();

  record Outcome(double distance, long steps, boolean unfinished) {}

  Sieve(Version version, Variants variants) {
    this.version = version;
    this.variants = variants;
  }

  /** Later rounds allow more steps. The choices keep their order, but for very slow ones. */
  Result sift(List<List<Edit>> choices, int round) {
    Result result = new Result(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    List<List<Edit>> left = choices;
    int enoughMended = Math.max(1, Math.min(LONG_PASSES, version.failing().size() - 1));
    List<Probe> smallestFailing = version.cheapest(version::fails, 1);
    Optional<Probe> gauge = gaugeOfSpeed();
    for (Probe probe : inOrder(round)) {
      if (left.isEmpty()) {
        break;
      } else if (!probe.known && isWorthAProof(left)) {
        continue;
      }
      long allowed = version.stepsAllowed(probe, round);
      Map<List<Edit>, Outcome> seen = run(left, probe, allowed);
      List<List<Edit>> unfinished =
          left.stream().filter(choice -> outcome(seen, choice).unfinished).toList();
      for (Probe smallest : smallestFailing) {
        run(unfinished, smallest, version.stepsAllowed(smallest, round));
      }
      gauge.ifPresent(heavy -> run(unfinished, heavy, version.stepsOn(heavy) / FAR_FEWER));
      // A variant that has shown its worth is left to the proof wherever it takes long.
      Predicate<List<Edit>> excused =
          choice ->
              version.fails(probe)
                  && (longPasses.getOrDefault(choice, 0) >= LONG_PASSES
                      || (version.isUnfinished(probe)
                          && mended.getOrDefault(choice, 0) >= enoughMended));
      long ample = version.stepsAllowed(probe, Math.max(round, ROUNDS_AHEAD));
      List<List<Edit>> deserving =
          unfinished.stream()
              .filter(promising::contains)
              .filter(excused.negate())
              .limit(Math.max(1, STEPS_AHEAD / ample))
              .toList();
      run(deserving, probe, ample);
      deserving.stream()
          .filter(choice -> outcome(seen, choice).distance == 0)
          .forEach(choice -> longPasses.merge(choice, 1, Integer::sum));
      List<List<Edit>> next = new ArrayList<>();
      int refuted = 0;
      for (List<Edit> choice : left) {
        Outcome outcome = outcome(seen, choice);
        if (outcome.distance == 0 || (outcome.unfinished && excused.test(choice))) {
          next.add(choice);
        } else if (!outcome.unfinished) {
          refuted++;
        } else {
          boolean stinted =
              version.fails(probe)
                  && !version.isUnfinished(probe)
                  && (allowed < 3 * version.stepsOn(probe)
                      || (round < ROUNDS_AHEAD && version.alwaysCrashes()));
          (stinted || promising.contains(choice) ? result.slow : result.endless).add(choice);
        }
      }
      probe.count(left.size(), refuted);
      left = next;
    }
    result.passed.addAll(quickestFirst(left));
    return result;
  }

  /**
   * Where the program is only too slow, the right variant shows itself on a probe that both pass.
   */
  private Optional<Probe> gaugeOfSpeed() {
    if (!version.failsOnlyUnfinished()) {
      return Optional.empty();
    }
    return version.probes().stream()
        .filter(probe -> !version.fails(probe) && STEPS_OF_A_GAUGE.contains(version.stepsOn(probe)))
        .max(Comparator.comparingLong(version::stepsOn));
  }

  /**
   * A change can get round a slip by switching off what makes the program quick, such as an
   * estimate. So of the choices that passed, those that take far more steps than another go last.
   */
  private List<List<Edit>> quickestFirst(List<List<Edit>> passed) {
    List<Map<List<Edit>, Outcome>> common =
        outcomes.values().stream()
            .filter(
                seen ->
                    passed.stream()
                        .allMatch(
                            each -> seen.containsKey(each) && outcome(seen, each).distance == 0))
            .toList();
    ToLongFunction<List<Edit>> steps =
        choice -> common.stream().mapToLong(seen -> outcome(seen, choice).steps).sum();
    long least = passed.stream().mapToLong(steps).min().orElse(0);
    long usual = Math.max(STEPS_THAT_TELL, FAR_FEWER * least);
    return passed.stream()
        .sorted(Comparator.comparing(choice -> steps.applyAsLong(choice) > usual))
        .toList();
  }

  /** The proof will run the cases anyway, so they are not run here too where that is dear. */
  private boolean isWorthAProof(List<List<Edit>> left) {
    List<Edit> first = left.get(0);
    return mended.containsKey(first)
        && stepsPassing.getOrDefault(first, 0L) * Math.min(left.size(), MOST_WAITED_FOR)
            > STEPS_BEFORE_A_PROOF;
  }

  /** The most refutations for the fewest steps first. */
  private List<Probe> inOrder(int round) {
    Map<Probe, Double> prices = new LinkedHashMap<>();
    for (Probe probe : version.probes()) {
      boolean fails = version.fails(probe);
      long steps = fails ? version.stepsAllowed(probe, round) / 3 : version.stepsOn(probe);
      double price =
          (A_RUN + steps + 4L * probe.input().length()) / probe.strictness(fails ? 0.9 : 0.2);
      // Nothing is known of what such a probe needs, so it is no test of a variant's speed.
      prices.put(
          probe, (version.isUnfinished(probe) ? 4 * price : price) * (1 + prices.size() / 50.0));
    }
    return prices.entrySet().stream()
        .sorted(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** Runs those that have not yet been run on the probe to their end, or for so many steps. */
  Map<List<Edit>, Outcome> run(List<List<Edit>> choices, Probe probe, long allowed) {
    Map<List<Edit>, Outcome> seen =
        outcomes.computeIfAbsent(probe, unused -> new IdentityHashMap<>());
    Trace trace = version.traceOf(probe);
    List<List<Edit>> needed = new ArrayList<>();
    for (List<Edit> choice : choices) {
      Outcome earlier = seen.get(choice);
      if (!version.isUnfinished(probe) && choice.stream().noneMatch(trace::reaches)) {
        seen.put(choice, outcomeOf(trace.trial(), probe));
      } else if (earlier == null || (earlier.unfinished && earlier.steps < allowed)) {
        needed.add(choice);
      }
    }
    List<Trial> trials = variants.run(needed, probe.input(), allowed);
    for (int i = 0; i < trials.size(); i++) {
      Outcome outcome = outcomeOf(trials.get(i), probe);
      seen.put(needed.get(i), outcome);
      if (outcome.distance == 0) {
        stepsPassing.merge(needed.get(i), outcome.steps, Long::sum);
      }
      if (outcome.distance == 0 && version.fails(probe)) {
        mended.merge(needed.get(i), 1, Integer::sum);
      }
      if (outcome.distance == 0
          && (version.fails(probe) || outcome.steps < trace.trial().steps() / FAR_FEWER)) {
        promising.add(needed.get(i));
      }
    }
    return seen;
  }

  static Outcome outcomeOf(Trial trial, Probe probe) {
    return new Outcome(
        probe.distanceOf(trial), trial.steps(), trial.ending() == Trial.Ending.OUT_OF_STEPS);
  }

  static Outcome outcome(Map<List<Edit>, Outcome> seen, List<Edit> choice) {
    return Objects.requireNonNull(seen.get(choice));
  }
}
