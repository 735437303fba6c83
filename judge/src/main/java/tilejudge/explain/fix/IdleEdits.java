package tilejudge.explain.fix;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Slip;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Variants;
import tilejudge.language.edit.Workbench;

/**
 * Finds the edits that only switch code off, such as {@code n % 5 == -1} or {@code x = x}, by what
 * they do: the program prints the same, in no more steps, if that code is taken out. To take it out
 * then says what is wrong.
 */
final class IdleEdits {
  /** These mend a guard that, written rightly, may well never be needed. */
  private static final Set<Slip> OF_GUARDS =
      EnumSet.of(Slip.BOUNDARY, Slip.IDENTITY, Slip.NEGATION, Slip.TEXT);

  private static final int MOST_REMOVALS = 5;
  private static final int LEAST_COMPARED = 8;
  private static final long STEPS_TO_COMPARE = 3_000_000;

  private final Workbench bench;

  /** Once its removal has been tried, an edit gets a turn of its own. */
  private final Set<List<Edit>> tried = new HashSet<>();

  IdleEdits(Workbench bench) {
    this.bench = bench;
  }

  void noteTried(List<Edit> choice) {
    tried.add(choice);
  }

  /** The choice, with the smallest removal among {@code slips} in place of an edit that is idle. */
  List<Edit> replacedIn(List<Edit> choice, Variants own, Version version, List<Edit> slips) {
    List<List<Edit>> plainer =
        choice.stream()
            .filter(
                edit ->
                    !OF_GUARDS.contains(edit.slip())
                        && edit.changes().stream().anyMatch(change -> !change.text().isEmpty()))
            .flatMap(edit -> withRemovalOf(edit, choice, version, slips))
            .filter(other -> !tried.contains(other))
            .toList();
    List<Edit> needed = plainer.stream().flatMap(List::stream).distinct().toList();
    Iterator<Variants> programs =
        own.holds(needed) ? List.of(own).iterator() : bench.compile(version.sources, needed);
    while (programs.hasNext()) {
      Variants variants = programs.next();
      for (List<Edit> other : plainer) {
        if (variants.holds(other) && doAlike(version, own, choice, variants, other)) {
          return replacedIn(other, variants, version, slips);
        }
      }
    }
    return choice;
  }

  private static Stream<List<Edit>> withRemovalOf(
      Edit edit, List<Edit> choice, Version version, List<Edit> slips) {
    List<Edit> rest = choice.stream().filter(other -> !other.equals(edit)).toList();
    return slips.stream()
        .filter(removal -> removal.removes(edit, version.sources))
        .filter(removal -> rest.stream().noneMatch(removal::overlaps))
        .sorted(Comparator.comparingInt(removal -> -removal.changes().get(0).growth()))
        .limit(MOST_REMOVALS)
        .map(removal -> Stream.concat(rest.stream(), Stream.of(removal)).toList());
  }

  private static boolean doAlike(
      Version version, Variants own, List<Edit> choice, Variants variants, List<Edit> other) {
    List<Probe> probes = new ArrayList<>(version.probes());
    probes.sort(Comparator.comparing(probe -> !version.fails(probe)));
    long left = STEPS_TO_COMPARE;
    int compared = 0;
    for (Probe probe : probes) {
      long allowed = Math.min(left, version.stepsAllowed(probe, 1));
      Trial with = own.run(List.of(choice), probe.input(), allowed).get(0);
      if (with.ending() != Trial.Ending.OUT_OF_STEPS) {
        Trial without = variants.run(List.of(other), probe.input(), with.steps()).get(0);
        if (without.ending() != with.ending() || !without.output().equals(with.output())) {
          return false;
        }
        compared++;
      }
      left -= with.steps();
      if (left <= 0) {
        return compared >= LEAST_COMPARED;
      }
    }
    return compared > 0;
  }
}
