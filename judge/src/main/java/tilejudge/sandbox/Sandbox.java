package tilejudge.sandbox;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Size;

/** Starts JVMs, watches them, and leaves none behind. Thread-safe. */
public final class Sandbox implements AutoCloseable {
  private static final List<String> EVERY_JVM =
      List.of(
          "-XX:+UseSerialGC",
          // Where the system has them, huge pages save most of the page faults of a new heap.
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseTransparentHugePages",
          // The same threads, and so about the same CPU time, on any machine.
          "-XX:ActiveProcessorCount=2",
          // No files in /tmp, no attaching, and no mistaking a signal for the program's own exit.
          "-XX:-UsePerfData",
          "-XX:+DisableAttachMechanism",
          "-Xrs",
          // The JVM's own messages would go to stdout, into the student's answer.
          "-Xlog:disable",
          "-XX:+DisplayVMOutputToStderr",
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Duser.timezone=UTC",
          "-Djava.awt.headless=true");

  /**
   * Shared by whoever makes a process or a file. Ctrl-C takes it for good, so that nothing is left
   * behind, and no JVM that it kills is tried again or becomes a result.
   */
  private final ReadWriteLock starting = new ReentrantReadWriteLock();

  private final Scratch scratch = new Scratch(starting.readLock());
  private final ClassArchives archives = new ClassArchives(scratch);
  private final ExecutorService threads = Executors.newCachedThreadPool(Sandbox::daemon);
  private final ScheduledExecutorService sampler =
      Executors.newSingleThreadScheduledExecutor(Sandbox::daemon);
  private final Set<Child> children = ConcurrentHashMap.newKeySet();
  private final Thread onInterrupt = new Thread(this::shutDownForGood);

  private Confinement confinement = new Confinement.None();
  private @Nullable String whyNoOsSandbox = "it is switched off";

  /** At first, JVMs are plain child processes with limits on time and memory. */
  @SuppressWarnings("FutureReturnValueIgnored") // The sampler runs until close().
  public Sandbox() {
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    long period = Watch.SAMPLE_PERIOD.toMillis();
    sampler.scheduleWithFixedDelay(
        () -> children.forEach(Child::sample), period, period, MILLISECONDS);
  }

  /**
   * Puts all later JVMs in the OS sandbox, if it works on this machine. Call it before any other
   * use.
   *
   * @param trial starts a real JVM, and throws {@link SandboxException} if that fails
   */
  public void useOsSandboxIf(Runnable trial) {
    try {
      if (!System.getProperty("os.name").equals("Linux")) {
        throw new SandboxException("it needs Linux");
      }
      Bubblewrap bubblewrap = new Bubblewrap(scratch);
      requireRecent(bubblewrap);
      confinement = bubblewrap;
      whyNoOsSandbox = null;
      SandboxException.retrying(
          () -> {
            trial.run();
            return true;
          });
    } catch (SandboxException | IOException e) {
      confinement = new Confinement.None();
      whyNoOsSandbox = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
    }
  }

  /** Root has no use for the option that an old bubblewrap would trip over, so ask for it. */
  private void requireRecent(Bubblewrap bubblewrap) {
    List<String> ask = List.of(bubblewrap.program().toString(), "--disable-userns", "--version");
    try (Child version = start(ask, new Confinement.None(), null, Size.megabytes(64))) {
      if (version.awaitExit() != 0) {
        throw version.awaitStderr().contains("--disable-userns")
            ? new SandboxException("bubblewrap is older than 0.8")
            : version.failure("bubblewrap does not start");
      }
    }
  }

  /** Why JVMs run without the OS sandbox; empty if they run in it. */
  public Optional<String> whyNoOsSandbox() {
    return Optional.ofNullable(whyNoOsSandbox);
  }

  /** The process id that a JVM must not outlive, or 0 if the OS sandbox sees to that. */
  public String lifeline() {
    return whyNoOsSandbox == null ? "0" : Long.toString(ProcessHandle.current().pid());
  }

  public Scratch scratch() {
    return scratch;
  }

  public Child start(Launch request) {
    Launch launch = archives.complete(request);
    return start(
        confinement.wrap(java(launch), launch), confinement, launch.stdin(), launch.memory());
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Removing from a set cannot fail.
  private Child start(List<String> command, Confinement around, @Nullable Path stdin, Size memory) {
    starting.readLock().lock();
    try {
      Processes.Started started = Processes.start(command, scratch.folder(), stdin, threads);
      Child child = new Child(started, around, memory, threads);
      children.add(child);
      child.exit().thenRun(() -> children.remove(child));
      return child;
    } finally {
      starting.readLock().unlock();
    }
  }

  private static List<String> java(Launch launch) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(EVERY_JVM);
    command.addAll(launch.arguments());
    return command;
  }

  @SuppressWarnings("LockNotBeforeTry") // Never unlocked: the JVM is about to halt.
  private void shutDownForGood() {
    starting.writeLock().lock();
    shutDown();
  }

  private void shutDown() {
    List<Child> left = List.copyOf(children);
    left.forEach(Child::close);
    CompletableFuture.allOf(left.stream().map(Child::exit).toArray(CompletableFuture<?>[]::new))
        .completeOnTimeout(null, 5, SECONDS)
        .join();
    scratch.delete();
  }

  @Override
  public void close() {
    shutDown();
    sampler.shutdown();
    threads.shutdown();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException e) {
      // Ctrl-C came at the same moment, and the hook is running.
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "sandbox");
    thread.setDaemon(true);
    return thread;
  }
}
