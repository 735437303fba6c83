package tilejudge.language.process;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Crash;
import tilejudge.language.Session;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchain;
import tilejudge.language.ZeroedRun;
import tilejudge.limits.Limits;

/** One compiler or interpreter that has been found to work in the sandbox. Thread-safe. */
public interface Builder {
  /** Runs other builds of a program, to explain its failure. */
  interface Investigator {
    Investigator NONE = new Investigator() {};

    /** See {@link Session#investigate}. */
    default Optional<Crash> faultOn(String input, Limits limits) {
      return Optional.empty();
    }

    /** See {@link Session#probeZeroed}. */
    default Optional<ZeroedRun> runZeroed(String input, Limits limits) {
      return Optional.empty();
    }
  }

  /**
   * What was made of a program's files.
   *
   * @param executable null if the program is sound but has more static data than can be linked
   * @param used the paths of those that are part of it
   * @param doubt why a failure might not be the student's fault, if so
   */
  record Built(
      @Nullable Executable executable,
      Set<String> used,
      @Nullable String doubt,
      Investigator investigator) {}

  /** Its name, version and place. */
  String description();

  /** Differs between any two installations that could give different verdicts. */
  String fingerprint();

  /** See {@link Toolchain#advice}. */
  default Optional<String> advice() {
    return Optional.empty();
  }

  /** Builds from {@code choice}, or from all the files if none seems to have a start. */
  Built build(List<SourceFile> sources, @Nullable StartChoice choice, Compiling compiling)
      throws NoProgram;
}
