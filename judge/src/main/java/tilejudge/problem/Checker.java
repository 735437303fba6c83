package tilejudge.problem;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides whether an output answers an input. Safe to call from several threads. */
public interface Checker {
  /** What is wrong with the output, in one sentence, or empty if it is right. */
  Optional<String> objection(String input, String answer, String output);

  /**
   * An objection, if there is one, and what a teacher's checker wrote beside it.
   *
   * @param forStudent meant for the student, even on a secret case
   * @param forTeacher never for a student, even on a sample
   */
  record Judgement(
      Optional<String> objection, @Nullable String forStudent, @Nullable String forTeacher) {
    public static Judgement of(Optional<String> objection) {
      return new Judgement(objection, null, null);
    }
  }

  default Judgement judge(String input, String answer, String output) {
    return Judgement.of(objection(input, answer, output));
  }

  /** Why an output that it objects to might be right after all; empty if it is sure. */
  default Optional<String> doubt() {
    return Optional.empty();
  }

  /** Whether each output costs the start of a process. */
  default boolean startsAProcess() {
    return false;
  }

  /** Text that differs between any two checkers that could decide differently. */
  String fingerprint();
}
