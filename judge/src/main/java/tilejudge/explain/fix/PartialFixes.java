package tilejudge.explain.fix;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Line;

/** Finds the edits that do not mend a version, but could be part of what does. */
final class PartialFixes {
  /**
   * A variant that is nearer to right than the program.
   *
   * @param left the share of the program's distance from right that remains
   * @param harms whether it does worse on some probe
   */
  record Gain(Edit edit, double left, boolean harms) {}

  private static final long STEPS_TO_COMPARE = 60_000_000;
  private static final int PROBES_TO_NOTICE = 3;
  private static final int PROBES_TO_RATE = 14;
  private static final int MOST_ALIKE = 2;

  private final Version version;
  private final Sieve sieve;

  /** The sieve's runs are not made again. */
  PartialFixes(Sieve sieve) {
    this.sieve = sieve;
    version = sieve.version;
  }

  /** Of single edits, the best first. Of those that behave alike, only the earliest is given. */
  List<Gain> gains(List<List<Edit>> all) {
    Set<List<Edit>> noticed = Sets.newIdentityHashSet();
    List<Probe> varied = variedFailures();
    List<List<Edit>> choices = affordable(all, varied);
    for (Probe probe : varied) {
      Map<List<Edit>, Sieve.Outcome> seen =
          sieve.run(choices, probe, version.stepsAllowed(probe, 0));
      choices.stream()
          .filter(choice -> Sieve.outcome(seen, choice).distance() < version.distanceOn(probe))
          .forEach(noticed::add);
    }

    List<Probe> sample = new ArrayList<>(smallFailures());
    sample.addAll(version.cheapest(probe -> !version.fails(probe), PROBES_TO_RATE));
    List<List<Edit>> rated =
        affordable(choices.stream().filter(noticed::contains).toList(), sample);
    List<Map<List<Edit>, Sieve.Outcome>> seen =
        sample.stream()
            .map(probe -> sieve.run(rated, probe, 2 * version.stepsAllowed(probe, 0)))
            .toList();
    double before = sample.stream().mapToDouble(version::distanceOn).sum();
    Map<List<Double>, Gain> gains = new LinkedHashMap<>();
    for (List<Edit> choice : rated) {
      List<Double> distances =
          seen.stream().map(each -> Sieve.outcome(each, choice).distance()).toList();
      double harm = 0;
      for (int i = 0; i < sample.size(); i++) {
        harm += Math.max(0, distances.get(i) - version.distanceOn(sample.get(i)));
      }
      double after = distances.stream().mapToDouble(each -> each).sum() + harm;
      if (after < before - 1e-9) {
        gains.putIfAbsent(distances, new Gain(choice.get(0), after / before, harm > 0));
      }
    }
    return gains.values().stream().sorted(Comparator.comparingDouble(Gain::left)).toList();
  }

  /** As many of the first as can be run on all these probes without eating up the search. */
  private List<List<Edit>> affordable(List<List<Edit>> choices, List<Probe> probes) {
    long each = probes.stream().mapToLong(probe -> version.stepsAllowed(probe, 0)).sum();
    return choices.subList(0, (int) Math.min(choices.size(), STEPS_TO_COMPARE / Math.max(1, each)));
  }

  /** The edits that, each by itself, do no worse than the program on a few probes. */
  List<Edit> harmless(List<List<Edit>> choices) {
    List<Probe> probes = new ArrayList<>(variedFailures());
    probes.addAll(version.cheapest(each -> !version.fails(each), PROBES_TO_RATE));
    List<List<Edit>> left = affordable(choices, probes);
    for (Probe probe : probes) {
      Map<List<Edit>, Sieve.Outcome> seen = sieve.run(left, probe, version.stepsAllowed(probe, 0));
      // On a failing probe, one part of a fix may well lead to another wrong answer.
      double worst = version.fails(probe) ? Math.max(version.distanceOn(probe), 0.99) : 0;
      left =
          left.stream().filter(choice -> Sieve.outcome(seen, choice).distance() <= worst).toList();
    }
    return left.stream().map(choice -> choice.get(0)).toList();
  }

  /** The edits that change what happens on a failing probe, and spoil no cheap passing one. */
  List<Edit> telling(List<List<Edit>> choices) {
    Probe probe = variedFailures().get(0);
    Sieve.Outcome own = Sieve.outcomeOf(version.traceOf(probe).trial(), probe);
    Map<List<Edit>, Sieve.Outcome> seen = sieve.run(choices, probe, version.stepsAllowed(probe, 0));
    List<List<Edit>> left =
        choices.stream()
            .filter(
                choice ->
                    !own.equals(seen.get(choice))
                        && !(own.unfinished() && Sieve.outcome(seen, choice).unfinished()))
            .toList();
    for (Probe passing : version.cheapest(each -> !version.fails(each), 1)) {
      Map<List<Edit>, Sieve.Outcome> there =
          sieve.run(left, passing, version.stepsAllowed(passing, 0));
      left = left.stream().filter(choice -> Sieve.outcome(there, choice).distance() == 0).toList();
    }
    // Most programs print a wrong number after the same steps as a right one.
    return (left.size() < choices.size() / 8 ? choices : left)
        .stream().map(choice -> choice.get(0)).toList();
  }

  /**
   * The very smallest are often all alike, such as lists of one, and a second slip may spoil just
   * those. So few with one number of steps come first.
   */
  private List<Probe> smallFailures() {
    List<Probe> failing = version.cheapest(version::fails, 3 * PROBES_TO_RATE);
    Multiset<Long> alike = HashMultiset.create();
    return Stream.concat(
            failing.stream().filter(probe -> alike.add(version.stepsOn(probe), 1) < MOST_ALIKE),
            failing.stream())
        .distinct()
        .limit(PROBES_TO_RATE)
        .toList();
  }

  /** A few cheap failing probes, that take different ways through the program if any do. */
  private List<Probe> variedFailures() {
    List<Probe> failing = smallFailures();
    Set<Set<Line>> ways = new HashSet<>();
    return Stream.concat(
            failing.stream().filter(probe -> ways.add(version.traceOf(probe).missed())),
            failing.stream())
        .distinct()
        .limit(PROBES_TO_NOTICE)
        .toList();
  }
}
