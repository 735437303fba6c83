package tilejudge.grade;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;

/**
 * One pass over a problem's cases, which are handed out in order. One thread begins it, and spare
 * ones join where that pays. The results are the same however the cases were shared.
 */
final class CaseQueue {
  /** Runs cases in one thread. */
  interface Worker {
    /** {@code index} is the case's place among all of the problem's. */
    CaseResult run(int index, TestCase testCase);

    /** Called when there are no more cases for it. */
    void finish();
  }

  /** Lends a worker of its own to a spare thread, for as long as {@code use} runs. */
  interface Hire {
    void with(Consumer<Worker> use);
  }

  /** The time of the first cases is mostly that of loading classes, and foretells nothing. */
  private static final Duration WORK_BEFORE_SHARING = Duration.ofMillis(100);

  /** A new JVM takes about this long to start and warm up. */
  private static final Duration WORK_FOR_A_THREAD = Duration.ofMillis(150);

  private final Problem problem;
  private final List<TestCase> cases;
  private final Spare spare;

  /** For each case, the index after the last of its group. */
  private final int[] groupEnds;

  // Guarded by this.
  private final @Nullable CaseResult[] results;
  private final List<CompletableFuture<Boolean>> helping = new ArrayList<>();
  private int next;
  private int invited;
  private long workedMillis;

  /** Null once no more help is wanted, so that a waiting invitation does not keep the program. */
  private @Nullable Hire hire;

  CaseQueue(Problem problem, Spare spare, Hire hire) {
    this.problem = problem;
    this.cases = problem.cases();
    this.spare = spare;
    this.hire = hire;
    results = new CaseResult[cases.size()];
    groupEnds = new int[cases.size()];
    int start = 0;
    for (Group group : problem.groups()) {
      int end = start + group.cases().size();
      Arrays.fill(groupEnds, start, end, end);
      start = end;
    }
  }

  /** One result for each case, in order. Throws whatever any worker throws. */
  List<CaseResult> runWith(Worker own) {
    List<CompletableFuture<Boolean>> others;
    try {
      work(own, false);
    } finally {
      others = stopSharing();
    }
    others.forEach(Futures::await);
    return inOrder();
  }

  private void work(Worker worker, boolean isHelper) {
    for (int index; (index = take(isHelper)) >= 0; ) {
      record(index, worker.run(index, cases.get(index)));
    }
    worker.finish();
  }

  private synchronized int take(boolean isHelper) {
    return next < cases.size() && (hire != null || !isHelper) ? next++ : -1;
  }

  private synchronized void record(int index, CaseResult result) {
    results[index] = result;
    long millis = Objects.requireNonNullElse(result.cpuMillis(), 0L);
    workedMillis += millis;
    if (losesGroup(result)) {
      next = Math.max(next, groupEnds[index]);
      // A helper would spend whole time limits on cases that turn out to be skipped.
      hire = null;
    }
    long foretold =
        workedMillis < WORK_BEFORE_SHARING.toMillis() ? 0 : millis * (cases.size() - next);
    long wanted = Math.min(spare.most(), foretold / WORK_FOR_A_THREAD.toMillis() - 1);
    for (; hire != null && invited < wanted; invited++) {
      spare.threads().execute(this::help);
    }
  }

  private void help() {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    Hire source;
    synchronized (this) {
      source = hire;
      if (source == null || next == cases.size()) {
        return;
      }
      helping.add(done);
    }
    try {
      source.with(worker -> work(worker, true));
      done.complete(true);
    } catch (RuntimeException | Error failure) {
      done.completeExceptionally(failure);
    }
  }

  private synchronized List<CompletableFuture<Boolean>> stopSharing() {
    hire = null;
    return List.copyOf(helping);
  }

  /** A case that follows a lost one in its group is skipped, even if a helper had begun it. */
  private synchronized List<CaseResult> inOrder() {
    List<CaseResult> ordered = new ArrayList<>();
    int skippedUntil = 0;
    for (int index = 0; index < cases.size(); index++) {
      CaseResult result =
          index < skippedUntil
              ? Scores.skipped(cases.get(index))
              : Objects.requireNonNull(results[index]);
      if (losesGroup(result)) {
        skippedUntil = groupEnds[index];
      }
      ordered.add(result);
    }
    return ordered;
  }

  private boolean losesGroup(CaseResult result) {
    return problem.scoring() == Scoring.GROUPS && result.verdict().isOverLimit();
  }
}
