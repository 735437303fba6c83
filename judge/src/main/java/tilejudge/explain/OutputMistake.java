package tilejudge.explain;

import com.google.common.base.CharMatcher;
import com.google.common.primitives.Longs;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tilejudge.problem.Tokens;

/**
 * The ways in which an output can be wrong though the right answer is all but there. The first that
 * fits wins.
 */
enum OutputMistake {
  NO_OUTPUT(
      "prints nothing",
      "The program prints nothing. Look for a function that is never called, a result that is returned but not printed, or a path that ends without printing. If it writes through a buffer, flush or close that before the program ends.",
      (answer, output) -> output.isBlank()),
  SPACING(
      "has the right text, spaced wrongly",
      "The text is right, but the spaces or line breaks in it are not. Space it as the right answer is spaced.",
      OutputMistake::isSpacedOtherwise),
  LETTER_CASE(
      "has the right words in the wrong letter case",
      "The words are right, but not their capital and small letters. Spell them exactly as the statement does.",
      (answer, output) -> tokensAgree(answer, output, String::equalsIgnoreCase)),
  NUMBER_FORMAT(
      "has the right numbers, written in another way",
      "The values are right, but not the way that they are written. Print an integer with no decimal point or exponent, and a fraction with a point. Give each the leading zeros and the decimals that the statement asks for, and no more.",
      OutputMistake::hasSameNumbers),
  OVERFLOW(
      "keeps a large value in 32 bits",
      "What is printed is what is left of the right answer in 32 bits. Use a 64-bit type for it, and for every sum and product on the way to it.",
      (answer, output) -> tokensAgree(answer, output, OutputMistake::isLow32Bits)),
  EXTRA_OUTPUT(
      "prints the right answer among other text",
      "The right answer is there, but among other text. Print the answer alone, with no prompt, label or brackets, and send anything else to the error stream.",
      OutputMistake::isAmongText);

  private static final int LONGEST_NUMBER = 60;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?\\d*+(?:\\.\\d*+)?+(?:[eE][+-]?\\d{1,3})?");
  private static final Pattern WORD = Pattern.compile("-?\\d++(?:\\.\\d++)?+|\\p{L}++|\\S");

  /** The parts of "01:06" or "1.50," but not of "1,000". */
  private static final Pattern PART = Pattern.compile("-?\\d++(?:[.,]\\d++){0,9}+|\\p{L}++|\\S");

  private static final Pattern PROMPT = Pattern.compile("(?m)^.*\\p{L} ?[:?]");
  private static final CharMatcher LABEL_MARKS = CharMatcher.anyOf(":=?[,");
  private static final Pattern STRAY = Pattern.compile("[\\p{Cc}\\x{FFFD}]");

  final String summary;
  final String explanation;

  @SuppressWarnings("ImmutableEnumChecker") // None of the tests has any state.
  private final BiPredicate<String, String> fits;

  OutputMistake(String summary, String explanation, BiPredicate<String, String> fits) {
    this.summary = summary;
    this.explanation = explanation;
    this.fits = fits;
  }

  /** For an output that has been judged wrong. */
  static Optional<OutputMistake> in(String answer, String output) {
    return Arrays.stream(values()).filter(each -> each.fits.test(answer, output)).findFirst();
  }

  String fault() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether such an output leaves no doubt that the program found the right answer. */
  boolean isOnlySpelling() {
    return this == SPACING || this == LETTER_CASE || this == NUMBER_FORMAT;
  }

  /**
   * Words or numbers may run together, or be split, but not both: "12 3" for "1 23" has other
   * values, and a figure of stars has other rows.
   */
  private static boolean isSpacedOtherwise(String answer, String output) {
    if (!String.join("", Tokens.of(answer)).equals(String.join("", Tokens.of(output)))) {
      return false;
    }
    Set<Integer> wanted = gapsBetweenLikes(answer);
    Set<Integer> printed = gapsBetweenLikes(output);
    return wanted.containsAll(printed) || printed.containsAll(wanted);
  }

  /** Each is counted in the characters before it that are not white space. */
  private static Set<Integer> gapsBetweenLikes(String text) {
    Set<Integer> gaps = new HashSet<>();
    int characters = 0;
    int before = Character.UNASSIGNED;
    for (String token : Tokens.of(text)) {
      if (Character.getType(token.charAt(0)) == before) {
        gaps.add(characters);
      }
      characters += token.length();
      before = Character.getType(token.charAt(token.length() - 1));
    }
    return gaps;
  }

  private static boolean tokensAgree(
      String answer, String output, BiPredicate<String, String> alike) {
    return agree(Tokens.of(answer), Tokens.of(output), alike);
  }

  private static boolean hasSameNumbers(String answer, String output) {
    List<String> wanted = partsOf(answer, PART);
    List<String> printed = partsOf(output, PART);
    return tokensAgree(answer, output, OutputMistake::isSameNumber)
        || (!wanted.equals(printed) && agree(wanted, printed, OutputMistake::isSameNumber));
  }

  private static List<String> partsOf(String text, Pattern part) {
    return part.matcher(text).results().map(MatchResult::group).toList();
  }

  private static boolean agree(
      List<String> wanted, List<String> printed, BiPredicate<String, String> alike) {
    return wanted.size() == printed.size()
        && IntStream.range(0, wanted.size())
            .allMatch(
                i ->
                    wanted.get(i).equals(printed.get(i))
                        || alike.test(wanted.get(i), printed.get(i)));
  }

  /**
   * Equal, or equal once the output is rounded to the answer's decimals, or the answer to at least
   * two of the output's.
   */
  private static boolean isSameNumber(String wanted, String printed) {
    BigDecimal right = number(wanted).orElse(null);
    BigDecimal got = number(printed.replace(',', '.')).orElse(null);
    if (right == null || got == null) {
      return false;
    }
    int decimals = Math.min(right.scale(), got.scale());
    return right.compareTo(got) == 0
        || (right.scale() != got.scale()
            && decimals >= (right.scale() < got.scale() ? 1 : 2)
            && right
                    .setScale(decimals, RoundingMode.HALF_UP)
                    .compareTo(got.setScale(decimals, RoundingMode.HALF_UP))
                == 0);
  }

  private static Optional<BigDecimal> number(String token) {
    try {
      return Optional.of(token)
          .filter(text -> text.length() <= LONGEST_NUMBER && NUMBER.matcher(text).matches())
          .map(BigDecimal::new);
    } catch (NumberFormatException noDigits) {
      return Optional.empty();
    }
  }

  /** Zero is left of too many numbers, and printed for too many other reasons, to show anything. */
  private static boolean isLow32Bits(String wanted, String printed) {
    Long right = Longs.tryParse(wanted);
    return right != null
        && right.intValue() != 0
        && printed.equals(Integer.toString(right.intValue()));
  }

  /**
   * The answer's words come in order, and whatever else is printed holds no number, except in a
   * prompt. Stray bytes, and more of the answer's own words, are no prompt or label.
   */
  private static boolean isAmongText(String answer, String output) {
    Deque<String> wanted = new ArrayDeque<>(partsOf(answer, WORD));
    String plain = PROMPT.matcher(answer).find() ? output : PROMPT.matcher(output).replaceAll(":");
    boolean answerHasWords = wanted.stream().anyMatch(word -> Character.isLetter(word.charAt(0)));
    Set<String> own = new HashSet<>(wanted);
    int extras = 0;
    boolean afterExtraWord = false;
    for (String word : partsOf(plain, WORD)) {
      boolean isExtra = !word.equals(wanted.peek());
      boolean isLetters = Character.isLetter(word.charAt(0));
      // "not prime" is not "prime" with a label.
      if (!isExtra && isLetters && afterExtraWord) {
        return false;
      } else if (!isExtra) {
        wanted.remove();
      } else if (Character.isDigit(word.charAt(word.length() - 1))) {
        return false;
      } else if (!own.contains(word) && !STRAY.matcher(word).matches()) {
        extras++;
      }
      afterExtraWord = isExtra && isLetters;
    }
    return wanted.isEmpty()
        && extras > 0
        && !answer.isBlank()
        && (!answerHasWords || LABEL_MARKS.countIn(output) > LABEL_MARKS.countIn(answer));
  }
}
