package tilejudge.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.StudentView;
import tilejudge.grade.GradedSubmission;
import tilejudge.problem.FeedbackRules.Level;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Words;
import tilejudge.verdict.CaseResult;

/** One submission, explained in the terminal. */
public final class CheckText {
  private static final LabelledText ROWS = LabelledText.forTerminal(12);

  private final Results results;
  private final StudentResult student;
  private final boolean withScore;
  private final Colours colours = Colours.forResults();

  private CheckText(Results results, boolean withScore) {
    this.results = results;
    this.student = results.submissions().get(0);
    this.withScore = withScore;
  }

  /**
   * Safe to print, and ends in a line break. Nothing is withheld, since whoever runs this has the
   * secret cases.
   */
  public static String of(Problem problem, GradedSubmission graded) {
    return new CheckText(Results.of(problem, graded), true).text();
  }

  /** For a student with a kit, whose cases are not the ones that earn the grade. */
  public static String withoutScore(Problem problem, GradedSubmission graded) {
    Level level = StudentView.whileResubmitting(problem.settings().feedback().level());
    Results whole =
        Results.of(level == Level.VERDICT ? withDrawnCasesClosed(problem) : problem, graded);
    return new CheckText(whole.forStudent(whole.submissions().get(0), level), false).text();
  }

  /** The cases that a kit draws pass for samples, but to show one is to show a failing input. */
  private static Problem withDrawnCasesClosed(Problem problem) {
    List<Group> groups = new ArrayList<>();
    for (Group group : problem.groups()) {
      boolean samples = group.name().equals(Group.SAMPLE);
      List<TestCase> cases =
          group.cases().stream()
              .map(each -> new TestCase(each.name(), samples, each.input(), each.answer()))
              .toList();
      groups.add(new Group(group.name(), group.points(), cases));
    }
    return problem.withGroups(groups);
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    if (student.ran()) {
      text.append(table()).append('\n');
    }
    text.append(StudentWords.skippedSome(student) ? paragraph(StudentWords.NOT_RUN) : "")
        .append(paragraph(StudentWords.program(student)));
    List<TestCase> cases = results.cases();
    IntStream.range(0, cases.size())
        .filter(
            i ->
                StudentResult.failed(student.cases().get(i))
                    && (withScore || cases.get(i).sample()))
        .findFirst()
        .ifPresent(i -> text.append(failure(cases.get(i), student.cases().get(i))));
    if (student.message() != null) {
      text.append(colours.bold(StudentWords.speaker(student) + ":")).append('\n');
      text.append(Printable.block(student.message()).stripTrailing()).append("\n\n");
    }
    results
        .hintsFor(student)
        .forEach(
            (group, hint) ->
                text.append(colours.bold("Hint for " + Printable.line(group) + ":"))
                    .append('\n')
                    .append(Printable.block(hint.strip()))
                    .append("\n\n"));
    Stream.of(DiagnosisText.of(student), FixText.of(student))
        .filter(part -> !part.isEmpty())
        .forEach(part -> text.append(part).append('\n'));
    if (student.review() != null) {
      text.append(paragraph("To review: " + student.review()));
    }
    return text.append(outcome()).toString();
  }

  private static String paragraph(String text) {
    return text.isEmpty() ? "" : Printable.line(text) + "\n\n";
  }

  private String table() {
    Columns table = new Columns();
    for (CaseResult result : student.cases()) {
      table.add(
          colours.verdict(result.verdict()),
          Printable.line(result.name()),
          StudentWords.outcome(result)
              + (result.forStudent() == null
                  ? ""
                  : ": " + Printable.head(Printable.line(result.forStudent().strip()), 200)));
    }
    return table.text("  ");
  }

  private String failure(TestCase testCase, CaseResult result) {
    return colours.bold("First failure: " + Printable.line(result.name()))
        + "\n"
        + field("Input", testCase.input())
        + field("Expected", testCase.answer())
        + field("Output", Objects.requireNonNullElse(result.output(), ""))
        + field("Judge", result.message())
        + field("Checker", result.forTeacher())
        + field("Stderr", result.stderr())
        + "\n";
  }

  private static String field(String label, @Nullable String text) {
    return text == null ? "" : ROWS.row(label, text);
  }

  private String outcome() {
    String score =
        student.score() == null
            ? "not scored"
            : Words.number(student.score()) + "/" + Words.number(student.maxScore()) + " points";
    return Printable.line(student.name())
        + ": "
        + colours.verdictAndMeaning(student.verdict())
        + (withScore ? ", " + score : "")
        + (student.ran() || !withScore
            ? ", "
                + student.passed()
                + " of "
                + Words.count(student.cases().size(), "case")
                + " passed"
            : "")
        + "\n";
  }
}
