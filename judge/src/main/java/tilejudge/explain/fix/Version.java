package tilejudge.explain.fix;

import com.google.common.collect.Sets;
import com.google.common.math.LongMath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Line;
import tilejudge.language.edit.Slip;
import tilejudge.language.edit.Trace;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Workbench;

/** A program, as it was submitted or after some edits, and how it does on the probes. */
final class Version {
  /** The steps that a variant gets in the first round, beside those that the program needs. */
  private static final long SLACK = 2_500;

  /** How many times more it gets in each later round. */
  private static final int GROWTH = 16;

  /** A program is first traced for so many steps, and for more only if that shows no failure. */
  private static final long FIRST_TRACE = 50_000;

  private static final List<Integer> UNFINISHED_A_ROUND = List.of(10, 5, 2);
  private static final long MOST_STEPS_A_ROUND = 40_000_000;

  /** Where each run takes so many, the variants could not be tried on many probes anyway. */
  private static final long MOST_STEPS_AFTER_A_FAILURE = 10_000_000;

  final List<SourceFile> sources;

  /** Each is an edit of the sources that those before it made. */
  final List<Step> history;

  private final Workbench.Tracer tracer;
  private final Map<Probe, Trace> traces = new HashMap<>();
  private final Map<Probe, Double> distances = new HashMap<>();
  private List<Probe> probes = List.of();
  private long usualSteps;

  /** An edit, and the sources that it was made to. */
  record Step(List<SourceFile> before, Edit edit) {}

  /** The probes come smallest first. Those that take long are left out unless they are needed. */
  Version(
      List<SourceFile> sources, List<Step> history, Workbench.Tracer tracer, List<Probe> probes) {
    this.sources = sources;
    this.history = history;
    this.tracer = tracer;
    learn(probes);
  }

  /** Traces those of the probes that are new to it. */
  void learn(List<Probe> offered) {
    List<Probe> added = offered.stream().filter(probe -> !traces.containsKey(probe)).toList();
    if (added.isEmpty()) {
      return;
    }
    long allowed = FIRST_TRACE;
    for (int mostUnfinished : UNFINISHED_A_ROUND) {
      long spent = 0;
      boolean hangs = false;
      boolean hasFailed = false;
      for (Probe probe : added) {
        if ((!traces.containsKey(probe) || isUnfinished(probe))
            && mostUnfinished > 0
            && spent < (hasFailed ? MOST_STEPS_AFTER_A_FAILURE : MOST_STEPS_A_ROUND)) {
          Trace trace = tracer.run(probe.input(), allowed + probe.input().length());
          spent += trace.trial().steps();
          boolean unfinished = trace.trial().ending() == Trial.Ending.OUT_OF_STEPS;
          mostUnfinished -= unfinished ? 1 : 0;
          // Taking long is no failure, unless the judge has seen such a run fail.
          hangs |= unfinished && probe.known;
          if (!unfinished || (hangs && (probe.known || trace.stuck() != null))) {
            traces.put(probe, trace);
            distances.put(probe, probe.distanceOf(trace.trial()));
            hasFailed |= !unfinished && fails(probe);
          }
        }
      }
      probes =
          Stream.concat(probes.stream(), added.stream())
              .distinct()
              .filter(traces::containsKey)
              .sorted(Comparator.comparing(probe -> probe.testCase, Inputs.SMALLEST_FIRST))
              .toList();
      if (added.stream()
              .anyMatch(probe -> traces.containsKey(probe) && fails(probe) && !isUnfinished(probe))
          || (added.size() > 1
              && allowed > FIRST_TRACE
              && failing().stream().anyMatch(probe -> traceOf(probe).stuck() != null)
              && probes().size() > failing().size())) {
        break;
      }
      allowed *= GROWTH;
    }
    long[] steps =
        probes().stream()
            .filter(probe -> !isUnfinished(probe))
            .mapToLong(this::stepsOn)
            .sorted()
            .toArray();
    usualSteps = steps.length == 0 ? 0 : steps[steps.length / 4];
    // A run that was stopped sooner than most runs end shows nothing.
    probes =
        probes.stream()
            .filter(probe -> !isUnfinished(probe) || stepsOn(probe) > usualSteps)
            .toList();
  }

  Trial run(String input, long steps) {
    return tracer.run(input, steps).trial();
  }

  /** The smallest first. */
  List<Probe> probes() {
    return probes;
  }

  /** The first so many, but no passing one on which a variant could take long. */
  List<Probe> cheapest(Predicate<Probe> wanted, int most) {
    return probes().stream()
        .filter(wanted)
        .filter(probe -> stepsAllowed(probe, 0) < 200_000 || fails(probe))
        .limit(most)
        .toList();
  }

  List<Probe> failing() {
    return probes.stream().filter(this::fails).toList();
  }

  Trace traceOf(Probe probe) {
    return Objects.requireNonNull(traces.get(probe));
  }

  long stepsOn(Probe probe) {
    return traceOf(probe).trial().steps();
  }

  double distanceOn(Probe probe) {
    return Objects.requireNonNull(distances.get(probe));
  }

  boolean fails(Probe probe) {
    return distanceOn(probe) > 0;
  }

  boolean isUnfinished(Probe probe) {
    return traceOf(probe).trial().ending() == Trial.Ending.OUT_OF_STEPS;
  }

  boolean failsOnlyUnfinished() {
    return failing().stream().allMatch(this::isUnfinished);
  }

  /** If so, its own steps say nothing of how many a right program needs. */
  boolean alwaysCrashes() {
    return probes.stream()
        .allMatch(probe -> traceOf(probe).trial().ending() == Trial.Ending.CRASHED);
  }

  /** The lines that no failing probe runs, so that no edit of them can mend one. */
  Set<Line> irrelevantLines() {
    List<Probe> telling = failing().stream().filter(probe -> !isUnfinished(probe)).toList();
    return (telling.isEmpty() ? failing() : telling)
        .stream()
            .map(probe -> traceOf(probe).missed())
            .reduce(Sets::intersection)
            .map(Set::copyOf)
            .orElse(Set.of());
  }

  /**
   * How much more failing probes run a line than passing ones do, from 0 to 1 (Ochiai's measure).
   */
  double suspicionOf(Line line) {
    List<Probe> running =
        probes().stream().filter(probe -> !traceOf(probe).missed().contains(line)).toList();
    return running.stream().filter(this::fails).count()
        / Math.sqrt(1.0 + failing().size() * running.size());
  }

  /** A wrong program can take far more steps than a right one, so its own are a poor guide. */
  long stepsAllowed(Probe probe, int round) {
    long slack = SLACK * LongMath.pow(GROWTH, round) + probe.input().length();
    long own = 3 * stepsOn(probe);
    if (!fails(probe)) {
      return slack + own;
    }
    long likely =
        probes.subList(probes.indexOf(probe), probes.size()).stream()
            .filter(larger -> !fails(larger))
            .mapToLong(this::stepsOn)
            .findFirst()
            .orElse(usualSteps);
    return slack
        + Math.min(own, 3 * Math.min(likely, usualSteps) + (isUnfinished(probe) ? 0 : 8 * slack));
  }

  /**
   * Whether the edit only changes again what the last one changed, as one edit could have, or does
   * the same again inside it. Repeated, that fits a program to small inputs. An addition may be
   * adjusted, but a test against a row wrap would then be one no longer.
   */
  boolean redoes(Edit edit) {
    if (history.isEmpty()) {
      return false;
    }
    Edit last = history.get(history.size() - 1).edit;
    Change first = last.changes().get(0);
    Change made =
        new Change(first.file(), first.start(), first.start() + first.text().length(), "", 0);
    Change next = edit.changes().get(0);
    boolean inside = made.holds(next);
    boolean around = next.holds(made);
    boolean again =
        last.cost() >= Edit.ADDITION
            ? inside && last.slip() == Slip.ROW_WRAP
            : (inside && around)
                || (edit.slip() == Slip.VARIABLE
                    && last.slip() == Slip.VARIABLE
                    && (inside || around));
    return last.changes().size() == 1 && again;
  }

  int cost() {
    return history.stream().mapToInt(step -> step.edit.cost()).sum();
  }

  /** The history of the version that these edits make. They must not overlap. */
  List<Step> after(List<Edit> edits) {
    List<Step> longer = new ArrayList<>(history);
    List<SourceFile> before = sources;
    // From the end of the text, so that the places of the others stay as they were.
    for (Edit edit :
        edits.stream()
            .sorted(Comparator.comparingInt(each -> -each.changes().get(0).start()))
            .toList()) {
      longer.add(new Step(before, edit));
      before = edit.applyTo(before);
    }
    return longer;
  }

  static List<SourceFile> resultOf(List<Step> history) {
    Step last = history.get(history.size() - 1);
    return last.edit.applyTo(last.before);
  }
}
