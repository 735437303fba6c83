package tilejudge.grade;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.Assignment;
import tilejudge.language.Program;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.threads.Futures;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedSession;

/**
 * One pass over groups of cases, which are handed out in order. One thread begins it, and idle ones
 * join where that pays. The results are the same however the cases were shared.
 */
final class CaseQueue {
  /** Runs cases in one thread. */
  interface Worker {
    /** {@code index} is the case's place among all of them. */
    CaseResult run(int index, TestCase testCase);

    /** Called when there are no more cases for it. */
    default void finish() {}
  }

  /** Lends a worker of its own to an idle thread, for as long as {@code use} runs. */
  interface WorkerLender {
    void with(Consumer<Worker> use);

    /** Each worker has a session of the program to itself. */
    static WorkerLender of(
        Assignment assignment, Program program, Function<JudgedSession, Worker> workerOn) {
      return use -> {
        try (JudgedSession session = assignment.open(program)) {
          use.accept(workerOn.apply(session));
        }
      };
    }
  }

  /** The time of the first cases is mostly that of loading classes, and foretells nothing. */
  private static final Duration WORK_BEFORE_SHARING = Duration.ofMillis(100);

  /** A new process takes about this long to start and warm up. */
  private static final Duration WORK_FOR_A_THREAD = Duration.ofMillis(150);

  private final Predicate<CaseResult> losesGroup;
  private final List<TestCase> cases;
  private final IdleThreads idle;

  /** For each case, the index after the last of its group. */
  private final int[] groupEnds;

  // Guarded by this.
  private final @Nullable CaseResult[] results;
  private final List<CompletableFuture<Boolean>> helping = new ArrayList<>();

  /** Begun, or skipped. */
  private final BitSet taken = new BitSet();

  private boolean hasLostAGroup;
  private int invited;
  private long workedMillis;

  /** Null once no more help is wanted, so that a waiting invitation does not keep the program. */
  private @Nullable WorkerLender lender;

  /** The cases that follow one that {@code losesGroup}, in its group, are skipped. */
  CaseQueue(
      List<Group> groups, Predicate<CaseResult> losesGroup, IdleThreads idle, WorkerLender lender) {
    this.losesGroup = losesGroup;
    this.cases = groups.stream().flatMap(group -> group.cases().stream()).toList();
    this.idle = idle;
    this.lender = lender;
    results = new CaseResult[cases.size()];
    List<Integer> indices = IntStream.range(0, cases.size()).boxed().toList();
    groupEnds =
        Group.split(groups, Group::cases, indices).stream()
            .flatMapToInt(group -> group.stream().mapToInt(any -> group.get(0) + group.size()))
            .toArray();
  }

  /** As the problem's scoring has it. */
  CaseQueue(Problem problem, IdleThreads idle, WorkerLender lender) {
    this(
        problem.groups(),
        result -> problem.scoring() == Scoring.GROUPS && result.verdict().isOverLimit(),
        idle,
        lender);
  }

  /** One result for each case, in order. Throws whatever any worker throws. */
  List<CaseResult> runWith(Worker own) {
    List<CompletableFuture<Boolean>> others;
    try {
      work(own);
    } catch (RuntimeException | Error failure) {
      skip(0, cases.size());
      throw failure;
    } finally {
      others = stopSharing();
    }
    others.forEach(Futures::await);
    return inOrder();
  }

  private void work(Worker worker) {
    for (int index; (index = take()) >= 0; ) {
      record(index, worker.run(index, cases.get(index)));
    }
    worker.finish();
  }

  /**
   * Once a group is lost, a case waits for the one before it in its group, and is left to that
   * one's thread. It could otherwise take a whole time limit, and turn out to be skipped.
   */
  private synchronized int take() {
    int index = taken.nextClearBit(0);
    while (hasLostAGroup
        && index < cases.size()
        && !startsGroup(index)
        && results[index - 1] == null) {
      index = taken.nextClearBit(index + 1);
    }
    if (index == cases.size()) {
      return -1;
    }
    taken.set(index);
    return index;
  }

  private boolean startsGroup(int index) {
    return index == 0 || groupEnds[index - 1] == index;
  }

  private synchronized void skip(int from, int until) {
    taken.set(from, until);
  }

  private synchronized void record(int index, CaseResult result) {
    results[index] = result;
    long millis = Objects.requireNonNullElse(result.cpuMillis(), 0L);
    workedMillis += millis;
    if (losesGroup.test(result)) {
      skip(index, groupEnds[index]);
      hasLostAGroup = true;
    }
    int left = cases.size() - taken.cardinality();
    long foretold = workedMillis < WORK_BEFORE_SHARING.toMillis() ? 0 : millis * left;
    long wanted = Math.min(idle.most(), foretold / WORK_FOR_A_THREAD.toMillis() - 1);
    for (; lender != null && invited < wanted; invited++) {
      idle.threads().execute(this::help);
    }
  }

  private void help() {
    CompletableFuture<Boolean> done = new CompletableFuture<>();
    WorkerLender source;
    synchronized (this) {
      source = lender;
      if (source == null || taken.cardinality() == cases.size()) {
        return;
      }
      helping.add(done);
    }
    try {
      source.with(this::work);
      done.complete(true);
    } catch (RuntimeException | Error failure) {
      done.completeExceptionally(failure);
    }
  }

  private synchronized List<CompletableFuture<Boolean>> stopSharing() {
    lender = null;
    return List.copyOf(helping);
  }

  /** A case that follows a lost one in its group is skipped, even if a helper had begun it. */
  private synchronized List<CaseResult> inOrder() {
    List<CaseResult> ordered = new ArrayList<>();
    int skippedUntil = 0;
    for (int index = 0; index < cases.size(); index++) {
      CaseResult result =
          index < skippedUntil
              ? CaseResult.skipped(cases.get(index))
              : Objects.requireNonNull(results[index]);
      if (losesGroup.test(result)) {
        skippedUntil = groupEnds[index];
      }
      ordered.add(result);
    }
    return ordered;
  }
}
