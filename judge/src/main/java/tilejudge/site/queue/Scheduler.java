package tilejudge.site.queue;

import com.google.common.base.Ticker;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides which job runs next. A student who waits for a verdict goes before all else, and has one
 * job at a time. A job that has run for long no longer keeps others from its core: limits are in
 * CPU time, so sharing one changes no verdict. Thread-safe.
 */
final class Scheduler implements AutoCloseable {

  private static final int THREADS_A_CORE = 3;

  /** In order of urgency. Bulk work is a teacher's regrade or download. */
  enum Kind {
    VERDICT,
    EXPLANATION,
    FIX,
    BULK_VERDICT,
    BULK_EXPLANATION,
    BULK_FIX;

    /** Whether someone is waiting for it on a page. */
    boolean isAwaited() {
      return this == step();
    }

    boolean isFix() {
      return step() == FIX;
    }

    /** The same work, when someone is waiting for it. */
    Kind step() {
      return switch (this) {
        case VERDICT, BULK_VERDICT -> VERDICT;
        case EXPLANATION, BULK_EXPLANATION -> EXPLANATION;
        case FIX, BULK_FIX -> FIX;
      };
    }
  }

  /** One student's jobs of one kind. */
  private record Turn(Kind kind, long person) {}

  private static final class Job {
    final Kind kind;
    final long person;
    final Runnable work;
    final long queued;
    long started;

    Job(Kind kind, long person, Runnable work, long queued) {
      this.queued = queued;
      this.kind = kind;
      this.person = person;
      this.work = work;
    }
  }

  private final int cores;
  private final Duration quick;
  private final Ticker clock;
  private final Consumer<Throwable> onFailure;

  // Guarded by this.
  private final Map<Kind, Deque<Job>> waiting = new EnumMap<>(Kind.class);
  private final List<Job> running = new ArrayList<>();

  /** After a job, its student gives way to others for as long again as it took. */
  private final Map<Turn, Long> yieldsUntil = new HashMap<>();

  /** How many cores verdicts had kept busy of late, when the last one ended. */
  private double verdictLoad;

  private long lastVerdict;
  private boolean closed;

  /** {@code quick} is how long a job has a core to itself. */
  Scheduler(int cores, Duration quick, Ticker clock, Consumer<Throwable> onFailure) {
    this.clock = clock;
    this.cores = cores;
    this.quick = quick;
    this.onFailure = onFailure;
    this.lastVerdict = clock.read();
    Stream.of(Kind.values()).forEach(kind -> waiting.put(kind, new ArrayDeque<>()));
    for (int i = 0; i < THREADS_A_CORE * cores; i++) {
      Thread thread = new Thread(this::work, "site-grading");
      thread.setDaemon(true);
      thread.start();
    }
  }

  synchronized void add(Kind kind, long person, Runnable work) {
    queueOf(kind).add(new Job(kind, person, work, clock.read()));
    notifyAll();
  }

  private Deque<Job> queueOf(Kind kind) {
    return Objects.requireNonNull(waiting.get(kind));
  }

  private void work() {
    try {
      for (Job job = take(); job != null; job = take()) {
        try {
          job.work.run();
        } catch (RuntimeException | Error failure) {
          onFailure.accept(failure);
        } finally {
          finish(job);
        }
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized @Nullable Job take() throws InterruptedException {
    while (!closed) {
      Job job = next().orElse(null);
      if (job != null) {
        queueOf(job.kind).remove(job);
        job.started = clock.read();
        running.add(job);
        notifyAll();
        return job;
      }
      // Nothing signals that a running job has become a long one, or that a rush is over.
      boolean idle = waiting.values().stream().allMatch(Deque::isEmpty);
      wait(idle ? 0 : Math.max(1, quick.toMillis() / 10));
    }
    return null;
  }

  private Optional<Job> next() {
    return Stream.of(Kind.values())
        .filter(this::hasRoomFor)
        .flatMap(kind -> firstOf(kind).stream())
        .findFirst();
  }

  private boolean hasRoomFor(Kind kind) {
    long now = clock.read();
    Predicate<Job> young = job -> now - job.started < quick.toNanos();
    if (kind == Kind.VERDICT) {
      return count(young.and(job -> job.kind == Kind.VERDICT)) < cores;
    }
    // Half of the threads are always left for verdicts.
    return count(young) < cores
        && count(job -> job.kind != Kind.VERDICT) < THREADS_A_CORE * cores / 2
        && (kind.isFix()
            ? hasRoomForAFix(now)
            : count(job -> job.kind != Kind.VERDICT && !job.kind.isFix()) < cores);
  }

  /** A search for a fix is long, so those get half of the cores, and none starts in a rush. */
  private boolean hasRoomForAFix(long now) {
    return count(job -> job.kind.isFix()) < Math.max(1, cores / 2)
        && verdictLoadAt(now) <= cores / 2.0;
  }

  private double verdictLoadAt(long now) {
    return verdictLoad * Math.exp((lastVerdict - now) / loadMemory());
  }

  /** In nanoseconds. One verdict, however slow, is thus never a rush. */
  private double loadMemory() {
    return 2.0 * quick.toNanos();
  }

  private long count(Predicate<Job> test) {
    return running.stream().filter(test).count();
  }

  /** Bulk work is taken as it came, since there may be too much of it to compare. */
  private Optional<Job> firstOf(Kind kind) {
    Stream<Job> ready = queueOf(kind).stream().filter(this::isItsStudentsTurn);
    return kind.isAwaited()
        ? ready.min(Comparator.comparingLong(this::placeInLine))
        : ready.findFirst();
  }

  /** So a step is never taken twice at once, though it was queued in bulk and is now awaited. */
  private boolean isItsStudentsTurn(Job job) {
    return running.stream()
        .noneMatch(other -> other.person == job.person && other.kind.step() == job.kind.step());
  }

  private long placeInLine(Job job) {
    return Math.max(
        job.queued, yieldsUntil.getOrDefault(new Turn(job.kind, job.person), job.queued));
  }

  private synchronized void finish(Job job) {
    running.remove(job);
    long now = clock.read();
    yieldsUntil.put(new Turn(job.kind, job.person), 2 * now - job.started);
    if (job.kind == Kind.VERDICT) {
      verdictLoad =
          verdictLoadAt(now) + Math.min(now - job.started, quick.toNanos()) / loadMemory();
      lastVerdict = now;
    }
    notifyAll();
  }

  /** Starts nothing more. */
  @Override
  public synchronized void close() {
    closed = true;
    notifyAll();
  }
}
