package tilejudge.cli;

import java.io.PrintWriter;
import java.util.function.Consumer;
import tilejudge.terminal.Printable;

/** What the user should know, though the command goes on. */
final class Notes {
  private Notes() {}

  static Consumer<String> to(PrintWriter err) {
    return note -> err.println("Note: " + Printable.line(note));
  }
}
