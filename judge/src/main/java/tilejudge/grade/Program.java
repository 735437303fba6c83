package tilejudge.grade;

import java.util.function.Supplier;

/** A submission after compiling and guarding. */
public sealed interface Program {
  /** It cannot be run: {@code NS}, {@code CE}, {@code RF} or {@code JE}. */
  record Rejected(Verdict verdict, String message) implements Program {}

  /** It can be run, in any number of sessions at once. */
  record Ready(Supplier<Session> sessions) implements Program {
    public Session open() {
      return sessions.get();
    }
  }
}
