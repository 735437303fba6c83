package tilejudge.site.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tilejudge.verdict.Verdict;

/**
 * One submission, without its long texts.
 *
 * @param publicId names it in addresses
 * @param edition of the assignment that its result is for; 0 until it has one
 * @param searches how many of the {@link #SEARCHES} that follow its result are over, or not needed
 * @param score the judge's; null if there is none yet, or it is for the teacher to give
 */
public record Attempt(
    long id,
    String publicId,
    long assignment,
    long person,
    Instant arrived,
    Origin origin,
    int edition,
    int searches,
    @Nullable Verdict verdict,
    @Nullable Double score) {
  /** One for the bug, and then one for its fix. */
  public static final int SEARCHES = 2;

  /** How it came, and so what its time of arrival means. */
  public enum Origin {
    /** From the student. */
    SITE,
    /** From a course site's download, at the time that the download gives. */
    DOWNLOAD_WITH_TIME,
    /** From a download that gives no time, so that its time is that of the teacher's upload. */
    DOWNLOAD,
    /** The same, and the download marks it as late. */
    DOWNLOAD_MARKED_LATE
  }

  public boolean hasResult() {
    return edition > 0;
  }

  public boolean isWaiting(StoredAssignment itsAssignment) {
    return edition < itsAssignment.edition();
  }
}
