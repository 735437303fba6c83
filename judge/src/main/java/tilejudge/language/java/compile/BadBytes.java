package tilejudge.language.java.compile;

import static tilejudge.language.Build.Cause.IN_DOUBT;
import static tilejudge.language.Build.Cause.NOT_A_PROGRAM;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import tilejudge.language.EncodingAdvice;

/**
 * The places outside comments where one source shows that it was read in the wrong encoding. This
 * only ever sends a student to review: no encoding is chosen here.
 */
final class BadBytes {
  private static final char REPLACEMENT = '\uFFFD';
  private static final String TEXT_BLOCK = "\"\"\"";
  private static final String WHAT_TO_DO = " " + EncodingAdvice.FOR_ANYONE;

  private final String path;
  private final String text;

  /** Once some bytes are bad, others may have made a character by chance. */
  private final boolean distrusted;

  /** For each such line, what the bytes are in. */
  private final NavigableMap<Integer, String> places = new TreeMap<>();

  /** A line on which a character's second byte was read as a backslash, or 0. */
  private int strayBackslash;

  private boolean binary;
  private int line = 1;

  private BadBytes(String path, String text) {
    this.path = path;
    this.text = text;
    distrusted = text.indexOf(REPLACEMENT) >= 0;
    if (distrusted || text.indexOf('\0') >= 0) {
      scan();
    }
  }

  /** Why a program that compiled from these sources may not be the one that was written. */
  static Optional<String> inLiterals(Map<String, String> texts) {
    return texts.entrySet().stream()
        .map(source -> new BadBytes(source.getKey(), source.getValue()))
        .filter(file -> !file.places.isEmpty())
        .findFirst()
        .map(file -> file.describe(file.places.firstKey(), "did not pass"));
  }

  /** The refusal to give in place of the errors, if the bytes of a file may have caused one. */
  static Optional<Compilation.Failed> behind(
      List<Output.Message> errors, Map<String, String> texts) {
    Map<String, BadBytes> files = new TreeMap<>();
    return errors.stream()
        .flatMap(
            error ->
                files
                    .computeIfAbsent(
                        error.path(), path -> new BadBytes(path, texts.getOrDefault(path, "")))
                    .explain(error.line())
                    .stream())
        .findFirst();
  }

  private Optional<Compilation.Failed> explain(int errorLine) {
    if (text.contains("m\0a\0i\0n") || text.contains("c\0l\0a\0s\0s")) {
      return refusal(
          path
              + ":1: every other byte is zero, as in UTF-16 without a byte-order mark."
              + WHAT_TO_DO);
    } else if (binary) {
      return Optional.of(
          new Compilation.Failed(
              NOT_A_PROGRAM, path + " is not text. Hand in the Java source, saved as UTF-8."));
    }
    int blamed = places.containsKey(errorLine) ? errorLine : strayBackslash;
    return blamed == 0 ? Optional.empty() : refusal(describe(blamed, "does not compile"));
  }

  private static Optional<Compilation.Failed> refusal(String reason) {
    return Optional.of(new Compilation.Failed(IN_DOUBT, reason));
  }

  private String describe(int where, String outcome) {
    return "%s:%d: %s has bytes in another encoding than the one the file was read in, which may be why the program %s.%s"
        .formatted(path, where, places.getOrDefault(where, "a comment"), outcome, WHAT_TO_DO);
  }

  /** javac's tokenizer is not public, and its trees keep nothing of what it could not read. */
  private void scan() {
    for (int at = 0; at < text.length(); ) {
      if (text.startsWith("//", at)) {
        at = comment(at + 2, "\n");
      } else if (text.startsWith("/*", at)) {
        at = comment(at + 2, "*/");
      } else if (text.startsWith(TEXT_BLOCK, at)) {
        at = literal(at, TEXT_BLOCK, "a string");
      } else if (text.charAt(at) == '"') {
        at = literal(at, "\"", "a string");
      } else if (text.charAt(at) == '\'') {
        at = literal(at, "'", "a char literal");
      } else {
        binary |= text.charAt(at) == '\0' && line == 1;
        at = pass(at, "a name or other code");
      }
    }
  }

  private int comment(int from, String end) {
    int at = from;
    while (at < text.length() && !text.startsWith(end, at) && !(end.equals("\n") && endsLine(at))) {
      if (isBad(at) && text.startsWith("\\u", at + 1)) {
        strayBackslash = line;
      }
      line += endsLine(at++) ? 1 : 0;
    }
    return end.equals("\n") ? at : at + end.length();
  }

  private int literal(int start, String quote, String what) {
    int at = start + quote.length();
    while (at < text.length() && !text.startsWith(quote, at)) {
      if (endsLine(at) && !quote.equals(TEXT_BLOCK)) {
        return at;
      } else if (text.charAt(at) == '\\' && at + 1 < text.length()) {
        strayBackslash = isBad(at - 1) && quote.equals(TEXT_BLOCK) ? line : strayBackslash;
        at++;
      }
      at = pass(at, what);
    }
    return at + quote.length();
  }

  private int pass(int at, String what) {
    if (isBad(at)) {
      places.putIfAbsent(line, what);
    }
    line += endsLine(at) ? 1 : 0;
    return at + 1;
  }

  private boolean isBad(int at) {
    return distrusted && !CharMatcher.ascii().matches(text.charAt(at));
  }

  private boolean endsLine(int at) {
    return text.charAt(at) == '\n' || (text.charAt(at) == '\r' && !text.startsWith("\n", at + 1));
  }
}
