package tilejudge.export;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import tilejudge.grade.CaseResult;
import tilejudge.grade.Grade;
import tilejudge.grade.Graded;
import tilejudge.grade.Verdict;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.puzzle.Diagnosis;
import tilejudge.report.DiagnosisText;
import tilejudge.report.StudentResult;
import tilejudge.report.Words;
import tilejudge.terminal.Printable;

/**
 * Gradescope's {@code results.json}: a test for each group, and the diagnosis. The student sees all
 * of it, so of a secret case it tells only the verdict.
 */
public final class GradescopeResults {
  private static final int LONGEST_SAMPLE = 2000;

  private GradescopeResults() {}

  public static String of(Problem problem, Graded<Diagnosis> graded, OpenDiagnoser diagnoser) {
    Grade grade = graded.grade();
    ObjectNode results = JsonNodeFactory.instance.objectNode();
    results.put("score", grade.score() == null ? 0 : grade.score());
    results.put("output", summary(grade));
    results.put("output_format", "text");
    results.put("stdout_visibility", "hidden");
    ArrayNode tests = results.putArray("tests");
    Diagnosis diagnosis = graded.finding();
    if (diagnosis != null) {
      // A test's output is set in a fixed-width font, which the picture needs.
      String text =
          diagnoser.reveals(diagnosis) ? withoutBoard(diagnosis) : DiagnosisText.of(diagnosis);
      addTest(tests, "Diagnosis", false, text);
    }
    int first = 0;
    for (Group group : problem.groups()) {
      List<CaseResult> its = grade.cases().subList(first, first + group.cases().size());
      first += its.size();
      long passed = its.stream().filter(result -> result.verdict() == Verdict.AC).count();
      boolean all = passed == its.size();
      addTest(
              tests,
              group.name(),
              all,
              passed
                  + " of "
                  + Words.count(its.size(), "case")
                  + " passed.\n"
                  + firstFailure(group, its))
          .put("score", problem.pointsFor(group, passed))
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

  private static String withoutBoard(Diagnosis diagnosis) {
    // What is said of an unknown bug is about its board.
    return (diagnosis.namesABug()
            ? "The bug: " + diagnosis.fault() + "\n\n" + diagnosis.explanation()
            : "No known bug fits.")
        + "\n\nThe board that shows it is one of the secret cases.\n";
  }

  private static String firstFailure(Group group, List<CaseResult> results) {
    for (int i = 0; i < results.size(); i++) {
      CaseResult result = results.get(i);
      TestCase testCase = group.cases().get(i);
      if (StudentResult.failed(result)) {
        String text =
            "First failure: " + result.verdict().meaning() + " on case " + (i + 1) + ".\n";
        return !testCase.sample()
            ? text
            : text
                + "\n"
                + DiagnosisText.example(
                    Printable.head(testCase.input(), LONGEST_SAMPLE),
                    Printable.head(testCase.answer(), LONGEST_SAMPLE),
                    result.output() == null ? "" : result.output())
                + "\n"
                + result.message()
                + "\n";
      }
    }
    return "";
  }
}
