package tilejudge.site.course;

import java.util.List;
import tilejudge.report.Results;
import tilejudge.report.StudentResult;
import tilejudge.site.store.StoredAssignment;

/**
 * An assignment's results as they stand, in the form that the command line's reports have.
 *
 * @param rows those who have a result or a score from the teacher, in the order of the results
 * @param enrolled how many students there are in all
 */
public record ClassReport(
    StoredAssignment assignment, Results results, List<Row> rows, int enrolled) {
  /** A student, and the result that counts for them. */
  public record Row(Standing standing, StudentResult result) {}
}
