package tilejudge.terminal;

import java.io.Console;

/**
 * Whether a person is watching. Java can only tell that stdin and stdout are both terminals, so the
 * Unix launcher passes what {@code test -t} says of each stream.
 */
public final class Screen {
  private Screen() {}

  public static boolean showsResults() {
    return isTerminal("tilejudge.stdout.terminal");
  }

  /** Of Windows's consoles, only those that set one of these variables are known to take colour. */
  public static boolean showsColour() {
    boolean capable = System.getenv("TERM") != null || System.getenv("WT_SESSION") != null;
    return capable
        && !"dumb".equals(System.getenv("TERM"))
        && System.getenv().getOrDefault("NO_COLOR", "").isEmpty()
        && showsResults();
  }

  static boolean showsProgress() {
    return isTerminal("tilejudge.stderr.terminal");
  }

  private static boolean isTerminal(String property) {
    String told = System.getProperty(property);
    return told == null ? hasConsole() : Boolean.parseBoolean(told);
  }

  /** JDK 22 to 24 have a console even in a pipe, and tell the difference by {@code isTerminal}. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean hasConsole() {
    Console console = System.console();
    try {
      return console != null && (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }
}
