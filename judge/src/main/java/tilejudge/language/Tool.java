package tilejudge.language;

import java.nio.file.Path;
import java.util.List;
import tilejudge.limits.Limits;

/**
 * A teacher's program, which may be given arguments and files. No run leaves anything for the next.
 * Thread-safe.
 */
public interface Tool {
  /**
   * Arguments for the program, and the files that they name. A teacher's program is given at most
   * one empty folder to write in, and of what it leaves there only plainly named {@code .txt} files
   * need be kept.
   */
  record Arguments(List<String> words, List<Path> readable, List<Path> writable) {
    public static final Arguments NONE = new Arguments(List.of(), List.of(), List.of());
  }

  /** A run and the program's exit code. */
  record Exit(Run run, int status) {}

  /** False if one process serves many runs, which makes each far quicker. */
  default boolean startsAProcess() {
    return true;
  }

  /** Throws {@code SandboxException} if the process keeps failing for reasons of its own. */
  Exit run(String input, Limits limits, Arguments arguments);
}
