package tilejudge.site.web;

import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.OverridesFile;
import tilejudge.report.StudentResult;
import tilejudge.report.StudentWords;
import tilejudge.site.course.Course;
import tilejudge.site.course.Standing;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.StoredAssignment;

/**
 * Where one student stands in one assignment, with nothing that is a secret.
 *
 * @param score the one that counts; null if there is none
 * @param note what the teacher or the late rule did to it; may be empty
 */
public record StudentCard(
    StoredAssignment assignment, Standing standing, @Nullable Double score, String note) {
  static StudentCard of(Course course, StoredAssignment assignment, Enrolment student) {
    Standing standing = course.standings().of(assignment, student);
    Optional<StudentResult> counted = course.standings().counted(assignment, standing);
    String comment =
        counted
            .map(StudentResult::override)
            .map(StudentResult.Adjustment::comment)
            .or(
                () ->
                    Optional.ofNullable(standing.student().override())
                        .map(OverridesFile.Change::comment))
            .orElse("");
    String change = counted.map(result -> StudentWords.override(result, false)).orElse("");
    return new StudentCard(
        assignment,
        standing,
        counted.map(StudentResult::score).orElse(null),
        (change + "\n" + comment).strip());
  }

  public String due() {
    return SiteWords.due(assignment.terms().dueFor(standing.student()), assignment.terms());
  }

  public boolean isExtended() {
    return !Objects.equals(assignment.terms().dueFor(standing.student()), assignment.terms().due());
  }

  public boolean isPastDue() {
    return assignment.terms().latenessAt(Instant.now(), standing.student()).isLate();
  }
}
