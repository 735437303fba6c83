package tilejudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;

/** The programs that are installed on this machine, which are the user's own and are trusted. */
public final class HostPrograms {
  /** With these, a compiler would name folders of the user's among its own. */
  private static final Set<String> WITHHELD =
      Set.of("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LANGUAGE");

  private HostPrograms() {}

  /** In the order of the PATH. */
  public static List<Path> onPath(String program) {
    String path = Objects.requireNonNullElse(System.getenv("PATH"), "/usr/bin:/bin");
    return Stream.of(path.split(File.pathSeparator, -1))
        .map(folder -> Path.of(folder, program))
        // A relative entry could be a student's folder.
        .filter(file -> file.isAbsolute() && Files.isExecutable(file) && !Files.isDirectory(file))
        .toList();
  }

  /**
   * Runs one outside the OS sandbox, with the user's environment, to ask it about itself. It must
   * be given nothing of a student's. Gives its stdout and then its stderr, or throws {@link
   * SandboxException}.
   */
  public static String ask(Sandbox sandbox, List<String> command) {
    Map<String, String> environment = new HashMap<>(System.getenv());
    environment.keySet().removeAll(WITHHELD);
    Launch launch =
        new Launch(command, environment, List.of(), List.of(), null, Size.megabytes(1024));
    try (SandboxedProcess process = sandbox.start(launch, new Confinement.None())) {
      process.watchFromStart(Slowdown.of(Duration.ofSeconds(20)));
      IOUtils.closeQuietly(process.stdin());
      String said = new String(process.readStdout(Size.megabytes(1)), UTF_8);
      if (process.awaitExit() != 0) {
        throw process.failure("it failed");
      }
      return said + "\n" + process.awaitStderr();
    }
  }
}
