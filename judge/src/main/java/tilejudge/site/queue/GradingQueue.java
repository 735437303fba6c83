package tilejudge.site.queue;

import static tilejudge.site.queue.Scheduler.Kind.BULK_EXPLANATION;
import static tilejudge.site.queue.Scheduler.Kind.BULK_FIX;
import static tilejudge.site.queue.Scheduler.Kind.BULK_VERDICT;
import static tilejudge.site.queue.Scheduler.Kind.EXPLANATION;
import static tilejudge.site.queue.Scheduler.Kind.FIX;
import static tilejudge.site.queue.Scheduler.Kind.VERDICT;

import com.google.common.base.Ticker;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.Uninterruptibles;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import tilejudge.grade.GradingService;
import tilejudge.language.Toolchains;
import tilejudge.report.StudentResult;
import tilejudge.site.course.Course;
import tilejudge.site.course.OpenProblems;
import tilejudge.site.course.Refusal;
import tilejudge.site.course.Standing;
import tilejudge.site.course.Standings;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoreException;
import tilejudge.site.store.StoredAssignment;
import tilejudge.submission.Submission;
import tilejudge.verdict.Verdict;

/**
 * Takes each attempt through its steps: the verdict, the bug and the fix. The store says which is
 * next, so a restart goes on where the last process ended. An attempt that its student has left
 * behind is explained only if someone opens it. Thread-safe.
 */
public final class GradingQueue implements AutoCloseable {
  private static final Duration QUICK_JOB = Duration.ofMillis(1500);

  /** A page that waits for an explanation asks more often than this. */
  private static final Duration WATCHED = Duration.ofMinutes(1);

  private record Job(long attempt, Scheduler.Kind kind) {}

  /** The judge's own failure may pass, as when a process was killed or a disk was full. */
  private static final int TRIES_BEFORE_JUDGE_ERROR = 3;

  private static final Duration PAUSE = Duration.ofSeconds(1);

  private final Store store;
  private final OpenProblems problems;
  private final Standings standings;
  private final SiteGrader judge;
  private final Scheduler scheduler;
  private final Consumer<Throwable> onFailure;
  private final Cache<Long, Boolean> watched =
      CacheBuilder.newBuilder().expireAfterWrite(WATCHED).build();
  private final Set<Job> scheduled = ConcurrentHashMap.newKeySet();
  private final Set<Long> studentsTrying = ConcurrentHashMap.newKeySet();
  private final Map<Long, Progress> running = new ConcurrentHashMap<>();
  private volatile boolean closed;

  /** {@code service} runs on the toolchains, and has a job for each core that is to be used. */
  public GradingQueue(
      Course course, GradingService service, Toolchains toolchains, Consumer<Throwable> onFailure) {
    this.store = course.store();
    this.problems = course.problems();
    this.standings = course.standings();
    this.judge = new SiteGrader(service, toolchains, problems, onFailure);
    this.scheduler = new Scheduler(service.jobs(), QUICK_JOB, Ticker.systemTicker(), onFailure);
    this.onFailure = onFailure;
  }

  /** Returns once the attempt is on disk, or refuses it. */
  public Attempt accept(
      StoredAssignment assignment, Enrolment student, Submission work, Instant arrived) {
    if (assignment.terms().isClosed(arrived, student)) {
      throw new Refusal(
          Refusal.Reason.FORBIDDEN,
          "The deadline has passed, and late work is not taken. Your teacher can give you an extension.");
    }
    Attempt attempt =
        store.atomically(
            () -> {
              Allowance.require(store.attempts().of(student), arrived);
              return store.attempts().add(student, work, arrived, Attempt.Origin.SITE);
            });
    schedule(assignment, attempt, true);
    return attempt;
  }

  /** Queues whatever the store says is left to do for the assignment. */
  public void resume(long assignmentId) {
    StoredAssignment assignment = store.assignments().get(assignmentId);
    List<Attempt> unfinished = new ArrayList<>();
    for (Standing standing : standings.in(assignment)) {
      standing.attempts().stream()
          .filter(
              each ->
                  each.isWaiting(assignment)
                      || (each.searches() < Attempt.SEARCHES && standing.isProminent(each)))
          .forEach(unfinished::add);
    }
    // Of those to grade again, the latest are the likeliest to count.
    unfinished.sort(Comparator.comparingLong(each -> each.hasResult() ? -each.id() : each.id()));
    unfinished.forEach(attempt -> schedule(assignment, attempt, false));
  }

  /** Someone is looking at the attempt, so its verdict or explanation is wanted now. */
  public void watch(StoredAssignment assignment, Attempt attempt) {
    watched.put(attempt.id(), true);
    schedule(assignment, attempt, true);
  }

  /** Empty unless its cases are being run. */
  public Optional<Progress> progressOf(Attempt attempt) {
    return Optional.ofNullable(running.get(attempt.id()));
  }

  /** Runs a student's code on their own input. They may have one such run at a time. */
  public CompletableFuture<OwnInputRun> tryOut(
      StoredAssignment assignment, Enrolment student, Submission work, String input) {
    if (!studentsTrying.add(student.person())) {
      throw Refusal.tooOften("Your last run is not over yet.", PAUSE);
    }
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return judge.tryOut(assignment, work, input);
          } finally {
            studentsTrying.remove(student.person());
          }
        },
        job -> scheduler.add(VERDICT, student.person(), job));
  }

  private void schedule(StoredAssignment assignment, Attempt attempt, boolean awaited) {
    nextStep(assignment, attempt, awaited)
        .map(kind -> new Job(attempt.id(), kind))
        .filter(scheduled::add)
        .ifPresent(job -> scheduler.add(job.kind(), attempt.person(), () -> run(job)));
  }

  private static Optional<Scheduler.Kind> nextStep(
      StoredAssignment assignment, Attempt attempt, boolean awaited) {
    if (attempt.isWaiting(assignment)) {
      boolean first = attempt.origin() == Attempt.Origin.SITE && !attempt.hasResult();
      return Optional.of(first || awaited ? VERDICT : BULK_VERDICT);
    }
    return switch (attempt.searches()) {
      case 0 -> Optional.of(awaited ? EXPLANATION : BULK_EXPLANATION);
      case 1 -> Optional.of(awaited ? FIX : BULK_FIX);
      default -> Optional.empty();
    };
  }

  private void run(Job job) {
    boolean wanted = true;
    try {
      wanted = takeStep(job);
    } catch (StoreException passing) {
      pauseAfter(passing);
    } finally {
      scheduled.remove(job);
    }
    if (wanted && !isEnding()) {
      Attempt attempt = store.attempts().get(job.attempt());
      schedule(store.assignments().get(attempt.assignment()), attempt, job.kind().isAwaited());
    }
  }

  /** Does nothing if the attempt has moved on meanwhile. False if nobody wants its explanation. */
  private boolean takeStep(Job job) {
    Attempt attempt = store.attempts().get(job.attempt());
    StoredAssignment assignment = store.assignments().get(attempt.assignment());
    if (!nextStep(assignment, attempt, job.kind().isAwaited()).equals(Optional.of(job.kind()))) {
      return true;
    } else if (attempt.isWaiting(assignment)) {
      try {
        score(assignment, attempt);
      } finally {
        running.remove(attempt.id());
      }
      return true;
    }
    Enrolment student = store.enrolments().find(assignment.id(), attempt.person()).orElseThrow();
    boolean wanted =
        watched.getIfPresent(attempt.id()) != null
            || standings.of(assignment, student).isProminent(attempt);
    if (wanted) {
      StudentResult found =
          judge.search(
              assignment,
              store.attempts().work(attempt),
              store.attempts().result(attempt),
              job.kind().isFix());
      keep(attempt, attempt.edition(), found, attempt.searches() + 1);
    }
    return wanted;
  }

  private void score(StoredAssignment assignment, Attempt attempt) {
    Submission work = store.attempts().work(attempt);
    for (int tries = 1; !isEnding(); tries++) {
      Progress progress = new Progress(problems.of(assignment).groups(), Ticker.systemTicker());
      running.put(attempt.id(), progress);
      StudentResult result = judge.score(assignment, work, progress);
      if (result.verdict() != Verdict.JE) {
        boolean hasBug = result.firstFailure().isPresent() && !result.verdict().needsReview();
        keep(attempt, assignment.edition(), result, hasBug ? 0 : Attempt.SEARCHES);
        return;
      } else if (tries == TRIES_BEFORE_JUDGE_ERROR) {
        // If this fails too, the full disk was the likely cause, and the attempt starts afresh.
        store.attempts().putResult(attempt, assignment.edition(), result, Attempt.SEARCHES);
        return;
      }
      Uninterruptibles.sleepUninterruptibly(PAUSE);
    }
  }

  /** Holds a result until there is room for it, so that nothing is graded twice. */
  private void keep(Attempt attempt, int edition, StudentResult result, int searches) {
    while (!isEnding()) {
      try {
        store.attempts().putResult(attempt, edition, result, searches);
        return;
      } catch (StoreException passing) {
        pauseAfter(passing);
      }
    }
  }

  private void pauseAfter(StoreException failure) {
    if (!isEnding()) {
      onFailure.accept(failure);
      Uninterruptibles.sleepUninterruptibly(PAUSE);
    }
  }

  /** On Ctrl-C the sandbox kills its programs at once, and what they seem to have done is false. */
  private boolean isEnding() {
    try {
      Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
      return closed;
    } catch (IllegalStateException shutdownInProgress) {
      return true;
    }
  }

  @Override
  public void close() {
    closed = true;
    scheduler.close();
  }
}
