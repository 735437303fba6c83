package tilejudge.language.process;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tilejudge.language.Tool;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.Supervisor;

/**
 * A built program, and how its supervisor is started.
 *
 * @param command the supervisor's, to which the program's own arguments are added
 */
public record Executable(
    Sandbox sandbox,
    SourceFolder sources,
    List<String> command,
    Map<String, String> environment,
    List<Path> readable,
    Kind kind)
    implements Tool {

  /** Native code notes when it has been loaded and when its stack overflows; a script cannot. */
  public enum Kind {
    NATIVE,
    SCRIPT
  }

  /** Only memory that is used counts against the limit, but no one block may reserve more. */
  private static final Size LARGEST_BLOCK = Size.megabytes(4096);

  @Override
  public Exit run(String input, Limits limits, Arguments arguments) {
    try (ProcessSession session =
        new ProcessSession(this, limits, arguments, false, Builder.Investigator.NONE)) {
      return session.runUnder(limits, input);
    }
  }

  /** In the role of {@code SUPERVISOR} or {@code SANITIZED}. */
  public Supervisor start(Launch.Role role, Limits limits, Arguments arguments) {
    Map<String, String> variables = new HashMap<>(environment);
    variables.put("ONLINE_JUDGE", "1");
    variables.put("LARGEST_BLOCK", "" + Math.max(LARGEST_BLOCK.bytes(), limits.heap().bytes()));
    return new Supervisor(
        sandbox,
        new Launch(
            Stream.concat(command.stream(), arguments.words().stream()).toList(),
            variables,
            Stream.concat(readable.stream(), arguments.readable().stream()).toList(),
            arguments.writable(),
            null,
            limits.heap(),
            role));
  }
}
