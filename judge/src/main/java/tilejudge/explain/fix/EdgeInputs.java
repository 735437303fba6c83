package tilejudge.explain.fix;

import com.google.common.collect.Range;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilejudge.language.SourceFile;
import tilejudge.problem.Tokens;

/**
 * Makes inputs that lie on the edges which programs draw for themselves. Chance seldom finds the
 * one number in a billion that a comparison gets wrong, or the one word that a program looks for.
 */
final class EdgeInputs {

  private static final Pattern WHOLE = Pattern.compile("-?\\d{1,19}");
  private static final Pattern NUMBER_IN_SOURCE = Pattern.compile("(?<![\\w.])\\d{1,19}");
  private static final Pattern TEXT_IN_SOURCE = Pattern.compile("[\"']([^\\s\"'\\\\]{1,20})[\"']");

  /** Where an {@code int}, its square, and a {@code double}'s exact range end. */
  private static final List<BigInteger> TYPES_ENDS =
      Stream.of(1L << 31, 46_341L, 1L << 32, 1L << 53).map(BigInteger::valueOf).toList();

  private final List<BigInteger> numbers;
  private final List<String> texts;

  EdgeInputs(List<SourceFile> programs) {
    numbers =
        Stream.concat(
                found(programs, NUMBER_IN_SOURCE, 0).map(BigInteger::new), TYPES_ENDS.stream())
            .distinct()
            .toList();
    texts = found(programs, TEXT_IN_SOURCE, 1).distinct().toList();
  }

  private static Stream<String> found(List<SourceFile> programs, Pattern pattern, int group) {
    return programs.stream()
        .flatMap(source -> pattern.matcher(source.text()).results())
        .map(match -> match.group(group));
  }

  /**
   * Where each of these inputs is one integer, any between the least and the greatest is taken to
   * be valid. Some three must follow one another, since a task may be only for odd numbers or
   * primes.
   */
  static Optional<Predicate<String>> rangeOf(Stream<String> inputs) {
    Predicate<String> single = input -> WHOLE.matcher(input.strip()).matches();
    NavigableSet<BigInteger> seen = new TreeSet<>();
    for (Iterator<String> each = inputs.iterator(); each.hasNext(); ) {
      String input = each.next();
      if (!single.test(input)) {
        return Optional.empty();
      }
      seen.add(new BigInteger(input.strip()));
    }
    if (seen.stream()
        .noneMatch(
            one -> seen.containsAll(List.of(one.add(BigInteger.ONE), one.add(BigInteger.TWO))))) {
      return Optional.empty();
    }
    Range<BigInteger> range = Range.closed(seen.first(), seen.last());
    return Optional.of(single.and(input -> range.contains(new BigInteger(input.strip()))));
  }

  /**
   * These inputs, each with a token or two changed, without end. They need not be valid. Every
   * other one takes the next value beside a constant, so that none is left to chance.
   */
  Stream<String> near(List<String> inputs, Random random) {
    Iterator<BigInteger> due =
        numbers.stream()
            .flatMap(
                edge -> Stream.of(edge, edge.add(BigInteger.ONE), edge.subtract(BigInteger.ONE)))
            .flatMap(value -> Stream.of(value, value.negate()))
            .distinct()
            .toList()
            .iterator();
    return Stream.iterate(true, inTurn -> !inTurn)
        .map(
            inTurn ->
                inTurn && due.hasNext()
                    ? holding(due.next(), any(inputs, random), random)
                    : changed(any(inputs, random), random));
  }

  private static String holding(BigInteger value, String input, Random random) {
    List<MatchResult> wholes = WHOLE.matcher(input).results().toList();
    return wholes.isEmpty() ? input : Tokens.replaced(input, any(wholes, random), value.toString());
  }

  private String changed(String input, Random random) {
    String changed = input;
    do {
      List<MatchResult> tokens = Tokens.placesIn(changed);
      if (tokens.isEmpty()) {
        break;
      }
      MatchResult token = any(tokens, random);
      String other = any(tokens, random).group();
      changed =
          Tokens.replaced(
              changed,
              token,
              WHOLE.matcher(token.group()).matches()
                  ? number(other, any(tokens, random).group(), random)
                  : word(token.group(), other, random));
    } while (random.nextInt(3) == 0);
    return changed;
  }

  /** At or beside a constant, another value of the input, or the sum or difference of two. */
  private String number(String other, String third, Random random) {
    BigInteger edge = any(numbers, random);
    if (random.nextBoolean() && WHOLE.matcher(other).matches()) {
      BigInteger step =
          WHOLE.matcher(third).matches() && random.nextBoolean() ? new BigInteger(third) : edge;
      edge = new BigInteger(other).add(step.multiply(upToOne(random)));
    } else if (random.nextInt(4) == 0) {
      edge = edge.negate();
    }
    return edge.add(upToOne(random)).toString();
  }

  private static BigInteger upToOne(Random random) {
    return BigInteger.valueOf(random.nextInt(-1, 2));
  }

  /** One of the programs' texts or another word, in its place or written over a part of it. */
  private String word(String old, String other, Random random) {
    String piece = texts.isEmpty() || random.nextInt(3) == 0 ? other : any(texts, random);
    int room = old.length() - piece.length();
    if (room <= 0 || random.nextInt(4) == 0) {
      return piece;
    }
    int start = any(List.of(0, room, random.nextInt(room + 1)), random);
    return old.substring(0, start) + piece + old.substring(start + piece.length());
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
