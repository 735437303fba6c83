package tilejudge.grade;

import java.util.concurrent.CompletableFuture;
import tilejudge.compile.Compiler;
import tilejudge.files.UnusableInputException;
import tilejudge.sandbox.Sandbox;

/**
 * A sandbox with a compiler running in it. That takes longer than anything else in grading one
 * program, so it is begun first and goes on while arguments and files are read.
 */
public final class Walls implements AutoCloseable {
  record Raised(Sandbox sandbox, Compiler compiler) {}

  private final CompletableFuture<Raised> raising;

  /** Returns at once. {@code osSandbox} tells whether to use it where the machine has it. */
  public Walls(boolean osSandbox) {
    raising =
        CompletableFuture.supplyAsync(() -> raise(osSandbox), task -> new Thread(task).start());
  }

  private static Raised raise(boolean osSandbox) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new UnusableInputException(
          "the Java in "
              + System.getProperty("java.home")
              + " has no compiler. Install a JDK, version 17 or later, and point JAVA_HOME at it.");
    }
    Sandbox sandbox = new Sandbox();
    Compiler compiler = new Compiler(sandbox);
    if (osSandbox) {
      sandbox.useOsSandboxIf(compiler::awaitStart);
    }
    return new Raised(sandbox, compiler);
  }

  CompletableFuture<Raised> raising() {
    return raising;
  }

  @Override
  public void close() {
    raising
        .thenAccept(raised -> raised.sandbox().close())
        .exceptionally(neverRaised -> null)
        .join();
  }
}
