package tilejudge.grade;

import tilejudge.compile.Compiler;
import tilejudge.files.UnusableInputException;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;

/**
 * A sandbox with a compiler starting in it. That takes longer than anything else in grading one
 * program, so it can be begun first and go on while arguments and files are read.
 */
public final class Walls implements AutoCloseable {
  private final Sandbox sandbox;
  private final Compiler compiler;

  private Walls(boolean osSandbox) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new UnusableInputException(
          "the Java in "
              + System.getProperty("java.home")
              + " has no compiler. Install a JDK, version 17 or later, and point JAVA_HOME at it.");
    }
    sandbox = new Sandbox(osSandbox);
    compiler = new Compiler(sandbox);
    try {
      compiler.startEarly();
    } catch (SandboxException e) {
      // It is tried again, and reported, when it is needed.
    }
  }

  /** The API guard, and the OS sandbox if this machine has one. */
  public static Walls all() {
    return new Walls(true);
  }

  public static Walls guardAlone() {
    return new Walls(false);
  }

  /** Waits for the compiler, whose start shows whether the OS sandbox works. */
  Sandbox confirmedSandbox() {
    sandbox.confirm(compiler::awaitStart);
    return sandbox;
  }

  Compiler compiler() {
    return compiler;
  }

  @Override
  public void close() {
    sandbox.close();
  }
}
