package tilejudge.explain.fix;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Line;
import tilejudge.language.edit.Slip;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Variants;
import tilejudge.language.edit.Workbench;

/**
 * Looks for the cheapest fix of one program. All that could be tried waits in one queue, the least
 * far-fetched first: batches of edits, second tries with more steps, pairs, and the edits of a
 * version that an edit has brought nearer to right. It ends at the first proof, or when its counted
 * work runs out.
 */
final class Search {
  /** In steps. About ten seconds. */
  private static final long MOST_WORK = 400_000_000;

  private static final int MOST_EDITS = 3;
  private static final int EDITS_A_BATCH = 500;
  private static final int GAINS_A_BATCH = 3;
  private static final int GAINS_PAIRED = 12;
  private static final int DEAREST_GAIN = 46;
  private static final int DEAREST_PAIRED = 16;
  private static final int DEAREST_IN_LAST_ROUND = 17;
  private static final int AFTER_THE_COMMONEST = 12;
  private static final int PAIRS_A_BATCH = 3_000;
  private static final int LAST_ROUND = 3;
  private static final long STEPS_A_BATCH = 80_000_000;
  private static final long STEPS_FOR_PAIRS = 30_000_000;
  private static final long STEPS_A_RETRY = 12_000_000;

  /** {@code order} breaks ties, so that the search is the same on every run. */
  private record Task(double rank, int order, Runnable work) {}

  /** A choice that passed the sieve, and the edits that do the same most plainly. */
  private record Candidate(List<Edit> passed, List<Edit> plainest) {}

  /**
   * What is known beside the program.
   *
   * @param solution the teacher's, if it is in the program's language; else empty
   * @param faults the names that a diagnosis gave
   * @param dearest the most that the edits of a fix may cost together
   * @param onlyCases whether no other inputs can be drawn
   */
  record Clues(
      Rewordings rewordings,
      List<SourceFile> solution,
      List<String> faults,
      int dearest,
      boolean onlyCases) {}

  private final Workbench bench;
  private final Clues clues;
  private final Proof proof;

  private final LongSupplier otherWork;
  private final List<Probe> refutations = new ArrayList<>();
  private final Map<Version, List<Edit>> slipsOf = new HashMap<>();
  private final Set<List<SourceFile>> visited = new HashSet<>();
  private final Queue<Task> tasks =
      new PriorityQueue<>(Comparator.comparingDouble(Task::rank).thenComparingInt(Task::order));
  private final IdleEdits idle;
  private final Coincidence coincidence = new Coincidence();
  private int planned;
  private int costOfFound;
  private @Nullable Fix found;

  Search(Workbench bench, Clues clues, Proof proof, LongSupplier otherWork) {
    this.bench = bench;
    this.clues = clues;
    this.proof = proof;
    this.otherWork = otherWork;
    idle = new IdleEdits(bench);
  }

  Optional<Fix> from(Version submitted, BooleanSupplier cancelled) {
    explore(submitted, 0);
    while (found == null && !tasks.isEmpty() && hasWorkLeft()) {
      if (cancelled.getAsBoolean()) {
        throw new CancellationException();
      }
      tasks.remove().work.run();
    }
    // A dearer change is likelier still to pass by chance, so the search does not go on.
    return Optional.ofNullable(found)
        .filter(fix -> !clues.onlyCases || !coincidence.explains(fix, costOfFound, submitted));
  }

  private boolean hasWorkLeft() {
    return bench.work() + proof.work() + otherWork.getAsLong() < MOST_WORK;
  }

  private void plan(double rank, Runnable work) {
    tasks.add(new Task(rank, planned++, work));
  }

  /** {@code base} is added to the rank of all that comes of this version. */
  private void explore(Version version, double base) {
    if (version.failing().isEmpty()) {
      return;
    }
    Set<Line> irrelevant = version.irrelevantLines();
    Workbench.Survey survey = bench.slips(version.sources, irrelevant);
    List<Edit> slips = new ArrayList<>(survey.edits());
    slips.addAll(clues.rewordings.of(version, survey.literals()));
    slips.removeIf(version::redoes);
    slipsOf.put(version, slips);
    planBatches(version, base, slips);
    Supplier<List<Edit>> additions =
        Suppliers.memoize(() -> bench.additions(version.sources, irrelevant, clues.solution));
    plan(base + Edit.ADDITION, () -> planBatches(version, base, additions.get()));
    // A diagnosis may name the very addition, which then need wait only for the commonest slips.
    for (Slip named : List.of(Slip.ROW_WRAP, Slip.WRAP_AROUND)) {
      if (clues.faults.contains(named.label())) {
        plan(
            base + 10,
            () ->
                planBatches(
                    version,
                    base - 21,
                    additions.get().stream().filter(edit -> edit.slip() == named).toList()));
      }
    }
    if (version.history.size() < MOST_EDITS - 1) {
      plan(2 * base + 40, () -> planAllPairs(version, 2 * base + 40));
    }
  }

  private void planBatches(Version version, double base, List<Edit> single) {
    List<Edit> edits = new ArrayList<>(single);
    edits.addAll(Repeats.of(single, version.sources));
    edits.removeIf(edit -> version.cost() + edit.cost() > clues.dearest);
    Map<Line, Double> suspicion = new HashMap<>();
    edits.sort(
        Comparator.comparingInt(Edit::cost)
            .thenComparingDouble(
                edit ->
                    -suspicion.computeIfAbsent(
                        edit.changes().get(0).line(), version::suspicionOf)));
    for (List<Edit> batch : Lists.partition(edits, EDITS_A_BATCH)) {
      double rank = base + batch.get(0).cost();
      plan(rank, () -> tryNext(version, base, rank, bench.compile(version.sources, batch)));
    }
  }

  private void tryNext(Version version, double base, double rank, Iterator<Variants> programs) {
    if (!programs.hasNext()) {
      return;
    }
    Variants variants = programs.next();
    Sieve sieve = new Sieve(version, variants);
    List<List<Edit>> choices = variants.edits().stream().map(List::of).toList();
    if (clues.onlyCases) {
      coincidence.noteTried(sieve, choices);
    }
    for (List<List<Edit>> some : Lists.partition(choices, batchSize(version, 0, STEPS_A_BATCH))) {
      // Where each run is dear, the likeliest are taken to the end before the others begin.
      double own =
          some.get(0).equals(choices.get(0)) ? 0 : Math.max(rank, base + some.get(0).get(0).cost());
      plan(own, () -> sift(version, sieve, some, 0, Math.max(rank, own)));
    }
    double later = Math.max(rank, base + AFTER_THE_COMMONEST);
    if (version.history.size() < MOST_EDITS - 1) {
      plan(later, () -> planClimbs(version, base, sieve, choices));
    }
    List<Edit> recurring = Repeats.recurring(variants.edits());
    if (!recurring.isEmpty()) {
      plan(
          later,
          () -> {
            List<Edit> harmless =
                new PartialFixes(sieve).harmless(recurring.stream().map(List::of).toList());
            List<Edit> repeated = Repeats.ofHarmless(harmless, recurring);
            tryNext(version, base, later, bench.compile(version.sources, repeated));
          });
    }
    plan(rank + 1, () -> tryNext(version, base, rank + 1, programs));
  }

  private void planClimbs(Version version, double base, Sieve sieve, List<List<Edit>> choices) {
    List<PartialFixes.Gain> gains =
        new PartialFixes(sieve)
            .gains(
                choices.stream().filter(choice -> choice.get(0).cost() <= DEAREST_GAIN).toList());
    for (int i = 0; i < Math.min(GAINS_A_BATCH, gains.size()); i++) {
      PartialFixes.Gain gain = gains.get(i);
      boolean sure =
          !gain.harms()
              && (gain.edit().cost() <= Rewordings.COST || gain.edit().slip() == Slip.EXTRA_OUTPUT);
      double doubt = sure ? 2 * i : 4 + 20 * gain.left() + 5 * i + (gain.harms() ? 10 : 0);
      List<Edit> choice = List.of(gain.edit());
      climb(version, choice, base + doubt, () -> plainestOf(choice, sieve));
    }
    List<Edit> paired =
        gains.stream()
            .map(PartialFixes.Gain::edit)
            .filter(edit -> edit.cost() < Edit.ADDITION)
            .limit(GAINS_PAIRED)
            .toList();
    if (!paired.isEmpty() && version.history.isEmpty()) {
      double rank = Edit.ADDITION + 0.1 * choices.get(0).get(0).cost();
      plan(rank, () -> planPairsFrom(version, rank, paired));
    }
  }

  /**
   * {@code plainest} gives the edits as they are to be made, which is worth finding out only when
   * their turn comes.
   */
  private void climb(
      Version version, List<Edit> edits, double doubt, Supplier<List<Edit>> plainest) {
    double base = doubt + 0.6 * edits.stream().mapToInt(Edit::cost).sum();
    if (version.history.size() + edits.size() < MOST_EDITS) {
      plan(
          base + 8,
          () -> {
            if (!visited.contains(Version.resultOf(version.after(edits)))) {
              goOnFrom(version, version.after(plainest.get()), base);
            }
          });
    }
  }

  private void goOnFrom(Version version, List<Version.Step> history, double base) {
    List<SourceFile> sources = Version.resultOf(history);
    if (visited.add(sources)) {
      List<Probe> probes =
          Stream.concat(refutations.stream(), version.probes().stream()).distinct().toList();
      bench
          .tracer(sources)
          .ifPresent(tracer -> explore(new Version(sources, history, tracer, probes), base));
    }
  }

  /** Most gains are luck, so each is tried with the other slips before it is worth a climb. */
  private void planPairsFrom(Version version, double rank, List<Edit> gains) {
    Pairs.of(
            bench,
            version,
            Stream.concat(gains.stream(), commonestOf(version)),
            variants -> gains.stream().filter(variants.edits()::contains).toList(),
            clues.dearest)
        .ifPresent(pairs -> planSifts(version, rank, pairs));
  }

  /** Two slips that each spoil every answer give no gain to climb on. */
  private void planAllPairs(Version version, double rank) {
    Pairs.of(
            bench,
            version,
            commonestOf(version).filter(edit -> edit.cost() <= DEAREST_PAIRED),
            variants ->
                new PartialFixes(new Sieve(version, variants))
                    .telling(variants.edits().stream().map(List::of).toList()),
            clues.dearest)
        .ifPresent(pairs -> planSifts(version, rank, pairs.cheapestFirst()));
  }

  private Stream<Edit> commonestOf(Version version) {
    return slipsOf.getOrDefault(version, List.of()).stream()
        .filter(edit -> edit.changes().size() == 1)
        .sorted(Comparator.comparingInt(Edit::cost));
  }

  private void planSifts(Version version, double rank, Pairs pairs) {
    double later = rank;
    int size = Math.min(batchSize(version, 0, STEPS_FOR_PAIRS), PAIRS_A_BATCH);
    for (List<List<Edit>> batch : Lists.partition(pairs.choices(), size)) {
      double own = later++;
      plan(own, () -> sift(version, new Sieve(version, pairs.variants()), batch, 0, own + 10));
    }
  }

  private void sift(
      Version version, Sieve sieve, List<List<Edit>> choices, int round, double rank) {
    version.learn(refutations);
    Sieve.Result result = sieve.sift(choices, round);
    List<List<Edit>> passed = result.passed();
    while (!passed.isEmpty() && hasWorkLeft()) {
      Candidate cheapest = cheapestOf(passed, sieve);
      List<Edit> best = cheapest.plainest;
      idle.noteTried(best);
      List<Version.Step> history = version.after(best);
      BiFunction<String, Long, Trial> trial =
          (input, steps) -> sieve.variants.run(List.of(cheapest.passed), input, steps).get(0);
      Proof.Outcome outcome = proof.of(history, trial);
      if (outcome instanceof Proof.Proved proved) {
        costOfFound = costOf(version, best);
        found =
            new NeedlessEdits(bench, proof, version, trial)
                .droppedFrom(history)
                .orElse(proved.fix());
        return;
      }
      passed = passed.stream().filter(other -> !other.equals(best)).toList();
      if (outcome instanceof Proof.Refuted refuted) {
        refutations.add(refuted.probe());
        version.learn(refutations);
        passed = sieve.sift(passed, round).passed();
        climb(version, best, 0.6 * version.cost() + 8, () -> best);
      }
    }
    retry(version, sieve, result.slow(), round + 1, rank + 2);
    // Where the program itself never ends, so does every variant that changes nothing.
    int doubt = version.failsOnlyUnfinished() ? 24 : 8;
    List<List<Edit>> endless =
        result.endless().stream()
            .filter(
                choice ->
                    round + 1 < LAST_ROUND || costOf(version, choice) <= DEAREST_IN_LAST_ROUND)
            .toList();
    retry(version, sieve, endless, round + 1, rank + doubt + 14 * round);
  }

  /** An edit that only switches code off costs as much as the removal that takes its place. */
  private Candidate cheapestOf(List<List<Edit>> passed, Sieve sieve) {
    Candidate best = new Candidate(passed.get(0), plainestOf(passed.get(0), sieve));
    for (List<Edit> other : passed.subList(1, passed.size())) {
      int least = costOf(sieve.version, best.plainest);
      if (!best.plainest.equals(best.passed) && costOf(sieve.version, other) < least) {
        List<Edit> plainest = plainestOf(other, sieve);
        best = costOf(sieve.version, plainest) < least ? new Candidate(other, plainest) : best;
      }
    }
    return best;
  }

  private List<Edit> plainestOf(List<Edit> choice, Sieve sieve) {
    return idle.replacedIn(
        choice, sieve.variants, sieve.version, slipsOf.getOrDefault(sieve.version, List.of()));
  }

  private static int costOf(Version version, List<Edit> choice) {
    return version.cost() + choice.stream().mapToInt(Edit::cost).sum();
  }

  /** How many choices take about so many steps on the cheapest failing probe. */
  private static int batchSize(Version version, int round, long steps) {
    long each =
        version.failing().stream()
            .mapToLong(probe -> version.stepsAllowed(probe, round))
            .min()
            .orElseThrow();
    return (int) Math.max(1, steps / each);
  }

  private void retry(
      Version version, Sieve sieve, List<List<Edit>> choices, int round, double rank) {
    if (round > LAST_ROUND) {
      return;
    }

    List<List<Edit>> ordered =
        choices.stream().sorted(Comparator.comparingInt(choice -> choice.get(0).cost())).toList();
    double later = rank;
    for (List<List<Edit>> batch :
        Lists.partition(ordered, batchSize(version, round, STEPS_A_RETRY))) {
      double own = later;
      plan(own, () -> sift(version, sieve, batch, round, own));
      later += 2;
    }
  }
}
