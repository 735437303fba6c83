package tilejudge.reference;

import java.time.Duration;

/** Counts the nodes that searches expand, and stops them at a budget. For one thread. */
public final class Effort {
  /**
   * A board in one of the library's maps takes about 120 bytes; a search may fill a third of the
   * heap.
   */
  private static final long MOST_BOARDS_KEPT =
      Math.min(3_000_000, Runtime.getRuntime().maxMemory() / 360);

  private static final int NODES_BETWEEN_CLOCK_READINGS = 4096;

  private final long started = System.nanoTime();
  private final long mostNanos;
  private final long mostNodes;
  private long expanded;

  private Effort(long mostNanos, long mostNodes) {
    this.mostNanos = mostNanos;
    this.mostNodes = mostNodes;
  }

  /** Stops only a search that keeps too many boards in memory. */
  public static Effort unlimited() {
    return new Effort(Long.MAX_VALUE, Long.MAX_VALUE);
  }

  /** A budget of time, which starts now. */
  public static Effort within(Duration time) {
    return new Effort(time.toNanos(), Long.MAX_VALUE);
  }

  /** A budget that ends at the same point on every machine. */
  public static Effort withinNodes(long nodes) {
    return new Effort(Long.MAX_VALUE, nodes);
  }

  public long expanded() {
    return expanded;
  }

  /** Counts one node whose neighbours are about to be looked at. */
  public void expand() {
    if (++expanded > mostNodes) {
      throw new Exhausted("out of nodes");
    }
    if (expanded % NODES_BETWEEN_CLOCK_READINGS == 0 && System.nanoTime() - started > mostNanos) {
      throw new Exhausted("out of time");
    }
  }

  /** Counts one node of a search that has so many boards in memory. */
  public void expandKeeping(int boards) {
    if (boards > MOST_BOARDS_KEPT) {
      throw new Exhausted("out of memory");
    }
    expand();
  }

  /** A search passed its budget. The message says which, in a few words. */
  public static final class Exhausted extends RuntimeException {
    Exhausted(String reason) {
      super(reason, null, false, false);
    }
  }
}
