package tilejudge.kind.sliding.solve;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.files.TextFiles;
import tilejudge.files.UnusableInputException;

/** The lines of a stream as they arrive, without empty ones and those that begin with {@code #}. */
public final class IncomingLines {
  private static final int LONGEST_LINE = 1000;

  private final Reader reader;
  private final char[] buffer = new char[1 << 16];
  private int position;
  private int end;
  private int number;
  private char previous;
  private @Nullable String peeked;

  /** Waits for the stream's first bytes, which may be a byte-order mark. */
  public IncomingLines(InputStream stream) throws IOException {
    reader = TextFiles.reader(stream);
  }

  /** The next line, which stays to be read; empty at the end. */
  public Optional<String> peek() throws IOException {
    while (peeked == null && fill()) {
      String line = readLine().strip();
      peeked = line.isEmpty() || line.startsWith("#") ? null : line;
    }
    return Optional.ofNullable(peeked);
  }

  Optional<String> next() throws IOException {
    Optional<String> line = peek();
    peeked = null;
    return line;
  }

  /** Of the line last read, from 1. */
  int number() {
    return number;
  }

  /** Whether more than white space has already arrived. */
  boolean hasWaiting() {
    for (int i = position; i < end; i++) {
      if (!Character.isWhitespace(buffer[i])) {
        return true;
      }
    }
    return peeked != null;
  }

  private String readLine() throws IOException {
    StringBuilder line = new StringBuilder();
    number++;
    while (fill()) {
      boolean afterReturn = previous == '\r';
      previous = buffer[position++];
      if (previous == '\r' || (previous == '\n' && !afterReturn)) {
        break;
      } else if (line.length() == LONGEST_LINE) {
        throw new UnusableInputException(
            "line " + number + " is longer than " + LONGEST_LINE + " characters");
      } else if (previous != '\n') {
        line.append(previous);
      }
    }
    return line.toString();
  }

  private boolean fill() throws IOException {
    if (position == end) {
      end = reader.read(buffer);
      position = 0;
    }
    return position < end;
  }
}
