package tilejudge.sandbox;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilejudge.limits.Size;

/**
 * A process to start. Paths are the same inside the sandbox as outside.
 *
 * @param environment its variables, beside the locale; it inherits none
 * @param readable files and folders that it may read, beside the system's shared libraries
 * @param writable existing files that it may write to but not replace, and folders that it may fill
 * @param stdin a file to read as standard input, or null for a pipe
 * @param memory the resident size at which it is killed
 */
public record Launch(
    List<String> command,
    Map<String, String> environment,
    List<Path> readable,
    List<Path> writable,
    @Nullable Path stdin,
    Size memory,
    Role role) {
  /** What a process is, and so what it is allowed. Only a program may do without the OS sandbox. */
  public enum Role {
    /** It may start threads, but no process. */
    PROGRAM,
    /** It starts others, which are measured in its place. Its only device is {@code /dev/null}. */
    COMPILER,
    /** See {@link Supervisor}. The stack may grow as large as the memory. */
    SUPERVISOR,
    /** The supervisor of a program with sanitizers, which reserve terabytes of addresses. */
    SANITIZED;

    public Size largestFile() {
      return this == COMPILER ? Size.megabytes(256) : FolderUsage.LARGEST_FILE;
    }
  }

  public Launch(
      List<String> command,
      Map<String, String> environment,
      List<Path> readable,
      List<Path> writable,
      @Nullable Path stdin,
      Size memory) {
    this(command, environment, readable, writable, stdin, memory, Role.PROGRAM);
  }

  public Launch(
      List<String> command,
      List<Path> readable,
      List<Path> writable,
      @Nullable Path stdin,
      Size memory) {
    this(command, Map.of(), readable, writable, stdin, memory);
  }
}
