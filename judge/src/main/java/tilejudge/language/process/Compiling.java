package tilejudge.language.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import tilejudge.language.Build;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.sandbox.InheritedLimits;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.SandboxedProcess;
import tilejudge.sandbox.Usage;

/** The runs of a compiler that build one program. CPU time is limited for each, and for all. */
public final class Compiling {
  /** How one run ended, short of any limit. */
  public record Result(int status, String stdout, String stderr) {}

  private static final Duration LIMIT_FOR_ALL = Slowdown.of(Duration.ofMinutes(2));
  private static final Size MOST_PRINTED = Size.megabytes(1);
  private static final int MOST_LINES = 60;
  private static final int LONGEST_LINE = 300;

  private final Sandbox sandbox;
  private final Duration limit;
  private final Size memory;
  private Duration used = Duration.ZERO;

  private Compiling(Sandbox sandbox, Duration limit, Size memory) {
    this.memory = memory;
    this.sandbox = sandbox;
    this.limit = limit;
  }

  public static Compiling ofStudent(Sandbox sandbox) {
    return new Compiling(sandbox, Slowdown.of(Duration.ofSeconds(10)), Size.megabytes(1024));
  }

  /** For the teacher's code and the judge's own. */
  public static Compiling ofTrusted(Sandbox sandbox) {
    return new Compiling(sandbox, LIMIT_FOR_ALL, Size.megabytes(2048));
  }

  /** Refuses a source that takes it past a limit. That is the judge's limit, and so a doubt. */
  public Result run(
      List<String> command,
      Map<String, String> environment,
      List<Path> readable,
      List<Path> writable)
      throws NoProgram {
    Launch launch =
        new Launch(command, environment, readable, writable, null, memory, Launch.Role.COMPILER);
    Ended ended = SandboxException.retrying(() -> attempt(launch));
    used = used.plus(ended.usage.cpu());
    Usage.Excess excess = ended.usage.excess();
    if (used.compareTo(LIMIT_FOR_ALL) > 0) {
      throw pastLimit("took more than " + LIMIT_FOR_ALL.toSeconds() + " s of CPU time in all");
    } else if (excess == null) {
      return ended.result;
    }
    throw pastLimit(
        switch (excess) {
          case CPU -> "took more than " + limit.toSeconds() + " s of CPU time";
          case IDLE -> "waited for something that never came";
          case MEMORY -> "needed more than " + memory + " of memory";
          case STDOUT, STDERR -> "printed a flood of messages";
          case FILES -> "made too many files";
        });
  }

  public static NoProgram tooLarge() {
    return pastLimit("made more than " + Launch.Role.COMPILER.largestFile() + " of code and data");
  }

  private static NoProgram pastLimit(String what) {
    return new NoProgram(
        Build.Cause.IN_DOUBT,
        "Compiling " + what + ", and was stopped. Look for what makes the source so costly.");
  }

  private record Ended(Result result, Usage usage) {}

  private Ended attempt(Launch launch) {
    try (SandboxedProcess process = sandbox.start(launch)) {
      process.watchFromStart(limit);
      IOUtils.closeQuietly(process.stdin());
      String stdout = new String(process.readStdout(MOST_PRINTED), UTF_8);
      Result result = new Result(process.awaitExit(), stdout, process.awaitStderr());
      Usage usage = process.unwatch();
      if (usage.excess() == null && result.status() != 0 && failedItself(result)) {
        throw process.failure("a compiler failed");
      }
      return new Ended(result, usage);
    }
  }

  /** Each line must begin so, since a student's own lines are quoted with a margin. */
  private static boolean failedItself(Result result) {
    return result.status() > 128
        || result.stderr().isBlank()
        || InheritedLimits.current().explain(result.stderr())
        || Pattern.compile(
                "^(bwrap|setpriv|prlimit): |^\\S+: fatal error: (Killed|cannot execute)"
                    + "|^[^|\n]*(No space left on device|error while loading shared libraries)",
                Pattern.MULTILINE)
            .matcher(result.stderr())
            .find();
  }

  /** The compiler's own words, as far as anyone would read them. */
  public static NoProgram errors(String said) {
    List<String> lines = said.strip().lines().toList();
    String kept =
        lines.stream()
            .limit(MOST_LINES)
            .map(line -> Ascii.truncate(line, LONGEST_LINE, "..."))
            .collect(Collectors.joining("\n"));
    return new NoProgram(
        Build.Cause.COMPILER_ERRORS, kept + (lines.size() > MOST_LINES ? "\n[more follows]" : ""));
  }
}
