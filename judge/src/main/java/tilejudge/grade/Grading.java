package tilejudge.grade;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import tilejudge.problem.TestCase;

/** Takes one program through a problem's cases. A fresh JVM has the last word. */
final class Grading {
  /** Past this share of the time limit, the other heavy cases are in doubt too. */
  private static final double NEAR_LIMIT = 0.8;

  private final Assignment assignment;
  private final Session own;
  private final Program.Ready program;
  private final Spare spare;
  private final AtomicInteger firstWarmFailure = new AtomicInteger(Integer.MAX_VALUE);
  private volatile boolean doubted;

  private Grading(Assignment assignment, Session own, Program.Ready program, Spare spare) {
    this.assignment = assignment;
    this.own = own;
    this.program = program;
    this.spare = spare;
  }

  /** {@code own} is a session of {@code program}. Spare threads open their own. */
  static Grade grade(Assignment assignment, Session own, Program.Ready program, Spare spare) {
    return new Grading(assignment, own, program, spare).grade();
  }

  private Grade grade() {
    List<CaseResult> results = pass(Quick::new);
    if (doubted) {
      results = pass(session -> new Fresh(assignment, session));
    }
    return Scores.of(assignment.problem(), results);
  }

  private List<CaseResult> pass(Function<Session, CaseQueue.Worker> workerFor) {
    CaseQueue.Hire hire =
        use -> {
          try (Session session = program.open()) {
            use.accept(workerFor.apply(session));
          }
        };
    return new CaseQueue(assignment.problem(), spare, hire).runWith(workerFor.apply(own));
  }

  private record Fresh(Assignment assignment, Session session) implements CaseQueue.Worker {
    @Override
    public CaseResult run(int index, TestCase testCase) {
      return assignment.judge(testCase, session.runFresh(testCase.input()));
    }

    @Override
    public void finish() {}
  }

  /** Runs warm where the session can. Its first failure and heaviest case are confirmed fresh. */
  private final class Quick implements CaseQueue.Worker {
    private record Outcome(TestCase testCase, Verdict verdict) {}

    private final Session session;
    private final Map<String, Outcome> byInput = new HashMap<>();

    Quick(Session session) {
      this.session = session;
    }

    @Override
    public CaseResult run(int index, TestCase testCase) {
      if (doubted) {
        return Scores.skipped(testCase);
      }
      Run run = session.run(testCase.input());
      CaseResult result = assignment.judge(testCase, run);
      if (!run.fresh()
          && result.verdict() != Verdict.AC
          && index < firstWarmFailure.getAndAccumulate(index, Math::min)) {
        Run truth = session.runFresh(testCase.input());
        doubtUnless(truth.ending() == run.ending() && truth.output().equals(run.output()));
        result = assignment.judge(testCase, truth);
      }
      byInput.putIfAbsent(testCase.input(), new Outcome(testCase, result.verdict()));
      return result;
    }

    @Override
    public void finish() {
      Outcome heaviest = session.heaviestDoubtfulInput().map(byInput::get).orElse(null);
      if (heaviest != null && !doubted) {
        Run truth = session.runFresh(heaviest.testCase.input());
        long limit = assignment.problem().limits().cpu().toMillis();
        doubtUnless(
            assignment.judge(heaviest.testCase, truth).verdict() == heaviest.verdict
                && truth.cpu().toMillis() < NEAR_LIMIT * limit);
      }
    }

    private void doubtUnless(boolean holds) {
      if (!holds) {
        doubted = true;
      }
    }
  }
}
