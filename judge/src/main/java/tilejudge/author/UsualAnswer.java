package tilejudge.author;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Multiset;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.ProblemSettings;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;

/** An answer that so many secret cases have that a program could score by printing only that. */
public record UsualAnswer(String text, int cases, int secretCases) {
  private static final int FEWEST_CASES = 10;
  private static final double SHARE = 0.9;

  /** Empty with a checker of the teacher's own, to which a stored answer may mean nothing. */
  public static Optional<UsualAnswer> among(List<TestCase> cases, ProblemSettings settings) {
    Multiset<String> answers =
        cases.stream()
            .filter(each -> !each.sample())
            .map(each -> each.answer().strip())
            .collect(ImmutableMultiset.toImmutableMultiset());
    if (answers.size() < FEWEST_CASES || settings.comparison() instanceof CustomChecker) {
      return Optional.empty();
    }
    return answers.entrySet().stream()
        .max(Comparator.comparingInt(Multiset.Entry::getCount))
        .filter(usual -> usual.getCount() >= SHARE * answers.size())
        .map(
            usual ->
                new UsualAnswer(
                    Objects.requireNonNull(usual.getElement()), usual.getCount(), answers.size()));
  }

  public boolean isTheOnlyOne() {
    return cases == secretCases;
  }

  /** With no capital and no full stop. */
  public String words() {
    return "a program that always prints %s passes %d of the %d secret cases; add inputs with other answers under secret/, or draw them with a generator"
        .formatted(Tokens.quote(text), cases, secretCases);
  }
}
