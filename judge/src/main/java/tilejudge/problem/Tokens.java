package tilejudge.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tilejudge.terminal.Printable;

/** Walks over the tokens of a text: the runs of characters between ASCII white space. */
public final class Tokens {
  private static final int LONGEST_QUOTE = 40;
  private static final Pattern TOKEN = Pattern.compile("\\S+");
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?+(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[eE][+-]?+\\d++)?+");

  private final String text;
  private int position;

  public Tokens(String text) {
    this.text = text;
  }

  public static List<String> of(String text) {
    List<String> all = new ArrayList<>();
    Tokens tokens = new Tokens(text);
    for (String token = tokens.next(); !token.isEmpty(); token = tokens.next()) {
      all.add(token);
    }
    return all;
  }

  /** The same for texts with the same tokens. */
  public static int hashOf(String text) {
    int hash = 0;
    for (int i = 0, length = text.length(); i < length; i++) {
      char next = text.charAt(i);
      hash = isSpace(next) ? hash : 31 * hash + next;
    }
    return hash;
  }

  /** Where each token is. */
  public static List<MatchResult> placesIn(String text) {
    return TOKEN.matcher(text).results().toList();
  }

  /** The text with another token at this place. */
  public static String replaced(String text, MatchResult place, String token) {
    return text.substring(0, place.start()) + token + text.substring(place.end());
  }

  /** A token in quotes for a message, cut if it is long. */
  public static String quote(String token) {
    return '"' + Printable.head(token, LONGEST_QUOTE) + '"';
  }

  /** Stricter than {@link Double#parseDouble}, which also takes {@code NaN} and {@code 1f}. */
  public static boolean isDecimal(String token) {
    return DECIMAL.matcher(token).matches();
  }

  /** The next token, or an empty string at the end. */
  public String next() {
    skip(true);
    return take(false);
  }

  /** The white space before the next token. */
  String space() {
    return take(true);
  }

  /**
   * Moves both past the text that they have in common, to the end of a token. That is several times
   * quicker than taking each token.
   */
  void skipSharedWith(Tokens other) {
    String own = text;
    String others = other.text;
    int offset = other.position - position;
    int last = Math.min(own.length(), others.length() - offset);
    int end = position;
    while (end < last && own.charAt(end) == others.charAt(end + offset)) {
      end++;
    }
    // The last token, and the space before it, may go on differently.
    position = startOfRun(startOfRun(end, false), true);
    other.position = position + offset;
  }

  private int startOfRun(int end, boolean space) {
    int start = end;
    while (start > position && isSpace(text.charAt(start - 1)) == space) {
      start--;
    }
    return start;
  }

  /** How many tokens lie behind it. */
  int countPassed() {
    int count = 0;
    for (Tokens passed = new Tokens(text.substring(0, position)); !passed.next().isEmpty(); ) {
      count++;
    }
    return count;
  }

  private String take(boolean space) {
    int start = position;
    skip(space);
    return text.substring(start, position);
  }

  private void skip(boolean space) {
    int end = position;
    for (int length = text.length(); end < length && isSpace(text.charAt(end)) == space; ) {
      end++;
    }
    position = end;
  }

  private static boolean isSpace(char c) {
    return c <= ' ' && (c == ' ' || (c >= '\t' && c <= '\r'));
  }
}
