package tilejudge.verify;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;
import tilejudge.puzzle.Puzzle;
import tilejudge.puzzle.ReferenceAnswers;
import tilejudge.puzzle.generate.Coverage;
import tilejudge.report.Words;

/** The checks that run no program: inputs, answers, and the faults that the cases catch. */
public final class CaseChecks {
  private static final String INPUTS = "inputs";
  private static final String ANSWERS = "answers";
  private static final String FAULTS = "faults";

  private CaseChecks() {}

  /** Shows a progress bar on {@code err} if the reference solution has tables to build. */
  public static List<Finding> of(Problem problem, PrintWriter err) {
    List<TestCase> cases = problem.cases().stream().filter(each -> !each.isCopy()).toList();
    String count = Words.count(cases.size(), "case");
    List<String> faults = repeats(cases);
    Puzzle puzzle = Puzzle.of(problem).orElse(null);
    if (puzzle == null) {
      return List.of(
          Finding.of(INPUTS, count + ", distinct; their format is not known", faults),
          Finding.notChecked(ANSWERS, "only a puzzle has a reference solution"),
          Finding.notChecked(FAULTS, "only a puzzle has modelled faults"));
    }
    List<TestCase> valid = new ArrayList<>();
    for (TestCase each : cases) {
      Optional<String> fault = puzzle.inputFault(each.input());
      if (fault.isPresent()) {
        faults.add(each.name() + ".in is not valid: " + fault.get());
        continue;
      }
      valid.add(each);
      String canonical = puzzle.input(puzzle.readInput(each.input()));
      if (!canonical.equals(each.input())) {
        faults.add(
            each.name()
                + ".in has white space that could break a program's parser; it should read \""
                + canonical.strip()
                + "\"");
      }
    }
    return List.of(
        Finding.of(INPUTS, count + ", valid and distinct", faults),
        answers(puzzle, valid, new ReferenceAnswers(puzzle, err)),
        coverage(puzzle, valid));
  }

  private static List<String> repeats(List<TestCase> cases) {
    List<String> faults = new ArrayList<>();
    Map<String, String> firstWith = new HashMap<>();
    for (TestCase each : cases) {
      String first = firstWith.putIfAbsent(each.input(), each.name());
      if (first != null) {
        faults.add(each.name() + ".in is the same as " + first + ".in");
      }
    }
    return faults;
  }

  /** A stored answer is judged as if a program had printed it, so any shortest path will do. */
  private static Finding answers(Puzzle puzzle, List<TestCase> cases, ReferenceAnswers reference) {
    List<String> faults = new ArrayList<>();
    for (TestCase each : cases) {
      String right = reference.answer(puzzle.readInput(each.input()));
      if (puzzle.checker().objection(each.input(), right, each.answer()).isPresent()) {
        faults.add(
            "the answer to "
                + each.name()
                + " is "
                + Tokens.quote(each.answer().strip())
                + ", but the reference solution gives \""
                + right.strip()
                + "\"");
      }
    }
    return Finding.of(
        ANSWERS, Words.count(cases.size(), "answer") + ", as the reference solution's", faults);
  }

  private static Finding coverage(Puzzle puzzle, List<TestCase> cases) {
    Coverage coverage = Coverage.of(puzzle, cases);
    List<String> faults =
        coverage.missed().stream()
            .map(
                missed ->
                    "no case catches "
                        + missed.name().label()
                        + ": the program "
                        + missed.description())
            .toList();
    return Finding.of(
            FAULTS,
            Words.count(coverage.entries().size(), "modelled fault") + ", each caught",
            faults)
        .withNotes(coverage.notes());
  }
}
