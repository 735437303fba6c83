package tilejudge.language.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Crash;
import tilejudge.language.Overrun;
import tilejudge.language.Run;
import tilejudge.language.Run.Ending;
import tilejudge.language.Tool;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.CrashReport;
import tilejudge.language.java.runner.RecordedEnding;
import tilejudge.language.java.runner.RecordedEnding.Kind;
import tilejudge.language.java.runner.ThreadCount;
import tilejudge.language.java.runner.Wire;
import tilejudge.limits.Limits;
import tilejudge.sandbox.InheritedLimits;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.SandboxedProcess;
import tilejudge.sandbox.TemporaryFiles;
import tilejudge.sandbox.Usage;

/**
 * Runs a program once in a JVM of its own, and reads how it ended.
 *
 * @param mayKillItsJvm whether the program reaches APIs that can halt or crash a JVM
 */
record FreshJvm(StudentJvms jvms, Bytecode program, boolean mayKillItsJvm) implements Tool {

  /** The exit codes of SIGKILL, SIGTERM and SIGXCPU, which come from outside. */
  private static final List<Integer> KILLED = List.of(128 + 9, 128 + 15, 128 + 24);

  private static final int MOST_ENDING_BYTES = 64 * 1024;

  @Override
  public Exit run(String input, Limits limits, Arguments extras) {
    return SandboxException.retrying(() -> attempt(input, limits, extras));
  }

  private Exit attempt(String input, Limits limits, Arguments extras) {
    TemporaryFiles temporary = jvms.temporary();
    Path stdin = temporary.write(input.getBytes(UTF_8));
    Path classes = temporary.write(serialised());
    Path ending = temporary.write(new byte[0]);
    try (SandboxedProcess jvm =
        jvms.fresh(
            limits,
            stdin,
            joined(List.of(classes), extras.readable()),
            joined(List.of(ending), extras.writable()),
            joined(
                List.of(classes.toString(), ending.toString(), stdin.toString()),
                extras.words()))) {
      jvm.watchFromStart(limits.cpu());
      boolean started = jvm.stdout().read() == Wire.READY;
      String output = new String(jvm.readStdout(limits.output()), UTF_8);
      int status = jvm.awaitExit();
      String stderr = jvm.awaitStderr();
      Usage usage = jvm.unwatch();
      if (!started && usage.excess() != Usage.Excess.CPU) {
        throw jvm.failure("a JVM did not start");
      }
      RecordedEnding recorded =
          RecordedEnding.of(TemporaryFiles.startOf(ending, MOST_ENDING_BYTES));
      Outcome outcome =
          usage.excess() != null ? overLimit(usage.excess(), limits) : ended(jvm, recorded, limits);
      // What it wrote to stderr could quote a secret case, so it stays out of these messages.
      if ((outcome.ending != Ending.FINISHED || !stderr.isEmpty())
          && InheritedLimits.current().explain(stderr + outcome.detail)) {
        throw new SandboxException(InheritedLimits.RAN_INTO_ONE);
      }
      return new Exit(
          new Run(
              outcome.ending,
              output,
              stderr,
              outcome.detail,
              usage.cpu(),
              usage.peakMemory(),
              true,
              usage.excess() == null ? crashOf(recorded.crash()) : null),
          status);
    } catch (IOException e) {
      throw new SandboxException("lost contact with a JVM", e);
    } finally {
      List.of(stdin, classes, ending).forEach(temporary::discard);
    }
  }

  record Outcome(Ending ending, String detail) {}

  static Outcome overLimit(Usage.Excess excess, Limits limits) {
    String memory = StudentJvms.totalMemory(limits) + ", heap, stacks and buffers together";
    Overrun overrun = Overrun.of(excess, limits, memory);
    return new Outcome(overrun.ending(), overrun.detail());
  }

  private Outcome ended(SandboxedProcess jvm, RecordedEnding recorded, Limits limits) {
    int status = jvm.awaitExit();
    Kind kind = recorded.kind();
    String crash = recorded.crash() == null ? "" : recorded.crash().text();
    if (kind == Kind.TOO_MANY_THREADS) {
      return new Outcome(Ending.CRASHED, "ran more than " + ThreadCount.MOST + " threads at once");
    } else if (kind == Kind.CRASHED) {
      return new Outcome(Ending.CRASHED, crash.isEmpty() ? exitedWith(status) : crash);
    } else if (kind == Kind.OUT_OF_MEMORY) {
      return new Outcome(Ending.OUT_OF_MEMORY, (noMemory(limits) + "\n" + crash).strip());
    } else if (status == 0) {
      return new Outcome(Ending.FINISHED, "");
    } else if (kind != Kind.EXITED && KILLED.contains(status)) {
      throw new SandboxException("a JVM was killed (exit code " + status + ")");
    } else if (jvm.awaitStderr().contains(OutOfMemoryError.class.getName())) {
      // The program caught it, printed it and gave up.
      return new Outcome(Ending.OUT_OF_MEMORY, noMemory(limits));
    } else if (kind != Kind.EXITED && !mayKillItsJvm) {
      throw new SandboxException("a JVM died (exit code " + status + ")");
    }
    return new Outcome(Ending.CRASHED, exitedWith(status));
  }

  static @Nullable Crash crashOf(@Nullable CrashReport report) {
    return report == null
        ? null
        : new Crash(
            report.exception(),
            report.message(),
            report.file(),
            report.line(),
            ExceptionMeanings.of(report.exception()));
  }

  static String exitedWith(int status) {
    return "ended with exit code " + status + ", not 0";
  }

  private static String noMemory(Limits limits) {
    return "needed more than " + limits.heap() + " of memory";
  }

  private byte[] serialised() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      program.writeTo(new DataOutputStream(bytes));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }

  private static <T> List<T> joined(List<T> first, List<T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }
}
