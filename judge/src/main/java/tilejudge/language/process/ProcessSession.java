package tilejudge.language.process;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Crash;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.Tool;
import tilejudge.language.ZeroedRun;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.Supervisor;

/**
 * A process for every run. They share a sandbox for as long as none leaves anything in it, since
 * making one takes several times as long as most programs do.
 */
final class ProcessSession implements Session {
  private final Executable program;
  private final Limits limits;
  private final boolean sharesSandbox;
  private final Builder.Investigator investigator;
  private @Nullable Supervisor supervisor;

  ProcessSession(
      Executable program, Limits limits, boolean sharesSandbox, Builder.Investigator investigator) {
    this.program = program;
    this.limits = limits;
    this.sharesSandbox = sharesSandbox;
    this.investigator = investigator;
  }

  @Override
  public Run run(String input) {
    return runFresh(input);
  }

  @Override
  public Run probe(String input, Duration budget) {
    return runUnder(limitsFor(budget), input, List.of()).run();
  }

  @Override
  public Optional<ZeroedRun> probeZeroed(String input, Duration budget) {
    return investigator.runZeroed(input, limitsFor(budget));
  }

  private Limits limitsFor(Duration budget) {
    // Limits holds no less than this.
    Duration allowed = Comparators.max(budget, Duration.ofMillis(100));
    return limits.withCpu(Comparators.min(allowed, limits.cpu()));
  }

  @Override
  public Run runFresh(String input) {
    return runUnder(limits, input, List.of()).run();
  }

  @Override
  public Optional<Crash> investigate(String input) {
    return investigator.faultOn(input, limits);
  }

  Tool.Exit runUnder(Limits chosen, String input, List<String> arguments) {
    return SandboxException.retrying(
        () -> {
          Supervisor.Outcome outcome = attempt(chosen, input, arguments);
          if (isKilled(outcome)) {
            outcome = attempt(chosen, input, arguments);
            // Killed twice, it either does that itself or is what a machine short of memory picks.
            Size peak = outcome.usage().peakMemory();
            if (isKilled(outcome) && peak != null && peak.exceeds(Size.megabytes(32))) {
              throw new SandboxException(
                  "a program was killed, perhaps for this machine's lack of memory");
            }
          }
          return new Tool.Exit(Endings.of(outcome, chosen, program), outcome.status());
        });
  }

  private static boolean isKilled(Supervisor.Outcome outcome) {
    return outcome.signal() == Signals.KILL && outcome.usage().excess() == null;
  }

  private Supervisor.Outcome attempt(Limits chosen, String input, List<String> arguments) {
    Supervisor current =
        supervisor != null ? supervisor : program.start(Launch.Role.SUPERVISOR, limits);
    supervisor = current;
    try {
      return current.run(input, arguments, chosen.cpu(), chosen.output());
    } finally {
      if (!sharesSandbox || !current.isClean()) {
        close();
      }
    }
  }

  @Override
  public void close() {
    if (supervisor != null) {
      supervisor.close();
      supervisor = null;
    }
  }
}
