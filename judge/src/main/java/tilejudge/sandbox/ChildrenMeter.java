package tilejudge.sandbox;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tilejudge.limits.Size;

/** Measures all that a process has started, ended or not, and leaves out the process itself. */
final class ChildrenMeter implements Meter {
  private final ProcMeter parent;

  /**
   * By process id, as of the last reading of CPU time. Opening them is most of a reading's cost.
   */
  private Map<Long, ProcMeter> descendants = new HashMap<>();

  private ChildrenMeter(ProcMeter parent) {
    this.parent = parent;
  }

  static Meter of(ProcessHandle parent) {
    return ProcMeter.open(parent.pid())
        .<Meter>map(ChildrenMeter::new)
        .orElseGet(() -> Meter.of(parent));
  }

  @Override
  public Optional<Duration> cpu() {
    Map<Long, ProcMeter> earlier = descendants;
    descendants = new HashMap<>();
    Optional<Duration> total = cpuBelow(parent, earlier);
    earlier.values().forEach(ProcMeter::close);
    return total;
  }

  /** Parents are read first, so a child that ends meanwhile is missed once, never counted twice. */
  private Optional<Duration> cpuBelow(ProcMeter process, Map<Long, ProcMeter> earlier) {
    Duration total = process.cpuOfEndedChildren().orElse(null);
    if (total == null) {
      return Optional.empty();
    }
    for (long id : process.children()) {
      ProcMeter child =
          earlier.containsKey(id) ? earlier.remove(id) : ProcMeter.open(id).orElse(null);
      if (child != null) {
        descendants.put(id, child);
        total =
            total
                .plus(child.cpu().orElse(Duration.ZERO))
                .plus(cpuBelow(child, earlier).orElse(Duration.ZERO));
      }
    }
    return Optional.of(total);
  }

  @Override
  public Optional<Size> peakMemory() {
    return descendants.values().stream()
        .flatMap(child -> child.peakMemory().stream())
        .reduce(Size::plus);
  }

  /** A child may be waiting for a parent that is kept from the processor. */
  @Override
  public boolean isRunnable() {
    return parent.isRunnable() || descendants.values().stream().anyMatch(ProcMeter::isRunnable);
  }

  @Override
  public void close() {
    parent.close();
    descendants.values().forEach(ProcMeter::close);
  }
}
