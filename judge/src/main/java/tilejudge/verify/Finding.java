package tilejudge.verify;

import java.util.List;
import java.util.stream.Stream;
import tilejudge.report.Words;

/**
 * The outcome of one check.
 *
 * @param details a sentence for each thing that is wrong, or that was left out
 */
public record Finding(String subject, Status status, String summary, List<String> details) {
  /** A check that cannot apply neither holds nor fails. */
  public enum Status {
    HOLDS,
    FAILS,
    NOT_CHECKED
  }

  /** Holds, as {@code claim} says, unless there are faults. */
  static Finding of(String subject, String claim, List<String> faults) {
    return faults.isEmpty()
        ? new Finding(subject, Status.HOLDS, claim, List.of())
        : new Finding(subject, Status.FAILS, Words.count(faults.size(), "fault"), faults);
  }

  static Finding notChecked(String subject, String reason) {
    return new Finding(subject, Status.NOT_CHECKED, reason, List.of());
  }

  Finding withNotes(List<String> notes) {
    return new Finding(
        subject, status, summary, Stream.concat(details.stream(), notes.stream()).toList());
  }

  public boolean fails() {
    return status == Status.FAILS;
  }
}
