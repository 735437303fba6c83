package tilejudge.site.store;

import java.time.Instant;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.LateRule;
import tilejudge.gradebook.Lateness;
import tilejudge.problem.FeedbackRules;

/**
 * What the teacher has set for an assignment.
 *
 * @param zone in which its times are typed and shown
 * @param lastCounts whether the last attempt counts, and not the best
 */
public record Terms(
    @Nullable Instant due,
    ZoneId zone,
    LateRule lateRule,
    boolean refusesLate,
    boolean lastCounts,
    FeedbackRules.Level toldBefore,
    FeedbackRules.Level toldAfter) {
  /** An extension never brings the deadline forward. */
  public @Nullable Instant dueFor(Enrolment student) {
    Instant extension = student.extension();
    return due != null && extension != null && extension.isAfter(due) ? extension : due;
  }

  public Lateness latenessAt(Instant time, Enrolment student) {
    Instant own = dueFor(student);
    return own == null ? Lateness.ON_TIME : Lateness.of(time, own);
  }

  public boolean isClosed(Instant time, Enrolment student) {
    return refusesLate && latenessAt(time, student).isLate();
  }

  public FeedbackRules.Level told(Instant time, Enrolment student) {
    return latenessAt(time, student).isLate() ? toldAfter : toldBefore;
  }
}
