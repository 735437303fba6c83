package tilejudge.compile;

import tilejudge.runner.Bytecode;

/** What came of compiling one submission. */
public sealed interface Compilation {
  /** A program with one clear {@code main}. */
  record Compiled(Bytecode program) implements Compilation {}

  /** The student's fault, with the message to show them. */
  record Failed(String message) implements Compilation {}
}
