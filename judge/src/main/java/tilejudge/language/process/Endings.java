package tilejudge.language.process;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Crash;
import tilejudge.language.Overrun;
import tilejudge.language.Run;
import tilejudge.limits.Limits;
import tilejudge.sandbox.InheritedLimits;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.Supervisor;
import tilejudge.sandbox.Usage;

/**
 * Reads how a supervised process ended, from its measurements and its notes. These are lines that
 * the judge's own code in the process writes: {@code memory} if an allocation was refused, {@code
 * absurd} if its size was past any machine's, {@code stack} if the stack overflowed, {@code loaded}
 * once native code is in memory, and {@code crash} with an exception's type, file, line and message
 * between tabs. {@code thread} says that a thread was refused.
 */
final class Endings {
  private static final Pattern CRASH =
      Pattern.compile("^crash ([^\t\n]*)\t([^\t\n]*)\t(\\d{1,9})\t([^\n]*)$", Pattern.MULTILINE);
  private static final Pattern UNCAUGHT =
      Pattern.compile(
          "terminate called after throwing an instance of '(.{1,200})'(?:\n +what\\(\\): +(.{0,300}))?");
  private static final Pattern ASSERTION =
      Pattern.compile("([^/\n:]{1,255}):(\\d{1,9}): [^\n]{0,500}?Assertion `(.{0,300})' failed");
  private static final int STDERR_KEPT = 16_384;

  private final Supervisor.Outcome outcome;
  private final Limits limits;
  private final Executable program;
  private final String stderr;

  private Endings(Supervisor.Outcome outcome, Limits limits, Executable program) {
    this.outcome = outcome;
    this.limits = limits;
    this.program = program;
    stderr = program.sources().withOwnNames(outcome.stderr());
  }

  static Run of(Supervisor.Outcome outcome, Limits limits, Executable program) {
    return new Endings(outcome, limits, program).read();
  }

  private Run read() {
    Usage.Excess excess = outcome.usage().excess();
    if (excess != null) {
      Overrun overrun = Overrun.of(excess, limits, limits.heap() + " of memory");
      return run(overrun.ending(), overrun.detail(), null);
    }
    Crash crash = crash();
    boolean failed = outcome.status() != 0;

    if ((failed || noted("memory") || noted("thread"))
        && InheritedLimits.current().explain(symptoms())) {
      throw new SandboxException(InheritedLimits.RAN_INTO_ONE);
    } else if (mayLackStack()) {
      throw new SandboxException(
          "a program ran out of stack under this machine's `ulimit -Hs`. Raise that, and run again");
    } else if (noted("stack")) {
      return outOfMemory(
          "needed a stack of more than %s: a recursion is too deep or never ends, or a local array is too large",
          null);
    } else if (noted("absurd")) {
      return outOfMemory(
          "asked for an impossible amount of memory, as when a size is negative or was overwritten through an index out of range; the limit is %s",
          crash);
    } else if (noted("memory") || (crash != null && crash.exception().equals("std::bad_alloc"))) {
      return outOfMemory("asked for more memory than it could have; the limit is %s", crash);
    } else if (isNative() && !noted("loaded")) {
      if (outcome.signal() != Signals.BAD_ADDRESS && (outcome.status() != 1 || !stderr.isEmpty())) {
        throw new SandboxException("a program could not be loaded");
      }
      return outOfMemory(Unloadable.REASON + "; the limit is %s", null);
    } else if (crash != null && (failed || outcome.stdout().isBlank())) {
      // An exception in a thread leaves the exit code at 0.
      return run(Run.Ending.CRASHED, describe(crash), crash);
    }
    return failed
        ? run(Run.Ending.CRASHED, "ended with exit code " + outcome.status() + ", not 0", null)
        : run(Run.Ending.FINISHED, "", crash);
  }

  private boolean isNative() {
    return program.kind() == Executable.Kind.NATIVE;
  }

  private boolean mayLackStack() {
    return outcome.signal() == Signals.BAD_ADDRESS
        && (noted("stack") || !isNative())
        && InheritedLimits.current().largestStack() < limits.heap().bytes();
  }

  private String symptoms() {
    return stderr
        + " exit code "
        + outcome.status()
        + (noted("memory") ? " Cannot allocate memory" : "")
        + (noted("thread") ? " pthread_create failed" : "");
  }

  private boolean noted(String word) {
    return outcome.notes().lines().anyMatch(word::equals);
  }

  private @Nullable Crash crash() {
    Matcher noted = CRASH.matcher(outcome.notes());
    if (noted.find()) {
      return Meanings.crash(
          noted.group(1), noted.group(4), noted.group(2), Integer.parseInt(noted.group(3)));
    } else if (outcome.signal() == Signals.ABORT) {
      String last = stderr.substring(Math.max(0, stderr.length() - 2000));
      Matcher uncaught = UNCAUGHT.matcher(last);
      Matcher assertion = ASSERTION.matcher(last);
      if (uncaught.find()) {
        return Meanings.crash(
            uncaught.group(1), Objects.requireNonNullElse(uncaught.group(2), ""), "", 0);
      } else if (assertion.find()) {
        return Meanings.crash(
            "failed assert",
            assertion.group(3),
            assertion.group(1).strip(),
            Integer.parseInt(assertion.group(2)));
      }
    } else if (outcome.signal() == Signals.BAD_ADDRESS && !isNative()) {
      return Signals.INTERPRETER_CRASH;
    }
    return outcome.signal() == 0 ? null : Signals.crashOf(outcome.signal());
  }

  private static String describe(Crash crash) {
    String words =
        crash.message().isEmpty() && crash.line() == 0 ? crash.meaning() : crash.message();
    return crash.exception()
        + (words.isEmpty() ? "" : ": " + words)
        + (crash.line() == 0 ? "" : "\n  at " + crash.file() + ":" + crash.line());
  }

  private Run outOfMemory(String words, @Nullable Crash crash) {
    return run(
        Run.Ending.OUT_OF_MEMORY,
        words.formatted(limits.heap()),
        crash == null || crash.line() == 0 ? null : crash);
  }

  private Run run(Run.Ending ending, String detail, @Nullable Crash crash) {
    return new Run(
        ending,
        outcome.stdout(),
        stderr.substring(0, Math.min(stderr.length(), STDERR_KEPT)),
        detail,
        outcome.usage().cpu(),
        outcome.usage().peakMemory(),
        true,
        crash);
  }
}
