package tilejudge.grade;

import org.jspecify.annotations.Nullable;
import tilejudge.intake.Submission;

/** A submission, its grade, and what a follow-up such as diagnosis found, if anything. */
public record Graded<T>(Submission submission, Grade grade, @Nullable T finding) {}
