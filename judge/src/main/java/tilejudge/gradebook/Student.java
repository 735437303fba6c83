package tilejudge.gradebook;

import org.jspecify.annotations.Nullable;
import tilejudge.submission.Submission;

/**
 * A student or group in one run. Report folders store these, so fields may be added, never renamed.
 *
 * @param name unique in the run
 * @param id the course site's
 * @param score null while it waits for the teacher's review
 * @param work a digest of the graded files; null for one who is listed only for an override
 */
public record Student(
    String name,
    Submission.@Nullable Site site,
    @Nullable String id,
    @Nullable Double score,
    @Nullable String work) {
  /** The name without what was added to tell namesakes apart, as in "Ada Lovelace (5821)". */
  String plainName() {
    int label = name.indexOf(" (");
    return label > 0 && name.endsWith(")") ? name.substring(0, label) : name;
  }

  public Student withoutScore() {
    return new Student(name, site, id, null, work);
  }

  public Student withoutWork() {
    return new Student(name, site, id, score, null);
  }

  /** Equal for one student in two runs. Without an id, it is equal for namesakes too. */
  public String identity() {
    return site + "/" + id + "/" + Sheet.key(plainName());
  }
}
