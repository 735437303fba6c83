package tilejudge.language.java;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tilejudge.files.UnusableInputException;
import tilejudge.language.SourceFile;
import tilejudge.language.Tool;
import tilejudge.language.java.compile.Compilation;
import tilejudge.language.java.guard.Guard;
import tilejudge.language.java.guard.Inspection;
import tilejudge.language.java.guard.Reach;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.warm.WarmCode;
import tilejudge.sandbox.Sandbox;

/**
 * Builds a teacher's programs that take arguments and files. One that the guard can hold runs the
 * same way on every machine; any other gets real files, in the OS sandbox.
 */
record JavaTools(
    Sandbox sandbox, StudentJvms jvms, Function<List<SourceFile>, Compilation> compiler) {
  private static final int MOST_USES_NAMED = 5;

  Tool build(List<SourceFile> sources, String role) {
    Compilation compilation = compiler.apply(sources);
    if (compilation instanceof Compilation.Failed failed) {
      throw new UnusableInputException(role + " does not compile:\n" + failed.message());
    }
    Bytecode program = ((Compilation.Compiled) compilation).program();
    Inspection inspection = FileCallRewriter.inspect(program, new Guard());
    if (inspection.reach() != Reach.UNLISTED) {
      return new GuardedTool(
          jvms,
          inspection.program(),
          inspection.reach() == Reach.PURE ? WarmCode.of(inspection.program()) : Optional.empty());
    }
    Optional<String> noSandbox = sandbox.whyNoOsSandbox();
    if (noSandbox.isPresent()) {
      throw new UnusableInputException(
          "%s uses what only the OS sandbox could contain, and %s (see `tilejudge doctor`). Take this out to run it anywhere:\n  %s"
              .formatted(
                  role,
                  noSandbox.get(),
                  String.join(
                      "\n  ", inspection.unlisted().stream().limit(MOST_USES_NAMED).toList())));
    }
    return new FreshJvm(jvms, program, true);
  }
}
