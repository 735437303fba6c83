package tilejudge.reference;

import java.util.Arrays;

/** Reads the tiles of a typed board. */
final class TileText {
  private static final int LONGEST_TEXT = 200;
  private static final int MOST_JOINED_TILES = 10;
  private static final String SEPARATORS = ",;/|[]()\u00a0\u3000\uff0c";
  private static final String BLANKS = "xX_";

  private TileText() {}

  /** With up to ten digits for each board, every digit is a tile; beyond that every word is. */
  static int[] read(String text, int boards) {
    if (text.length() > LONGEST_TEXT) {
      throw new IllegalArgumentException(
          "a board is at most " + LONGEST_TEXT + " characters long, not " + text.length());
    }
    int[] digits = new int[text.length()];
    int[] words = new int[text.length()];
    int digitCount = 0;
    int wordCount = 0;
    boolean inWord = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      int digit = BLANKS.indexOf(c) >= 0 ? 0 : Character.digit(c, 10);
      if (digit >= 0) {
        digits[digitCount++] = digit;
        wordCount += inWord ? 0 : 1;
        words[wordCount - 1] = Math.min(100, words[wordCount - 1] * 10 + digit);
      } else if (!Character.isWhitespace(c) && SEPARATORS.indexOf(c) < 0) {
        throw new IllegalArgumentException(
            "'" + Character.toString(text.codePointAt(i)) + "' is not a tile");
      }
      inWord = digit >= 0;
    }
    if (digitCount <= MOST_JOINED_TILES * boards) {
      return Arrays.copyOf(digits, digitCount);
    }
    for (int i = 0; i < wordCount; i++) {
      if (words[i] > 99) {
        throw new IllegalArgumentException("no tile has three digits; put a space between tiles");
      }
    }
    return Arrays.copyOf(words, wordCount);
  }
}
