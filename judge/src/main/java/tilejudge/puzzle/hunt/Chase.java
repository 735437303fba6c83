package tilejudge.puzzle.hunt;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import tilejudge.grade.Assignment;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Futures;
import tilejudge.grade.Program;
import tilejudge.grade.Run;
import tilejudge.grade.Session;
import tilejudge.grade.Verdict;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Diagnosis;
import tilejudge.puzzle.Puzzle.Instance;
import tilejudge.puzzle.diagnose.Diagnoser;
import tilejudge.puzzle.fault.Atlas;
import tilejudge.puzzle.hunt.HuntOrder.Pick;
import tilejudge.puzzle.hunt.Outcome.Find;
import tilejudge.terminal.ProgressBar;

/** One hunt in one program. Each thread has a session of its own and takes the next board. */
final class Chase {
  private static final long POLL_MILLIS = 50;

  private record Failure(long place, TestCase testCase, CaseResult result) {}

  private final Assignment assignment;
  private final Atlas atlas;
  private final Diagnoser diagnoser;
  private final HuntOrder order;
  private final Program.Ready program;
  private final AtomicLong passed = new AtomicLong();
  private final AtomicLong unsteady = new AtomicLong();

  /** The earliest in the order, so that the result does not depend on which thread is quicker. */
  private volatile @Nullable Failure earliest;

  private volatile boolean stopped;

  Chase(
      Assignment assignment,
      Atlas atlas,
      Diagnoser diagnoser,
      HuntOrder order,
      Program.Ready program) {
    this.assignment = assignment;
    this.atlas = atlas;
    this.diagnoser = diagnoser;
    this.order = order;
    this.program = program;
  }

  /** The bar counts seconds if there is a budget, and boards otherwise. */
  Outcome run(int threads, Optional<Duration> budget, ProgressBar bar) {
    CompletableFuture<?>[] workers = new CompletableFuture<?>[threads];
    for (int i = 0; i < threads; i++) {
      workers[i] = CompletableFuture.runAsync(this::work, task -> new Thread(task).start());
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
    return new Outcome(
        passed.get(), complete, unsteady.get(), failure == null ? null : explained(failure));
  }

  /** Tries at least one board, however short the time. */
  private void work() {
    try (Session session = program.open()) {
      do {
        Optional<Pick> pick = order.next();
        if (pick.isEmpty()) {
          break;
        }
        caseFor(pick.get().instance()).ifPresent(each -> tryOn(session, pick.get().place(), each));
      } while (!stopped);
      if (earliest == null) {
        session
            .heaviestDoubtfulInput()
            .flatMap(input -> caseFor(atlas.puzzle().readInput(input)))
            .ifPresent(each -> failsAfresh(Long.MAX_VALUE, each, session.runFresh(each.input())));
      }
    } finally {
      // The order has run out, or this thread has failed and the hunt with it.
      stopped = true;
    }
  }

  private Optional<TestCase> caseFor(Instance instance) {
    return atlas
        .rate(instance)
        .flatMap(atlas::answer)
        .map(answer -> new TestCase("hunt", false, atlas.puzzle().input(instance), answer));
  }

  private void tryOn(Session session, long place, TestCase testCase) {
    Run run = session.run(testCase.input());
    if (assignment.judge(testCase, run).verdict() != Verdict.AC) {
      if (failsAfresh(place, testCase, run.fresh() ? run : session.runFresh(testCase.input()))) {
        return;
      }
      unsteady.incrementAndGet();
    }
    passed.incrementAndGet();
  }

  private boolean failsAfresh(long place, TestCase testCase, Run fresh) {
    CaseResult result = assignment.judge(testCase, fresh);
    if (result.verdict() == Verdict.AC) {
      return false;
    }
    keep(new Failure(place, testCase, result));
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
    try (Session session = program.open()) {
      Optional<Diagnosis> diagnosis =
          diagnoser.diagnose(List.of(failure.testCase()), List.of(failure.result()), session);
      return new Find(failure.testCase(), failure.result(), diagnosis.orElse(null));
    } catch (RuntimeException undiagnosed) {
      // The find stands without a name, as a grade does.
      return new Find(failure.testCase(), failure.result(), null);
    }
  }
}
