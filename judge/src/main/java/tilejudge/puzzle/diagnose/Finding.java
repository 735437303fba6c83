package tilejudge.puzzle.diagnose;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.Diagnosis.Walk;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.fault.Change;
import tilejudge.puzzle.fault.FaultName;
import tilejudge.terminal.Printable;

/**
 * A diagnosis that is yet to be confirmed in a fresh JVM.
 *
 * @param shown the failure to report
 * @param change null unless the fault is in the move rule
 */
record Finding(
    FaultName name,
    String explanation,
    Trial shown,
    int support,
    @Nullable Change change,
    @Nullable Walk walk) {
  private static final int LONGEST_TEXT = 300;

  Finding(FaultName name, String explanation, Trial shown, int support) {
    this(name, explanation, shown, support, null, null);
  }

  Finding withWalk(@Nullable Walk picture) {
    return new Finding(name, explanation, shown, support, change, picture);
  }

  /** Reports {@code run}, which is a run on the board shown. */
  Diagnosis toDiagnosis(Puzzle puzzle, Trial run) {
    String ending =
        run.mishap().isEmpty()
            ? ""
            : " On this board it stops with: " + shortened(run.mishap().replaceAll("\\s+", " "));
    return new Diagnosis(
        name.label(),
        puzzle.input(run.instance()).stripTrailing(),
        shortened(run.answer()),
        shortened(run.output()),
        explanation + ending,
        change == null ? List.of() : change.added(),
        change == null ? List.of() : change.lost(),
        support,
        walk);
  }

  private static String shortened(String text) {
    return Printable.head(text.strip(), LONGEST_TEXT);
  }
}
