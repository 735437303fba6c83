package tilejudge.submission;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tilejudge.language.SourceFile;

/**
 * What one student handed in.
 *
 * @param name unique in its class
 * @param id the course site's id for the student or group, if the download gave one
 * @param refusal why nothing can be graded; null exactly when there are sources
 * @param site whose id it is, if that is known
 */
public record Submission(
    String name,
    @Nullable String id,
    boolean late,
    List<SourceFile> sources,
    @Nullable String refusal,
    @Nullable Site site) {
  /** The course sites whose downloads are recognised. */
  public enum Site {
    CANVAS,
    MOODLE,
    BLACKBOARD,
    BRIGHTSPACE,
    AUTOLAB
  }

  public Submission {
    sources = List.copyOf(sources);
    if (sources.isEmpty() == (refusal == null)) {
      throw new IllegalArgumentException(name + " needs either sources or a refusal");
    }
  }

  public static Submission of(String name, List<SourceFile> sources) {
    return new Submission(name, null, false, sources, null, null);
  }

  public Submission named(String other) {
    return new Submission(other, id, late, sources, refusal, site);
  }
}
