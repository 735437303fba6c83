package tilejudge.explain.fix;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import tilejudge.language.edit.Trial;
import tilejudge.language.edit.Workbench;

/**
 * Drops from a proved fix each edit that the others make needless. It is no mistake of the
 * student's.
 *
 * @param last the version that the fix was found from
 * @param whole runs the program with the whole fix, for so many steps
 */
record NeedlessEdits(
    Workbench bench, Proof proof, Version last, BiFunction<String, Long, Trial> whole) {
  /** Empty if all are needed. */
  Optional<Fix> droppedFrom(List<Version.Step> history) {
    for (int step = 0; step < history.size(); step++) {
      List<Version.Step> shorter = StepRemoval.without(history, step).orElse(List.of());
      Workbench.Tracer tracer =
          shorter.isEmpty() ? null : bench.tracer(Version.resultOf(shorter)).orElse(null);
      if (tracer != null
          && last.probes().stream().allMatch(probe -> doesAsWell(tracer, probe))
          && proof.of(shorter, (input, steps) -> tracer.run(input, steps).trial())
              instanceof Proof.Proved proved) {
        return droppedFrom(shorter).or(() -> Optional.of(proved.fix()));
      }
    }
    return Optional.empty();
  }

  private boolean doesAsWell(Workbench.Tracer shorter, Probe probe) {
    long steps = last.stepsAllowed(probe, 1);
    Trial trial = shorter.run(probe.input(), steps).trial();
    return trial.ending() == Trial.Ending.OUT_OF_STEPS
        ? whole.apply(probe.input(), steps).ending() == Trial.Ending.OUT_OF_STEPS
        : probe.distanceOf(trial) == 0;
  }
}
