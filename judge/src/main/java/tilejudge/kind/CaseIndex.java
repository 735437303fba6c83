package tilejudge.kind;

import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.Multimaps;
import java.util.List;
import java.util.function.UnaryOperator;
import tilejudge.problem.TestCase;
import tilejudge.problem.TokenChecker;
import tilejudge.problem.Tokens;

/** Finds the cases that have an input, however it is written. It copies none of their text. */
final class CaseIndex {
  private final UnaryOperator<String> comparable;
  private final ImmutableListMultimap<Integer, TestCase> byHash;

  /** Inputs that are the same have the same tokens once they are made {@code comparable}. */
  CaseIndex(List<TestCase> cases, UnaryOperator<String> comparable) {
    this.comparable = comparable;
    byHash = Multimaps.index(cases, each -> Tokens.hashOf(comparable.apply(each.input())));
  }

  List<TestCase> with(String input) {
    String wanted = comparable.apply(input);
    return byHash.get(Tokens.hashOf(wanted)).stream()
        .filter(
            each ->
                TokenChecker.EXACT.objection("", comparable.apply(each.input()), wanted).isEmpty())
        .toList();
  }
}
