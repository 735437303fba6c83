package tilejudge.grade;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Threads that can help with one program.
 *
 * @param threads runs a task when a core is free, which may be late or never
 * @param most how many can help at once
 */
record IdleThreads(Executor threads, int most) {
  /**
   * Does the work. Until that ends, an idle thread goes through {@code ahead}, whose items are kept
   * once they are made. If one fails, whoever needs it meets that failure again.
   */
  @SuppressWarnings({"FutureReturnValueIgnored", "ReturnValueIgnored"})
  <T> T alongside(Supplier<Stream<?>> ahead, Supplier<T> work) {
    AtomicBoolean ended = new AtomicBoolean();
    Object helping = new Object();
    if (most > 0) {
      CompletableFuture.runAsync(
          () -> {
            synchronized (helping) {
              if (!ended.get()) {
                ahead.get().anyMatch(any -> ended.get());
              }
            }
          },
          threads);
    }
    try {
      return work.get();
    } finally {
      ended.set(true);
      // So that no process is started for work that is over.
      synchronized (helping) {
      }
    }
  }
}
