package tilejudge.report;

import java.io.IOException;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilejudge.grade.GradedSubmission;
import tilejudge.gradebook.Identity;
import tilejudge.gradebook.LateRule;
import tilejudge.gradebook.Lateness;
import tilejudge.gradebook.OverridesFile;
import tilejudge.gradebook.Student;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.problem.FeedbackRules;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;

/** The reports' results and files for a site, which holds each student's result by itself. */
public final class LiveReport {
  private final Results blank;
  private final List<TestCase> cases;

  public LiveReport(Problem problem, String input, List<String> isolation) {
    this.blank = Results.of(problem, input, isolation, List.of());
    this.cases = blank.cases();
  }

  public Results of(List<StudentResult> students) {
    return blank.with(blank.groups(), students);
  }

  /** Without its sources, which the site keeps apart. */
  public static StudentResult resultOf(GradedSubmission graded) {
    return withSources(StudentResult.of(graded), List.of());
  }

  /** What {@link #resultOf} was given, to go on from. */
  public static GradedSubmission graded(Submission submission, StudentResult result) {
    Grade grade =
        new Grade(
            result.verdict(),
            result.score(),
            result.maxScore(),
            result.message(),
            result.fromCompiler(),
            result.review(),
            result.cases());
    ProgramInfo program =
        result.language() == null || result.main() == null
            ? null
            : new ProgramInfo(
                result.language(),
                result.main(),
                Objects.requireNonNullElse(result.leftOut(), List.of()));
    return new GradedSubmission(submission, grade, program, result.diagnosis(), null, result.fix());
  }

  /** Under a student's name, and with a result for each of today's cases: new ones are not run. */
  public StudentResult as(String name, Identity who, StudentResult judged) {
    List<CaseResult> results = judged.cases();
    if (results.size() != cases.size()
        || IntStream.range(0, cases.size())
            .anyMatch(i -> !cases.get(i).name().equals(judged.cases().get(i).name()))) {
      Map<String, CaseResult> byName = new HashMap<>();
      results.forEach(result -> byName.put(result.name(), result));
      results =
          cases.stream()
              .map(each -> byName.getOrDefault(each.name(), CaseResult.skipped(each)))
              .toList();
    }
    return ResultChange.of(judged.with(results), to -> to.rename(name, who.site(), who.id()));
  }

  /** One who handed in nothing, and has a score from the teacher. */
  public StudentResult absent(String name, Identity who, OverridesFile.Change change) {
    return StudentResult.absent(new Student(name, who.site(), who.id(), null, null), blank)
        .with(change);
  }

  /** After the late rule and the teacher's change. */
  public static StudentResult settled(
      StudentResult judged, Lateness lateness, LateRule rule, OverridesFile.@Nullable Change own) {
    StudentResult marked = markedLate(judged, lateness, rule);
    OverridesFile.Change change = rule.addTo(own, lateness, judged.maxScore());
    return change == null ? marked : marked.with(change);
  }

  /** Listed to review if the rule cannot tell what it loses. */
  static StudentResult markedLate(StudentResult student, Lateness lateness, LateRule rule) {
    StudentResult marked = ResultChange.of(student, to -> to.late = lateness.isLate());
    return rule.cannotMeasure(lateness) && student.score() != null
        ? listedToReview(
            marked,
            "It was late, but the download does not say how late, so nothing is taken off yet at "
                + rule.describe()
                + ".")
        : marked;
  }

  public static StudentResult listedToReview(StudentResult student, String why) {
    return ResultChange.of(
        student, to -> to.review = to.review == null ? why : to.review + " " + why);
  }

  public static StudentResult withSources(StudentResult student, List<SourceFile> sources) {
    return ResultChange.of(student, to -> to.sources = sources);
  }

  /** With as much as the class's page needs, and little memory. */
  public static StudentResult withoutTexts(StudentResult student) {
    return student.with(
        student.cases().stream().map(each -> each.withoutTexts(each.name().intern())).toList());
  }

  /** What a student may see of their own result, under a heading. */
  public Results forStudent(String heading, StudentResult own, FeedbackRules.Level told) {
    StudentResult named = ResultChange.of(own, to -> to.rename(heading, null, null));
    return SecretOrder.hidden(blank.forStudent(named, told));
  }

  public static Overview overview(Results results) {
    return new Overview(results);
  }

  public static Pages pages(Results results) {
    return new Pages(results);
  }

  public static byte[] gradesCsv(Results results) {
    return GradesCsv.of(results);
  }

  public static void writeJson(Results results, OutputStream out) throws IOException {
    ResultsJson.write(results, out);
  }
}
