package tilejudge.author.hunt;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import tilejudge.author.hunt.HuntResult.Find;
import tilejudge.explain.Explainer;
import tilejudge.grade.JudgeFailure;
import tilejudge.kind.Assignment;
import tilejudge.kind.InputOrder;
import tilejudge.kind.InputSpace;
import tilejudge.language.Program;
import tilejudge.language.SourceFile;
import tilejudge.problem.TestCase;
import tilejudge.terminal.ProgressBar;
import tilejudge.threads.Futures;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;

/** One hunt in one program. Each thread has a session of its own and takes the next input. */
final class HuntRun {
  private static final long POLL_MILLIS = 50;

  private record Failure(long place, JudgedRun run) {}

  private final Assignment assignment;
  private final InputSpace inputs;
  private final Explainer explainer;
  private final InputOrder order;
  private final Program program;
  private final List<SourceFile> sources;
  private final AtomicLong passed = new AtomicLong();
  private final AtomicLong unsteady = new AtomicLong();

  /** The earliest in the order, so that the result does not depend on which thread is quicker. */
  private volatile @Nullable Failure earliest;

  private volatile boolean stopped;

  HuntRun(
      Assignment assignment,
      InputSpace inputs,
      Explainer explainer,
      InputOrder order,
      Program program,
      List<SourceFile> sources) {
    this.assignment = assignment;
    this.inputs = inputs;
    this.explainer = explainer;
    this.order = order;
    this.program = program;
    this.sources = sources;
  }

  /** The bar counts seconds if there is a budget, and inputs otherwise. */
  HuntResult run(Executor pool, int threads, Optional<Duration> budget, ProgressBar bar) {
    CompletableFuture<?>[] workers = new CompletableFuture<?>[threads];
    for (int i = 0; i < threads; i++) {
      workers[i] = CompletableFuture.runAsync(this::work, pool);
    }
    CompletableFuture<?> all = CompletableFuture.allOf(workers);
    long started = System.nanoTime();
    long shown = 0;
    while (!all.isDone()) {
      Futures.await(all.copy().completeOnTimeout(null, POLL_MILLIS, MILLISECONDS));
      Duration elapsed = Duration.ofNanos(System.nanoTime() - started);
      if (budget.isPresent() && elapsed.compareTo(budget.get()) >= 0) {
        stopped = true;
      }
      long done = budget.isPresent() ? elapsed.toSeconds() : passed.get();
      if (done > shown) {
        bar.advance(done - shown);
        shown = done;
      }
    }
    Futures.await(all);
    Failure failure = earliest;
    boolean complete = failure == null && passed.get() == order.size();
    return new HuntResult(
        passed.get(), complete, unsteady.get(), failure == null ? null : explained(failure));
  }

  /** Tries at least one input, however short the time. */
  private void work() {
    try (JudgedSession session = assignment.open(program)) {
      do {
        InputOrder.Pick pick = order.next().orElse(null);
        if (pick == null) {
          break;
        }
        inputs
            .quickAnswer(pick.input())
            .ifPresent(
                answer ->
                    tryOn(
                        session, pick.place(), new TestCase("hunt", false, pick.input(), answer)));
      } while (!stopped);
      if (earliest == null) {
        session
            .heaviestDoubtful()
            .ifPresent(heaviest -> fails(Long.MAX_VALUE, session.confirm(heaviest)));
      }
    } finally {
      // The order has run out, or this thread has failed and the hunt with it.
      stopped = true;
    }
  }

  private void tryOn(JudgedSession session, long place, TestCase testCase) {
    JudgedRun quick = session.run(testCase);
    if (!quick.passed()) {
      if (fails(place, session.confirm(quick))) {
        return;
      }
      unsteady.incrementAndGet();
    }
    passed.incrementAndGet();
  }

  private boolean fails(long place, JudgedRun truth) {
    if (truth.passed()) {
      return false;
    }
    keep(new Failure(place, truth));
    stopped = true;
    return true;
  }

  private synchronized void keep(Failure failure) {
    Failure other = earliest;
    if (other == null || failure.place() < other.place()) {
      earliest = failure;
    }
  }

  private Find explained(Failure failure) {
    TestCase testCase = failure.run().testCase();
    CaseResult result = failure.run().result();
    try (JudgedSession session = assignment.open(program)) {
      return new Find(
          testCase,
          result,
          explainer.explain(List.of(testCase), List.of(result), session, sources).orElse(null),
          null);
    } catch (RuntimeException undiagnosed) {
      return new Find(
          testCase,
          result,
          null,
          "the search for its bug failed: " + JudgeFailure.causeOf(undiagnosed));
    }
  }
}
