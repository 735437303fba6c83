package tilejudge.explain.fix;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilejudge.files.Digest;
import tilejudge.language.edit.Trial;
import tilejudge.problem.Checker;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;
import tilejudge.sandbox.SandboxException;

/** An input that variants are tried on, with what has been learnt of it. */
final class Probe {
  /** The distance of a run that gave no answer. A wrong answer is nearer, and a right one is 0. */
  static final double NO_ANSWER = 1;

  private static final int MOST_TOKENS_COMPARED = 200;

  final TestCase testCase;

  /** Whether the ordinary judge has seen a program fail it. */
  final boolean known;

  private final Checker checker;
  private final Map<String, Double> distances = new HashMap<>();
  private int checked;
  private int runs;
  private int failures;

  Probe(TestCase testCase, boolean known, Checker checker) {
    this.testCase = testCase;
    this.known = known;
    this.checker = checker;
  }

  String input() {
    return testCase.input();
  }

  double distanceOf(Trial trial) {
    if (trial.ending() != Trial.Ending.FINISHED) {
      return NO_ANSWER;
    }
    // Variants can print a great deal, so only short outputs are their own keys.
    String output = trial.output();
    String key = output.length() < 200 ? output : new Digest().add(output).hex();
    return distances.computeIfAbsent(key, unused -> judge(output));
  }

  private double judge(String output) {
    if (isRight(output)) {
      return 0;
    }
    List<String> right = headOf(testCase.answer());
    List<String> given = headOf(output);
    int differing = 0;
    for (AbstractDelta<String> delta : DiffUtils.diff(right, given).getDeltas()) {
      differing += delta.getSource().size() + delta.getTarget().size();
    }
    return 0.4 + 0.5 * differing / Math.max(1, right.size() + given.size());
  }

  boolean isRight(String output) {
    if (output.equals(testCase.answer()) && !output.isBlank()) {
      return true;
    }
    checked++;
    try {
      return checker.objection(input(), testCase.answer(), output).isEmpty();
    } catch (SandboxException checkerCrashed) {
      // A variant can print what the checker never expected.
      return false;
    }
  }

  private static List<String> headOf(String text) {
    List<String> tokens =
        Tokens.of(text.substring(0, Math.min(text.length(), 20 * MOST_TOKENS_COMPARED)));
    return tokens.subList(0, Math.min(tokens.size(), MOST_TOKENS_COMPARED));
  }

  /** How many outputs the checker has been asked about. */
  int checked() {
    return checked;
  }

  void count(int tried, int failed) {
    runs += tried;
    failures += failed;
  }

  /** The chance that it stops a variant, going from a first guess to what has been seen. */
  double strictness(double guess) {
    return (failures + 4 * guess) / (runs + 4);
  }
}
