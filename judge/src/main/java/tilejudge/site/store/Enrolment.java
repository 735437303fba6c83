package tilejudge.site.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.Identity;
import tilejudge.gradebook.OverridesFile;

/**
 * One student in one assignment.
 *
 * @param label the name, made unique in the assignment
 * @param extension the student's own deadline
 */
public record Enrolment(
    long assignment,
    long person,
    String label,
    Identity identity,
    Status status,
    @Nullable Instant extension,
    OverridesFile.@Nullable Change override) {
  /** Who vouches for the student's name. */
  public enum Status {
    /** The teacher does. */
    LISTED,
    /** Only the student, who joined with the class code. They match no roster or gradebook. */
    JOINED,
    /** Listed, and then shut out by the teacher. Their work is kept. */
    REMOVED,
    /** Joined, and then shut out. */
    TURNED_AWAY;

    /** The same standing, in the assignment or out of it. */
    public Status with(boolean active) {
      if (isVouchedFor()) {
        return active ? LISTED : REMOVED;
      }
      return active ? JOINED : TURNED_AWAY;
    }

    public boolean isVouchedFor() {
      return this == LISTED || this == REMOVED;
    }
  }

  public boolean isActive() {
    return status == Status.LISTED || status == Status.JOINED;
  }
}
