package tilejudge.gradebook;

import org.jspecify.annotations.Nullable;
import tilejudge.submission.Submission;

/**
 * A student as a class list or a download names them.
 *
 * @param id the course site's; Moodle's holds for one assignment only
 * @param login an email address, login or student number, which holds in every assignment
 */
public record Identity(
    String name, Submission.@Nullable Site site, @Nullable String id, @Nullable String login) {
  public static Identity named(String name) {
    return new Identity(name, null, null, null);
  }

  /** With whatever else the other knows of the same student. */
  public Identity completedBy(Identity other) {
    Identity numbered = id == null ? other : this;
    return new Identity(name, numbered.site, numbered.id, login == null ? other.login : login);
  }

  /** As much as holds in another assignment. */
  public Identity lasting() {
    return site == Submission.Site.MOODLE ? new Identity(name, null, null, login) : this;
  }

  boolean contradicts(Identity other) {
    return (site == other.site && differ(id, other.id)) || differ(login, other.login);
  }

  private static boolean differ(@Nullable String one, @Nullable String other) {
    return one != null && other != null && !one.equalsIgnoreCase(other);
  }
}
