package tilejudge.export;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tilejudge.explain.StudentView;
import tilejudge.grade.GradedSubmission;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.report.DiagnosisText;
import tilejudge.report.FixText;
import tilejudge.report.Results;
import tilejudge.report.StudentResult;
import tilejudge.report.StudentWords;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Words;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Scores;

/**
 * Gradescope's {@code results.json}: a test for each group, the diagnosis, and the fix. The student
 * sees all of it and can submit again, so it is made from their own view of the results.
 */
public final class GradescopeResults {
  private static final int MOST_MESSAGES = 20;

  private GradescopeResults() {}

  public static String of(Problem problem, GradedSubmission graded) {
    Grade grade = graded.grade();
    ObjectNode results = JsonNodeFactory.instance.objectNode();
    results.put("score", grade.score() == null ? 0 : grade.score());
    results.put("output", summary(grade));
    results.put("output_format", "text");
    results.put("stdout_visibility", "hidden");
    ArrayNode tests = results.putArray("tests");
    Results whole = Results.of(problem, graded);
    Results shown =
        whole.forStudent(
            whole.submissions().get(0), StudentView.whileResubmitting(whole.rules().feedback()));
    StudentResult student = shown.submissions().get(0);
    // A test's output is set in a fixed-width font, which a change and a picture need.
    if (student.fix() != null) {
      addTest(tests, StudentWords.fixHeading(student.fix()), false, FixText.of(student));
    }
    if (student.diagnosis() != null) {
      addTest(tests, "Diagnosis", false, DiagnosisText.uncut(student));
    }
    List<List<CaseResult>> byGroup = shown.byGroup(student);
    for (int i = 0; i < byGroup.size(); i++) {
      Results.Group group = shown.groups().get(i);
      List<CaseResult> its = byGroup.get(i);
      long passed = Scores.passed(its);
      boolean all = passed == its.size();
      addTest(
              tests,
              group.name(),
              all,
              passed
                  + " of "
                  + Words.count(its.size(), "case")
                  + " passed.\n"
                  + (group.hint() == null ? "" : "Hint: " + group.hint().strip() + "\n")
                  + firstFailure(group.cases(), its)
                  + checkerMessages(its))
          .put("score", problem.pointsFor(problem.groups().get(i), passed))
          .put("max_score", group.points());
    }
    return results.toPrettyString() + "\n";
  }

  private static ObjectNode addTest(ArrayNode tests, String name, boolean passed, String output) {
    return tests
        .addObject()
        .put("name", name)
        .put("status", passed ? "passed" : "failed")
        .put("output", Printable.block(output))
        .put("output_format", "text")
        .put("visibility", "visible");
  }

  private static String summary(Grade grade) {
    return Words.capitalized(grade.verdict().meaning())
        + " ("
        + grade.verdict()
        + ")."
        + (grade.score() == null
            ? " This submission was not scored: the 0 is not a grade. Submit again, or ask your teacher to review it."
            : "")
        + (grade.message() == null ? "" : "\n\n" + Printable.block(grade.message()));
  }

  /** Each once, with the first case that it was said of. */
  private static String checkerMessages(List<CaseResult> results) {
    Map<String, Integer> firstCase = new LinkedHashMap<>();
    for (int i = 0; i < results.size() && firstCase.size() < MOST_MESSAGES; i++) {
      String message = results.get(i).forStudent();
      if (message != null) {
        firstCase.putIfAbsent(message.strip(), i + 1);
      }
    }
    StringBuilder text = new StringBuilder();
    firstCase.forEach(
        (message, number) -> text.append("On case " + number + ": " + message + "\n"));
    return text.toString();
  }

  private static String firstFailure(List<TestCase> cases, List<CaseResult> results) {
    for (int i = 0; i < results.size(); i++) {
      CaseResult result = results.get(i);
      TestCase testCase = cases.get(i);
      if (result.verdict().isFailure()) {
        String text =
            "First failure: " + result.verdict().meaning() + " on case " + (i + 1) + ".\n";
        // A grade keeps the texts of only so many failures.
        return !testCase.sample() || result.message() == null
            ? text
            : text
                + "\n"
                + DiagnosisText.example(
                    testCase.input(),
                    testCase.answer(),
                    result.output() == null ? "" : result.output())
                + "\n"
                + (result.message().equals(result.forStudent()) ? "" : result.message() + "\n");
      }
    }
    return "";
  }
}
