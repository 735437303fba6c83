package tilejudge.verdict;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Crash;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.ZeroedRun;
import tilejudge.problem.Checker;
import tilejudge.problem.TestCase;

/**
 * Runs one program on cases and judges each run. A reused process is quick, but a fresh one's
 * verdict is the truth, so whatever is reported is {@linkplain #confirm confirmed} first. For one
 * thread at a time.
 */
public final class JudgedSession implements AutoCloseable {
  private final Session session;
  private final Checker checker;
  private @Nullable JudgedRun heaviest;

  public JudgedSession(Session session, Checker checker) {
    this.session = session;
    this.checker = checker;
  }

  /** In a reused process where that is safe. */
  public JudgedRun run(TestCase testCase) {
    JudgedRun judged = JudgedRun.of(testCase, session.run(testCase.input()), checker);
    if (session.heaviestDoubtfulInput().equals(Optional.of(testCase.input()))) {
      heaviest = judged;
    }
    return judged;
  }

  public JudgedRun runFresh(TestCase testCase) {
    return JudgedRun.of(testCase, session.runFresh(testCase.input()), checker);
  }

  /** The truth about a run's case, which is the run itself if it was fresh. */
  public JudgedRun confirm(JudgedRun quick) {
    return quick.run().fresh() ? quick : runFresh(quick.testCase());
  }

  /** Runs the case, and gives the truth about it if it seems to fail. */
  public JudgedRun runConfirmingFailure(TestCase testCase) {
    JudgedRun quick = run(testCase);
    return quick.passed() ? quick : confirm(quick);
  }

  /** The run that a fresh process is likeliest not to finish in time, if there is any doubt. */
  public Optional<JudgedRun> heaviestDoubtful() {
    return Optional.ofNullable(heaviest);
  }

  /** See {@link Session#probe}: a {@code TLE} from this is no verdict. */
  public JudgedRun probe(TestCase testCase, Duration budget) {
    return JudgedRun.of(testCase, probe(testCase.input(), budget), checker);
  }

  /** See {@link Session#probe}. The input need not be valid, since nothing is judged. */
  public Run probe(String input, Duration budget) {
    return session.probe(input, budget);
  }

  /** See {@link Session#probeZeroed}. */
  public Optional<ZeroedRun> probeZeroed(String input, Duration budget) {
    return session.probeZeroed(input, budget);
  }

  /** Whether a run that was made in some other way answers this case rightly. */
  public boolean passes(TestCase testCase, Run run) {
    return JudgedRun.of(testCase, run, checker).passed();
  }

  /** See {@link Session#investigate}. */
  public Optional<Crash> investigate(String input) {
    return session.investigate(input);
  }

  @Override
  public void close() {
    session.close();
  }
}
