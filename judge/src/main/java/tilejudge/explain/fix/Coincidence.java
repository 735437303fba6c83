package tilejudge.explain.fix;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Line;

/**
 * Tells whether cases are too few to single out a change. Of hundreds of edits, some will turn a 2
 * into a 3 with no regard to the bug. How often that happens on each case is measured with the
 * edits of the lines that the change leaves alone.
 */
final class Coincidence {
  /** An edit that costs at most so much more than a change could have been found in its place. */
  private static final int NEARLY_AS_PLAIN = 3;

  private static final long STEPS_A_BATCH = 20_000_000;

  /** Single edits of the program as it was submitted, and their runs so far. */
  private record Batch(Sieve sieve, List<List<Edit>> choices) {}

  private final List<Batch> batches = new ArrayList<>();

  void noteTried(Sieve sieve, List<List<Edit>> choices) {
    if (sieve.version.history.isEmpty()) {
      batches.add(
          new Batch(
              sieve, choices.stream().filter(each -> each.get(0).cost() < Edit.ADDITION).toList()));
    }
  }

  /** Whether chance alone is expected to let a change of this cost pass every case. */
  boolean explains(Fix fix, int cost, Version submitted) {
    double expected =
        batches.stream()
            .flatMap(batch -> batch.choices.stream())
            .filter(choice -> choice.get(0).cost() <= cost + NEARLY_AS_PLAIN)
            .count();
    List<Probe> failingFirst = new ArrayList<>(submitted.probes());
    failingFirst.sort(Comparator.comparing(probe -> !submitted.fails(probe)));
    for (Probe probe : failingFirst) {
      if (expected < 1) {
        break;
      }
      expected *= sharePassing(probe, fix, submitted);
    }
    return expected >= 1;
  }

  private double sharePassing(Probe probe, Fix fix, Version submitted) {
    long allowed = submitted.stepsAllowed(probe, 0);
    long tried = 0;
    long passed = 0;
    for (Batch batch : batches) {
      List<List<Edit>> others =
          batch.choices.stream()
              .filter(choice -> !changes(fix, choice.get(0).changes().get(0).line(), submitted))
              .limit(STEPS_A_BATCH / allowed)
              .toList();
      Map<List<Edit>, Sieve.Outcome> seen = batch.sieve.run(others, probe, allowed);
      tried += others.size();
      passed += others.stream().filter(each -> Sieve.outcome(seen, each).distance() == 0).count();
    }
    return passed / (tried + 1.0);
  }

  private static boolean changes(Fix fix, Line line, Version submitted) {
    String path = submitted.sources.get(line.file()).path();
    return fix.edits().stream()
        .anyMatch(
            lines ->
                lines.path().equals(path)
                    && line.number() >= lines.line()
                    && line.number() < lines.line() + lines.span());
  }
}
