package tilejudge.language.java.runner;

import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** A program that is run again and again in one JVM, each time from the start. */
public final class ReusedProgram {
  /**
   * The generated class of a program whose statics are reset in place. Its static {@code begin}
   * initialises the main class, and {@code reset} makes every class uninitialised again.
   */
  public static final String STATICS = "tilejudge.language.java.runner.Statics";

  private final Bytecode program;
  private final @Nullable String alsoOffered;
  private final StudentLoader lasting;
  private final @Nullable Method begin;
  private final @Nullable Method reset;

  /** See {@link StudentLoader} for {@code alsoOffered}. */
  public ReusedProgram(Bytecode program, @Nullable String alsoOffered)
      throws ReflectiveOperationException {
    this.program = program;
    this.alsoOffered = alsoOffered;
    lasting = new StudentLoader(program, alsoOffered);
    boolean resets = program.classes().containsKey(STATICS);
    begin = resets ? lasting.loadClass(STATICS).getMethod("begin") : null;
    reset = resets ? lasting.loadClass(STATICS).getMethod("reset") : null;
  }

  /** Throws whatever the program throws. Call {@link #reset} before the next run. */
  public void run(String[] arguments) throws Throwable {
    Hooks.beginCase();
    QuickScanner.beginCase();
    KeyTable.beginCase();
    lasting.beginCase();
    if (begin != null) {
      begin.invoke(null);
    }
    program.runMain(begin != null ? lasting : new StudentLoader(program, alsoOffered), arguments);
  }

  public void reset() throws ReflectiveOperationException {
    if (reset != null) {
      reset.invoke(null);
    }
  }
}
