package tilejudge.terminal;

/** Makes users' text safe to print: it cannot move the cursor, recolour or reorder the screen. */
public final class Printable {
  private Printable() {}

  /** The text on one line, with every control character written as an escape. */
  public static String line(String text) {
    return escape(text, false);
  }

  /** The text with its line breaks and tabs kept, and other control characters escaped. */
  public static String block(String text) {
    return escape(text.replace("\r\n", "\n"), true);
  }

  /** The first {@code most} characters, and three dots if there are more. It escapes nothing. */
  public static String head(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most)) + "...";
  }

  private static String escape(String text, boolean keepLayout) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isControl(c) || (keepLayout && (c == '\n' || c == '\t'))) {
        safe.append(c);
      } else if (c == '\n') {
        safe.append("\\n");
      } else {
        safe.append(String.format("\\u%04x", (int) c));
      }
    }
    return safe.toString();
  }

  private static boolean isControl(char c) {
    boolean separatorOrDirection = (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    return Character.isISOControl(c) || separatorOrDirection;
  }
}
