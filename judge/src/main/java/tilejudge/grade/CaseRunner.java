package tilejudge.grade;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.Program;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/** Takes one program through a problem's cases. A fresh process has the last word. */
final class CaseRunner {
  /** Past this share of the time limit, the other heavy cases are in doubt too. */
  private static final double NEAR_LIMIT = 0.8;

  private final Assignment assignment;
  private final Program program;
  private final long limit;
  private final IdleThreads idle;
  private final Progress progress;
  private final AtomicInteger firstWarmFailure = new AtomicInteger(Integer.MAX_VALUE);
  private volatile boolean doubted;
  private volatile boolean ranOutOfTime;

  CaseRunner(Assignment assignment, Build.Ready ready, IdleThreads idle, Progress progress) {
    this.assignment = assignment;
    this.program = ready.program();
    this.limit =
        assignment.problem().settings().limitsFor(ready.info().language()).cpu().toMillis();
    this.idle = idle;
    this.progress = progress;
  }

  /**
   * One result for each case. {@code own} is a session of the program; idle threads open theirs.
   */
  List<CaseResult> run(JudgedSession own) {
    List<CaseResult> results = pass(own, false);
    return doubted ? pass(own, true) : results;
  }

  private List<CaseResult> pass(JudgedSession own, boolean allFresh) {
    CaseQueue.WorkerLender lender =
        CaseQueue.WorkerLender.of(assignment, program, session -> new Worker(session, allFresh));
    return new CaseQueue(assignment.problem(), idle, lender).runWith(new Worker(own, allFresh));
  }

  /** Unless all run fresh, the first failure and the heaviest case are confirmed. */
  private final class Worker implements CaseQueue.Worker {
    private final JudgedSession session;
    private final boolean allFresh;

    Worker(JudgedSession session, boolean allFresh) {
      this.session = session;
      this.allFresh = allFresh;
    }

    @Override
    public CaseResult run(int index, TestCase testCase) {
      if (progress.cancelled().getAsBoolean()) {
        throw new CancellationException();
      }
      CaseResult result = resultOf(index, testCase);
      if (result.verdict() == Verdict.TLE) {
        ranOutOfTime = true;
      }
      progress.onCase().accept(result);
      return result;
    }

    private CaseResult resultOf(int index, TestCase testCase) {
      if (allFresh) {
        return session.runFresh(testCase).result();
      } else if (doubted) {
        return CaseResult.skipped(testCase);
      }
      // A thread that joins late need not learn for itself that the program is slow.
      JudgedRun quick = ranOutOfTime ? session.runFresh(testCase) : session.run(testCase);
      if (quick.run().fresh()
          || quick.passed()
          || index >= firstWarmFailure.getAndAccumulate(index, Math::min)) {
        return quick.result();
      }
      JudgedRun truth = session.confirm(quick);
      doubtUnless(
          truth.run().ending() == quick.run().ending()
              && truth.run().output().equals(quick.run().output()));
      return truth.result();
    }

    @Override
    public void finish() {
      JudgedRun heaviest = session.heaviestDoubtful().orElse(null);
      if (heaviest != null && !doubted) {
        JudgedRun truth = session.confirm(heaviest);

        doubtUnless(
            truth.result().verdict() == heaviest.result().verdict()
                && truth.run().cpu().toMillis() < NEAR_LIMIT * limit);
      }
    }

    private void doubtUnless(boolean holds) {
      if (!holds) {
        doubted = true;
      }
    }
  }
}
