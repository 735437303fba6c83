package tilejudge.kind.described;

import com.google.common.math.LongMath;
import com.google.common.primitives.Longs;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import tilejudge.kind.InputSpace;
import tilejudge.problem.Tokens;

/**
 * Finds where an answer that stays the same while one number of the input moves, changes at last.
 * The inputs on both sides show {@code <} for {@code <=}, and chance would never draw them from a
 * wide range.
 */
final class AnswerSteps {

  private static final int MOST_TRIES = 100;
  private static final int LONGEST_INPUT = 300;

  /** A try that has begun is finished, which takes up to 66 more. */
  private static final int MOST_ANSWERS = 200;

  private final InputSource source;
  private final UnaryOperator<String> solution;
  private final Random random;
  private int answers;

  AnswerSteps(InputSource source, UnaryOperator<String> solution, Random random) {
    this.source = source;
    this.solution = solution;
    this.random = random;
  }

  /** Up to so many inputs, in pairs that differ by 1 in one number. */
  Set<String> find(int most) {
    Set<String> found = new LinkedHashSet<>();
    for (int tries = 0;
        tries < MOST_TRIES && answers < MOST_ANSWERS && found.size() + 2 <= most;
        tries++) {
      draw().ifPresent(one -> draw().ifPresent(other -> found.addAll(stepFrom(one, other))));
    }
    return found;
  }

  private Optional<String> draw() {
    return source
        .draw(1 + random.nextInt(InputSpace.SMALL_SIZE), random)
        .filter(input -> !input.isBlank() && input.length() <= LONGEST_INPUT);
  }

  /** One of the input's numbers is moved towards the value that the other has in its place. */
  private List<String> stepFrom(String input, String other) {
    List<MatchResult> tokens = Tokens.placesIn(input);
    List<MatchResult> others = Tokens.placesIn(other);
    int place = random.nextInt(Math.min(tokens.size(), others.size()));
    MatchResult token = tokens.get(place);
    Long from = Longs.tryParse(token.group());
    Long to = Longs.tryParse(others.get(place).group());
    return from == null || to == null || from.equals(to)
        ? List.of()
        : stepBetween(from, to, value -> Tokens.replaced(input, token, Long.toString(value)));
  }

  private List<String> stepBetween(long from, long to, LongFunction<String> inputWith) {
    long same = to > from ? from + 1 : from - 1;
    long other = to;
    Optional<String> last = answerTo(inputWith.apply(other));
    Optional<String> first = last.flatMap(any -> answerTo(inputWith.apply(from)));
    if (first.isEmpty() || first.equals(last) || !first.equals(answerTo(inputWith.apply(same)))) {
      return List.of();
    }
    for (long middle = LongMath.mean(same, other);
        middle != same && middle != other;
        middle = LongMath.mean(same, other)) {
      Optional<String> answer = answerTo(inputWith.apply(middle));
      if (answer.isEmpty()) {
        return List.of();
      } else if (answer.equals(first)) {
        same = middle;
      } else {
        other = middle;
      }
    }
    return List.of(inputWith.apply(same), inputWith.apply(other));
  }

  /** Empty if the input is not valid. */
  private Optional<String> answerTo(String input) {
    if (source.fault(input).isPresent()) {
      return Optional.empty();
    }
    answers++;
    return Optional.of(solution.apply(input));
  }
}
