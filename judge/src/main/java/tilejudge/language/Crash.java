package tilejudge.language;

import java.util.List;

/**
 * An exception that ended a program.
 *
 * @param exception its type, such as {@code java.lang.ArithmeticException}
 * @param message empty if it has none
 * @param file the name, without folders, of the innermost source of the student's own on the stack;
 *     empty if there is none
 * @param line in that file, from 1; 0 if there is none
 * @param meaning what such an exception means, whatever the input; empty if nothing is known
 */
public record Crash(String exception, String message, String file, int line, String meaning) {
  /**
   * Without its place, unless that is in these sources. A program can make up where it crashed, and
   * write a secret input as the line or the file.
   */
  public Crash placedIn(List<SourceFile> sources) {
    return sources.stream().anyMatch(new SourceLine(file, line)::isIn)
        ? this
        : new Crash(exception, message, "", 0, meaning);
  }

  /** The type without its package. */
  public String shortName() {
    return exception.substring(exception.lastIndexOf('.') + 1);
  }
}
