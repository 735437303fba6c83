package tilejudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Size;
import tilejudge.sandbox.Usage.Excess;

/**
 * A running program. Between {@link #watch} and {@link #unwatch} it is killed if it passes a limit,
 * which ends any read from it or write to it.
 */
public final class SandboxedProcess implements AutoCloseable {
  /** Programs that trace every step to stderr are ordinary, so only a flood is stopped. */
  public static final Size STDERR_LIMIT = Size.megabytes(64);

  private static final int SAMPLES_BETWEEN_COUNTS_OF_FILES = 20;
  private static final Size STDERR_KEPT = Size.kilobytes(16);

  private static final int MOST_FRUITLESS_KILLS = 200;

  /**
   * A program that flushes every line would wake its reader for each, at a cost to both. So the
   * reader lets the pipe fill for a moment.
   */
  private static final long PAUSE_NANOS = 500_000;

  private static final int SHORT_READ = 1024;
  private static final int PROMPT_READS = 32;

  private final Process process;
  private final CompletableFuture<Integer> exit;
  private final CompletableFuture<byte[]> stderr;
  private final Runnable release;
  private final Confinement confinement;
  private final Size memoryLimit;
  private final boolean startsOthers;

  /** Folders of the host that it may fill, which no mount bounds. */
  private final List<Path> folders = new ArrayList<>();

  // Guarded by this.
  private Optional<ProcessHandle> program = Optional.empty();
  private @Nullable Meter meter;
  private @Nullable Watch watch;
  private @Nullable Excess killedFor;
  private int fruitlessKills;
  private long samples;

  SandboxedProcess(
      Processes.Started started, Confinement confinement, Launch launch, Executor threads) {
    this.process = started.process();
    this.exit = started.exit();
    this.release = started.release();
    this.confinement = confinement;
    this.memoryLimit = launch.memory();
    this.startsOthers = launch.role() != Launch.Role.PROGRAM;
    launch.writable().stream().filter(Files::isDirectory).forEach(folders::add);
    this.stderr =
        CompletableFuture.supplyAsync(
            () -> drain(process.getErrorStream(), STDERR_KEPT, STDERR_LIMIT, Excess.STDERR),
            threads);
  }

  public OutputStream stdin() {
    return process.getOutputStream();
  }

  public InputStream stdout() {
    return process.getInputStream();
  }

  /** Reads stdout to its end, killing the process if there is more than {@code limit}. */
  public byte[] readStdout(Size limit) {
    return drain(stdout(), limit, limit, Excess.STDOUT);
  }

  /** Waits for the process to end, and gives its exit code. */
  public int awaitExit() {
    return exit.join();
  }

  /** Waits for the process to end, and gives the start of what it wrote to stderr. */
  public String awaitStderr() {
    return new String(stderr.join(), UTF_8);
  }

  /** Ends the process, and describes its end as a failure to do {@code what}. */
  public SandboxException failure(String what) {
    kill();
    String said = awaitStderr().strip();
    return new SandboxException(
        what + " (exit code " + awaitExit() + ")" + (said.isEmpty() ? "" : ": " + said));
  }

  /** Holds the process to a limit on all the CPU time that it has used since it started. */
  public synchronized void watchFromStart(Duration cpuLimit) {
    watch = new Watch(Duration.ZERO, cpuLimit, memoryLimit);
  }

  /** Holds the process to a limit on the CPU time that it uses from now on. */
  public synchronized void watch(Duration cpuLimit) {
    watch = new Watch(meter().flatMap(Meter::cpu).orElse(Duration.ZERO), cpuLimit, memoryLimit);
  }

  public synchronized Usage unwatch() {
    Watch ended = Objects.requireNonNull(watch, "not being watched");
    watch = null;
    meter().ifPresent(ended::readCpu);
    Usage usage = ended.usage();
    if (usage.excess() != null) {
      killFor(usage.excess());
    } else if (overfillsFolders()) {
      killFor(Excess.FILES);
    }
    return new Usage(usage.cpu(), usage.peakMemory(), killedFor);
  }

  synchronized void sample() {
    Watch current = watch;
    if (fruitlessKills > 0) {
      kill();
    } else if (current != null && killedFor == null) {
      meter().ifPresent(current::sample);
      Excess excess = current.usage().excess();
      if (excess != null) {
        killFor(excess);
      } else if (overfillsFolders()
          || (++samples % SAMPLES_BETWEEN_COUNTS_OF_FILES == 0
              && program.filter(confinement::hoardsFiles).isPresent())) {
        killFor(Excess.FILES);
      }
    }
  }

  private boolean overfillsFolders() {
    return !folders.isEmpty() && folders.stream().anyMatch(FolderUsage::isExcessive);
  }

  private Optional<Meter> meter() {
    if (meter == null && process.isAlive()) {
      program = confinement.programOf(process);
      meter = program.map(startsOthers ? ChildrenMeter::of : Meter::of).orElse(null);
    }
    return Optional.ofNullable(meter);
  }

  private synchronized void killFor(Excess excess) {
    if (killedFor == null) {
      killedFor = excess;
      kill();
    }
  }

  /**
   * Kills the program, not its wrapper, whose own exit then proves the sandbox empty. A wrapper
   * that is killed half-way through setting up can leave a process behind, so if there is no
   * program yet, the next samples try again. By handle, since {@link Process#destroyForcibly} drops
   * unread output.
   */
  private synchronized void kill() {
    if (process.isAlive()) {
      Optional<ProcessHandle> target = program.or(() -> confinement.programOf(process));
      target.ifPresent(ProcessHandle::destroyForcibly);
      fruitlessKills = target.isPresent() ? 0 : fruitlessKills + 1;
      if (fruitlessKills > MOST_FRUITLESS_KILLS) {
        process.toHandle().destroyForcibly();
      }
    }
  }

  private byte[] drain(InputStream stream, Size kept, Size limit, Excess excess) {
    ByteArrayOutputStream start = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    long total = 0;
    try (stream) {
      for (int count, reads = 1; (count = stream.read(buffer)) >= 0; reads++) {
        if (count < SHORT_READ && reads > PROMPT_READS) {
          LockSupport.parkNanos(PAUSE_NANOS);
        }
        start.write(buffer, 0, (int) Math.min(count, kept.bytes() - start.size()));
        total += count;
        if (total > limit.bytes()) {
          killFor(excess);
          break;
        }
      }
    } catch (IOException closed) {
      // The process has been closed, so nobody waits for the rest.
    }
    return start.toByteArray();
  }

  CompletableFuture<Integer> exit() {
    return exit;
  }

  /** Kills the process without waiting for it. */
  @Override
  public synchronized void close() {
    kill();
    watch = null;
    if (meter != null) {
      meter.close();
    }
    release.run();
  }
}
