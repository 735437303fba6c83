package tilejudge.language.process;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tilejudge.language.Run;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.Supervisor;

/**
 * A built program, and how its supervisor is started.
 *
 * @param command the supervisor's
 */
public record Executable(
    Sandbox sandbox,
    SourceFolder sources,
    List<String> command,
    Map<String, String> environment,
    List<Path> readable,
    List<Path> writable,
    Kind kind) {

  /** Native code notes when it has been loaded and when its stack overflows; a script cannot. */
  public enum Kind {
    NATIVE,
    SCRIPT
  }

  /** Only memory that is used counts against the limit, but no one block may reserve more. */
  private static final Size LARGEST_BLOCK = Size.megabytes(4096);

  /** In a sandbox of its own. */
  public Run runOnce(String input, Limits limits) {
    try (ProcessSession session =
        new ProcessSession(this, limits, false, Builder.Investigator.NONE)) {
      return session.run(input);
    }
  }

  /** The same program, which can also read one folder and fill another. */
  Executable withFolders(Path given, Path filled) {
    List<Path> more = Stream.concat(readable.stream(), Stream.of(given)).toList();
    return new Executable(sandbox, sources, command, environment, more, List.of(filled), kind);
  }

  /** In the role of {@code SUPERVISOR} or {@code SANITIZED}. */
  public Supervisor start(Launch.Role role, Limits limits) {
    Map<String, String> variables = new HashMap<>(environment);
    variables.put("ONLINE_JUDGE", "1");
    variables.put("LARGEST_BLOCK", "" + Math.max(LARGEST_BLOCK.bytes(), limits.heap().bytes()));
    return new Supervisor(
        sandbox, new Launch(command, variables, readable, writable, null, limits.heap(), role));
  }
}
