package tilejudge.sandbox;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Slowdown;

/** A long-lived process that answers requests on its pipes, each within a limit of its own. */
public final class Conversation implements AutoCloseable {
  /** One request and the reading of its reply. */
  public interface Exchange<T> {
    T over(DataOutputStream requests, DataInputStream replies) throws IOException;
  }

  /**
   * The reply is null if the process ended first or passed a limit. It is then of no further use.
   */
  public record Answer<T>(@Nullable T reply, Usage usage) {}

  private static final Duration START_UP = Slowdown.of(Duration.ofSeconds(20));

  private final SandboxedProcess process;
  private final DataOutputStream requests;
  private final DataInputStream replies;
  private final int readyByte;
  private boolean ready;

  /** Returns at once. The process says that it has started by sending {@code readyByte}. */
  public Conversation(SandboxedProcess process, int readyByte) {
    this.process = process;
    this.readyByte = readyByte;
    requests = new DataOutputStream(process.stdin());
    replies = new DataInputStream(process.stdout());
  }

  /** Throws {@link SandboxException} if the process never started. */
  public <T> Answer<T> ask(Duration cpuLimit, Exchange<T> exchange) {
    awaitReady();
    process.watch(cpuLimit);
    T reply;
    try {
      reply = exchange.over(requests, replies);
    } catch (IOException ended) {
      reply = null;
    }
    Usage usage = process.unwatch();
    return new Answer<>(usage.excess() == null ? reply : null, usage);
  }

  /** Throws {@link SandboxException} if the process does not start. */
  public void awaitReady() {
    if (!ready) {
      process.watchFromStart(START_UP);
      try {
        ready = replies.read() == readyByte;
      } catch (IOException ended) {
        ready = false;
      }
      if (process.unwatch().excess() != null || !ready) {
        throw failure("a process did not start");
      }
    }
  }

  /** Ends the process, and describes its end as a failure to do {@code what}. */
  public SandboxException failure(String what) {
    return process.failure(what);
  }

  @Override
  public void close() {
    process.close();
  }
}
