package tilejudge.language.c;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.language.Crash;
import tilejudge.language.process.Compiling;
import tilejudge.language.process.Executable;
import tilejudge.language.process.SourceFolder;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.Supervisor;

/** Builds a program again with the address and undefined-behaviour sanitizers, and runs it. */
final class Sanitizers {
  /**
   * Leaks are no fault here, nor is the wrong form of delete. An abort has a stack to show: an
   * assertion's or an exception's.
   */
  private static final Map<String, String> SETTINGS =
      Map.of(
          "ASAN_OPTIONS",
          "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1"
              + ":quarantine_size_mb=32:malloc_context_size=0:print_legend=0:detect_odr_violation=0"
              + ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0",
          "UBSAN_OPTIONS",
          "print_stacktrace=1");

  private final Gcc gcc;
  private final Path supervisor;
  private final Options options;

  Sanitizers(Gcc gcc, Path supervisor) {
    this.gcc = gcc;
    this.supervisor = supervisor;
    options = Options.withSanitizers(gcc);
  }

  /** Empty where the sanitizers are missing. */
  Optional<Executable> build(
      SourceFolder folder, List<String> includes, List<CompileAndLink.Unit> units) {
    return new CompileAndLink(gcc, options, folder, includes, Compiling.ofStudent(gcc.sandbox()))
        .again(units, Optional.empty())
        .map(
            linked -> {
              List<Path> readable = new ArrayList<>(gcc.libraries());
              Collections.addAll(readable, supervisor, linked.output());
              List<String> command = List.of(supervisor.toString(), linked.output().toString());
              return new Executable(
                  gcc.sandbox(),
                  folder,
                  command,
                  SETTINGS,
                  readable,
                  List.of(),
                  Executable.Kind.NATIVE);
            });
  }

  static Optional<Crash> run(Executable program, String input, Limits limits) {
    // Guard zones and shadow memory take a few times what the program itself does.
    Size roomy = Size.megabytes(Math.min(4 * limits.heap().toMegabytes() + 256, 16_384));
    try (Supervisor running = program.start(Launch.Role.SANITIZED, limits.withHeap(roomy))) {
      String report = running.run(input, List.of(), limits.cpu(), limits.output()).stderr();
      return SanitizerReport.likeliestFault(report, program.sources().path() + "/");
    } catch (SandboxException noRoomForThem) {
      return Optional.empty();
    }
  }
}
