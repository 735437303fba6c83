package tilejudge.grade;

import org.jspecify.annotations.Nullable;
import tilejudge.explain.fix.Fix;
import tilejudge.explain.fix.SearchResult;
import tilejudge.kind.Diagnosis;
import tilejudge.language.ProgramInfo;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;

/**
 * A submission and all that the judge found.
 *
 * @param program null if nothing could be run
 * @param fix a change that was proved to mend it; null if none was found
 * @param note what the teacher should know of a part that failed without harm to the grade
 */
public record GradedSubmission(
    Submission submission,
    Grade grade,
    @Nullable ProgramInfo program,
    @Nullable Diagnosis diagnosis,
    @Nullable String note,
    @Nullable Fix fix) {
  public GradedSubmission(
      Submission submission,
      Grade grade,
      @Nullable ProgramInfo program,
      @Nullable Diagnosis diagnosis,
      @Nullable String note) {
    this(submission, grade, program, diagnosis, note, null);
  }

  public GradedSubmission(Submission submission, Grade grade, @Nullable Diagnosis diagnosis) {
    this(submission, grade, null, diagnosis, null);
  }

  GradedSubmission with(SearchResult found) {
    return new GradedSubmission(submission, grade, program, found.diagnosis(), note, found.fix());
  }
}
