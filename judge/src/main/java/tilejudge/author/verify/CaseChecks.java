package tilejudge.author.verify;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.author.UsualAnswer;
import tilejudge.kind.Assignment;
import tilejudge.kind.CaseFaults;
import tilejudge.kind.CaseGenerator;
import tilejudge.kind.InputSpace;
import tilejudge.problem.Checker;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.problem.kattis.KattisPackage;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Words;

/** The checks of the cases themselves: inputs, answers, and the faults that the cases catch. */
public final class CaseChecks {
  private static final String INPUTS = "inputs";
  private static final String ANSWERS = "answers";
  private static final String FAULTS = "faults";

  private CaseChecks() {}

  public static List<CheckResult> of(Assignment assignment) {
    Problem problem = assignment.problem();
    List<TestCase> cases = problem.cases().stream().filter(each -> !each.repeatsAnother()).toList();
    String count = Words.count(cases.size(), "case");
    List<String> faults = repeats(cases);
    if (KattisPackage.isAt(problem.folder())) {
      // Its groups share cases by repeating them, of which problemtools only warns.
      return withoutKind(
          CheckResult.of(INPUTS, count + "; their format is not known", List.of())
              .withNotes(faults));
    }
    InputSpace inputs = assignment.kind().inputs().orElse(null);
    if (inputs == null) {
      return withoutKind(
          CheckResult.of(INPUTS, count + ", distinct; their format is not known", faults));
    }
    List<TestCase> valid = new ArrayList<>();
    for (TestCase each : cases) {
      Optional<String> fault = inputs.fault(each.input());
      if (fault.isPresent()) {
        faults.add(each.name() + ".in is not valid: " + fault.get());
        continue;
      }
      valid.add(each);
      String canonical = inputs.canonical(each.input());
      if (!canonical.equals(each.input())) {
        faults.add(
            each.name()
                + ".in has white space that could break a program's parser; it should read \""
                + Printable.head(canonical.strip(), 200)
                + "\"");
      }
    }
    CheckResult answers = answers(inputs, assignment.checker(), valid);
    boolean sound = valid.size() == cases.size() && !answers.fails();
    return List.of(
        CheckResult.of(INPUTS, count + ", valid and distinct", faults),
        answers,
        UsualAnswer.among(cases, problem.settings())
            .filter(UsualAnswer::isTheOnlyOne)
            .map(only -> CheckResult.of(FAULTS, "", List.of(only.words())))
            .or(() -> sound ? SlipCheck.of(FAULTS, assignment) : Optional.empty())
            .orElseGet(() -> coverage(inputs, valid)));
  }

  private static List<CheckResult> withoutKind(CheckResult inputs) {
    return List.of(
        inputs,
        CheckResult.notChecked(ANSWERS, "the problem has no solution"),
        CheckResult.notChecked(FAULTS, "the problem has no solution"));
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

  private static CheckResult answers(InputSpace inputs, Checker checker, List<TestCase> cases) {
    List<String> faults = new ArrayList<>();
    for (TestCase each : cases) {
      CaseFaults.inAnswer(each, inputs, checker)
          .ifPresent(why -> faults.add("the answer to " + each.name() + " " + why));
    }
    return CheckResult.of(
        ANSWERS, Words.count(cases.size(), "answer") + ", as the reference solution's", faults);
  }

  private static CheckResult coverage(InputSpace inputs, List<TestCase> cases) {
    CaseGenerator.FaultCheck coverage = inputs.generator().check(cases);
    if (coverage.modelled() == 0) {
      return CheckResult.notChecked(FAULTS, "none is modelled for this problem");
    }
    return CheckResult.of(
            FAULTS,
            Words.count(coverage.modelled(), "modelled fault") + ", each caught",
            coverage.missed())
        .withNotes(coverage.notes());
  }
}
