package tilejudge.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Grade;
import tilejudge.grade.Graded;
import tilejudge.grade.Verdict;
import tilejudge.intake.SourceFile;
import tilejudge.intake.Submission;
import tilejudge.puzzle.Diagnosis;

/**
 * One submission in {@code results.json}.
 *
 * @param score after the teacher's override; null while it waits for the teacher's review
 */
public record StudentResult(
    String name,
    Submission.@Nullable Site site,
    @Nullable String id,
    boolean late,
    Verdict verdict,
    @JsonInclude(Include.ALWAYS) @Nullable Double score,
    double maxScore,
    @Nullable Adjustment override,
    @Nullable String message,
    List<CaseResult> cases,
    @JsonInclude(Include.ALWAYS) @Nullable Diagnosis diagnosis,
    List<SourceFile> sources) {

  /** A row of the teacher's overrides, and the score that the judge gave. */
  public record Adjustment(
      @JsonInclude(Include.ALWAYS) @Nullable Double judgeScore,
      @Nullable Double score,
      @Nullable Double deduction,
      @Nullable String comment) {

    /** A deduction alone cannot score a submission that the judge left unscored. */
    @Nullable Double outcome() {
      Double base = score == null ? judgeScore : score;
      if (base == null || deduction == null) {
        return base;
      }
      return Math.max(0, base - deduction);
    }

    /** What was done to the score, or empty for a comment alone. */
    public String describe() {
      if (score == null && deduction == null) {
        return "";
      }
      return (judgeScore == null ? "not scored by the judge" : "judge " + Words.number(judgeScore))
          + (score == null ? "" : ", set to " + Words.number(score))
          + (deduction == null ? "" : ", less " + Words.number(deduction));
    }
  }

  static StudentResult of(Graded<Diagnosis> graded) {
    Submission submission = graded.submission();
    Grade grade = graded.grade();
    return new StudentResult(
        submission.name(),
        submission.site(),
        submission.id(),
        submission.late(),
        grade.verdict(),
        grade.score(),
        grade.maxScore(),
        null,
        grade.message(),
        grade.cases(),
        graded.finding(),
        submission.sources());
  }

  StudentResult with(Adjustment change) {
    return new StudentResult(
        name,
        site,
        id,
        late,
        verdict,
        change.outcome(),
        maxScore,
        change,
        message,
        cases,
        diagnosis,
        sources);
  }

  StudentResult with(List<CaseResult> otherCases) {
    return new StudentResult(
        name,
        site,
        id,
        late,
        verdict,
        score,
        maxScore,
        override,
        message,
        otherCases,
        diagnosis,
        sources);
  }

  public long passed() {
    return cases.stream().filter(result -> result.verdict() == Verdict.AC).count();
  }

  public boolean ran() {
    return cases.stream().anyMatch(result -> result.verdict() != Verdict.SKIP);
  }

  public Optional<Long> slowestMillis() {
    return cases.stream().map(CaseResult::cpuMillis).filter(Objects::nonNull).max(Long::compare);
  }

  public Optional<CaseResult> firstFailure() {
    return cases.stream().filter(StudentResult::failed).findFirst();
  }

  /** The diagnosed bug's name, or empty. */
  public String fault() {
    return diagnosis == null ? "" : diagnosis.fault();
  }

  /** The first line of the judge's message, or empty. */
  public String headline() {
    return message == null ? "" : message.strip().lines().findFirst().orElse("");
  }

  public static boolean failed(CaseResult result) {
    return result.verdict() != Verdict.AC && result.verdict() != Verdict.SKIP;
  }
}
