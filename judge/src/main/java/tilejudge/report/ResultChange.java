package tilejudge.report;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.fix.Fix;
import tilejudge.kind.Diagnosis;
import tilejudge.language.SourceFile;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;

/** The parts of a {@link StudentResult} that can change after grading. */
final class ResultChange {
  String name;
  Submission.@Nullable Site site;
  @Nullable String id;
  boolean late;
  @Nullable Double score;
  StudentResult.@Nullable Adjustment override;
  @Nullable String review;
  List<CaseResult> cases;
  @Nullable Diagnosis diagnosis;
  @Nullable Fix fix;
  List<SourceFile> sources;

  private ResultChange(StudentResult from) {
    name = from.name();
    site = from.site();
    id = from.id();
    late = from.late();
    score = from.score();
    override = from.override();
    review = from.review();
    cases = from.cases();
    diagnosis = from.diagnosis();
    fix = from.fix();
    sources = from.sources();
  }

  /** A copy of a result, with whatever {@code change} sets. */
  static StudentResult of(StudentResult from, Consumer<ResultChange> change) {
    ResultChange to = new ResultChange(from);
    change.accept(to);
    return new StudentResult(
        to.name,
        to.site,
        to.id,
        to.late,
        from.verdict(),
        to.score,
        from.maxScore(),
        to.override,
        from.message(),
        from.fromCompiler(),
        to.review,
        from.language(),
        from.main(),
        from.leftOut(),
        to.cases,
        to.diagnosis,
        to.fix,
        to.sources);
  }

  void rename(String otherName, Submission.@Nullable Site otherSite, @Nullable String otherId) {
    name = otherName;
    site = otherSite;
    id = otherId;
  }
}
