package tilejudge.language.java;

import java.io.File;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Run;
import tilejudge.language.Session;
import tilejudge.language.Tool;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.CrashReport;
import tilejudge.language.java.runner.WarmMain;
import tilejudge.language.java.runner.WarmReply;
import tilejudge.limits.Limits;
import tilejudge.limits.Slowdown;
import tilejudge.sandbox.Conversation;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.Usage;

/**
 * Runs a pure program in one JVM for as long as that JVM can vouch for the results. It never
 * reports a limit: a case that comes near one is handed to a fresh JVM.
 */
final class WarmSession implements Session {
  /** A fresh JVM is expected to take at most twice a warm one's time, and this much more. */
  private static final Duration COLD_START = Slowdown.of(Duration.ofMillis(500));

  /** How many times slower than warm a fresh run is allowed for, before one is really made. */
  private static final int WORST_SLOWDOWN = 10;

  /** The same for work in a static initialiser, which a fresh JVM may not be able to optimise. */
  private static final int WORST_INITIALISER_SLOWDOWN = 400;

  /**
   * The optimising JIT costs more than it saves until a program has about this much work behind it.
   */
  private static final Duration WORTH_OPTIMISING = Duration.ofSeconds(3);

  private final StudentJvms jvms;
  private final Bytecode program;
  private final FreshSession fresh;
  private final Duration budget;

  private @Nullable Conversation jvm;
  private boolean tooSlow;
  private boolean optimising;
  private Duration worked = Duration.ZERO;
  private long answered;
  private long handedOver;
  private @Nullable String heaviest;
  private Duration heaviestFeared;

  /** {@code program} is the rewritten form of the one that {@code fresh} runs. */
  WarmSession(StudentJvms jvms, Bytecode program, FreshSession fresh) {
    this.jvms = jvms;
    this.program = program;
    this.fresh = fresh;
    this.budget = budget(fresh.limits());
    this.heaviestFeared = fresh.limits().cpu();
  }

  static boolean suits(Limits limits) {
    return budget(limits).toMillis() >= 100 && StudentJvms.allowWarm(limits);
  }

  private static Duration budget(Limits limits) {
    return limits.cpu().minus(COLD_START).dividedBy(2);
  }

  @Override
  public Run run(String input) {
    Optional<Run> warm = tooSlow ? Optional.empty() : attempt(input, budget);
    tooSlow |= warm.filter(run -> run.ending() == Run.Ending.OUT_OF_TIME).isPresent();
    return warm.filter(run -> !tooSlow).orElseGet(() -> fresh.run(input));
  }

  @Override
  public Run probe(String input, Duration allowed) {
    if (allowed.compareTo(budget) <= 0) {
      return attempt(input, allowed).orElseGet(() -> fresh.probe(input, allowed));
    }
    return attempt(input, budget)
        .filter(run -> run.ending() != Run.Ending.OUT_OF_TIME)
        .orElseGet(() -> fresh.probe(input, allowed));
  }

  @Override
  public Run runFresh(String input) {
    return fresh.run(input);
  }

  @Override
  public Optional<String> heaviestDoubtfulInput() {
    return Optional.ofNullable(heaviest);
  }

  /** Empty if the warm JVM gave no reply for any reason but time. */
  private Optional<Run> attempt(String input, Duration allowed) {
    // Starting two JVMs for most cases would be slower than starting one.
    if (handedOver >= 2 && handedOver * 3 > answered) {
      return Optional.empty();
    }
    try {
      Conversation.Answer<WarmReply> answer = ask(input, allowed);
      Usage usage = answer.usage();
      if (answer.reply() != null) {
        answered++;
        worked = worked.plus(usage.cpu());
        return Optional.of(toRun(input, answer.reply(), usage.cpu()));
      }
      close();
      if (usage.excess() == Usage.Excess.CPU || usage.excess() == Usage.Excess.IDLE) {
        String detail = "did not end in the time allowed";
        return Optional.of(
            new Run(Run.Ending.OUT_OF_TIME, "", "", detail, usage.cpu(), null, false));
      }
    } catch (SandboxException didNotStart) {
      close();
    }
    handedOver++;
    return Optional.empty();
  }

  private Conversation.Answer<WarmReply> ask(String input, Duration allowed) {
    if (!optimising && worked.compareTo(WORTH_OPTIMISING) > 0) {
      optimising = true;
      close();
    }
    boolean first = jvm == null;
    if (jvm == null) {
      jvm = jvms.warm(fresh.limits(), optimising);
    }
    return jvm.ask(
        allowed,
        (requests, replies) -> {
          if (first) {
            program.writeTo(requests);
          }
          WarmMain.writeCase(requests, input, fresh.limits().output().bytes());
          requests.flush();
          return WarmReply.readFrom(replies);
        });
  }

  private Run toRun(String input, WarmReply reply, Duration cpu) {
    Duration unspared = withoutStandIns(reply, cpu);
    tooSlow |= unspared.compareTo(budget) > 0;
    Duration feared =
        unspared
            .multipliedBy(WORST_SLOWDOWN)
            .plusMillis((long) reply.initialiserMillis() * WORST_INITIALISER_SLOWDOWN);
    if (feared.compareTo(heaviestFeared) > 0) {
      heaviestFeared = feared;
      heaviest = input;
    }
    return exitOf(reply, cpu).run();
  }

  /** What a case that took so long would take with the JDK's own classes and real pipes. */
  static Duration withoutStandIns(WarmReply reply, Duration cpu) {
    return cpu.plus(Slowdown.of(Duration.ofNanos(reply.nanosSpared())));
  }

  static Tool.Exit exitOf(WarmReply reply, Duration cpu) {
    // Unix keeps only the low byte of an exit code.
    int status = File.separatorChar == '/' ? reply.status() & 0xff : reply.status();
    CrashReport crash = reply.crash();
    String exit = status == 0 ? "" : FreshJvm.exitedWith(status);
    String detail = crash == null ? exit : crash.text();
    Run.Ending ending = status == 0 ? Run.Ending.FINISHED : Run.Ending.CRASHED;
    return new Tool.Exit(
        new Run(
            ending,
            reply.output(),
            reply.stderr(),
            detail,
            cpu,
            null,
            false,
            FreshJvm.crashOf(crash)),
        status);
  }

  @Override
  public void close() {
    if (jvm != null) {
      jvm.close();
      jvm = null;
    }
  }
}
