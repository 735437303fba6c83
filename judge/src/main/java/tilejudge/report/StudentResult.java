package tilejudge.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.fix.Fix;
import tilejudge.grade.GradedSubmission;
import tilejudge.gradebook.OverridesFile;
import tilejudge.gradebook.Student;
import tilejudge.kind.Diagnosis;
import tilejudge.language.EncodingAdvice;
import tilejudge.language.Languages;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.submission.Submission;
import tilejudge.terminal.Words;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Headline;
import tilejudge.verdict.Scores;
import tilejudge.verdict.Verdict;

/**
 * One submission in {@code results.json}.
 *
 * @param score after the teacher's override; null while it waits for the teacher's review
 * @param review why it is listed to review though the judge gave it a score
 * @param main where the program starts; null if nothing was built
 * @param leftOut the sources that are not part of the program; null if there are none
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
    @JsonInclude(Include.NON_DEFAULT) boolean fromCompiler,
    @Nullable String review,
    @Nullable String language,
    @Nullable String main,
    @Nullable List<String> leftOut,
    List<CaseResult> cases,
    @JsonInclude(Include.ALWAYS) @Nullable Diagnosis diagnosis,
    @JsonInclude(Include.ALWAYS) @Nullable Fix fix,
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

  static StudentResult of(GradedSubmission graded) {
    Submission submission = graded.submission();
    Grade grade = graded.grade();
    ProgramInfo program = graded.program();
    return new StudentResult(
        submission.name(),
        submission.site(),
        submission.id(),
        submission.late(),
        grade.verdict(),
        grade.score(),
        grade.maxScore(),
        null,
        grade.message() == null
            ? null
            : EncodingAdvice.forStudent(grade.message(), submission.name()),
        grade.fromCompiler(),
        grade.review(),
        submission.sources().isEmpty() ? null : Languages.of(submission.sources()).name(),
        program == null ? null : program.main(),
        program == null || program.leftOut().isEmpty() ? null : program.leftOut(),
        grade.cases(),
        graded.diagnosis(),
        graded.fix(),
        submission.sources());
  }

  /** One who handed in nothing, and is listed for an override. */
  static StudentResult absent(Student student, Results results) {
    return new StudentResult(
        student.name(),
        student.site(),
        student.id(),
        false,
        Verdict.NS,
        null,
        results.rules().maxScore(),
        null,
        "Nothing was handed in.",
        false,
        null,
        null,
        null,
        null,
        results.cases().stream().map(CaseResult::skipped).toList(),
        null,
        null,
        List.of());
  }

  /** A group's result as one member's. The files stay the group's, so as not to look copied. */
  StudentResult forMember(Student member) {
    return ResultChange.of(
        this,
        to -> {
          to.rename(member.name(), member.site(), member.id());
          to.override = null;
          to.sources = List.of();
        });
  }

  StudentResult with(OverridesFile.Change change) {
    Adjustment adjustment =
        new Adjustment(score, change.score(), change.deduction(), change.comment());
    return rescored(adjustment.outcome(), adjustment, review);
  }

  StudentResult disputed() {
    return rescored(null, null, "Two overrides for this student disagree.");
  }

  private StudentResult rescored(
      @Nullable Double otherScore, @Nullable Adjustment adjustment, @Nullable String reason) {
    return ResultChange.of(
        this,
        to -> {
          to.score = otherScore;
          to.override = adjustment;
          to.review = reason;
        });
  }

  /** Its work is empty if no file could be graded. */
  Student asStudent() {
    Object[] texts = sources.stream().map(SourceFile::text).sorted().toArray();
    return new Student(name, site, id, score, sources.isEmpty() ? "" : RunSummary.digestOf(texts));
  }

  public StudentResult with(List<CaseResult> otherCases) {
    return ResultChange.of(this, to -> to.cases = otherCases);
  }

  public long passed() {
    return Scores.passed(cases);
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

  /** The headline of the judge's message or, if a score was withheld, of the reason; or empty. */
  String headline() {
    String text = score == null && review != null ? review : message;
    return text == null ? "" : Headline.of(text);
  }

  public static boolean failed(CaseResult result) {
    return result.verdict().isFailure();
  }
}
