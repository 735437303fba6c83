package tilejudge.language.java.runner;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * Brings the next collection of young objects forward to the gap between two cases, where nothing
 * is alive and it costs nothing. Within a case, it would copy all that a search has found so far.
 * Java can ask only for a full collection, which is slow, so the rest of the space is used up.
 */
public final class EarlyCollection {
  private static final int FILLER = 1 << 20;

  private final Runtime runtime = Runtime.getRuntime();

  private final long space;

  /** Cleared by any collection. */
  private WeakReference<Object> witness = new WeakReference<>(new Object());

  private long usedWhenEmpty;
  private long usedBeforeCase;

  @SuppressWarnings("UnusedVariable") // Without it, the JIT would leave the allocation out.
  private byte @Nullable [] filler;

  /** Objects are made in eden, which is four fifths of the JVM's young generation. */
  public EarlyCollection(long youngBytes) {
    space = youngBytes * 4 / 5;
  }

  /** Collects now if another case like the last might not fit. */
  public void afterCase() {
    long used = used();
    if (witness.refersTo(null) || used - usedWhenEmpty + (used - usedBeforeCase) * 3 / 2 > space) {
      witness = new WeakReference<>(new Object());
      for (long made = 0; !witness.refersTo(null) && made < 2 * space; made += FILLER) {
        filler = new byte[FILLER];
      }
      filler = null;
      witness = new WeakReference<>(new Object());
      usedWhenEmpty = used();
    }
    usedBeforeCase = used();
  }

  private long used() {
    return runtime.totalMemory() - runtime.freeMemory();
  }
}
