package tilejudge.language.java.runner;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for {@link Scanner} in a warm JVM, where the real one's regular expressions and locale
 * data cost more than most programs do. It answers only the plainest questions. At anything else,
 * every failure included, a real one takes over for good.
 *
 * <p>A long input is borrowed whole from the stream, and put back before a real scanner or a second
 * one could miss it. What the real one would have taken is counted, so a program that is too slow
 * because of its scanner is still found out.
 */
public final class QuickScanner implements Iterator<String>, Closeable {
  /** As much as the real one asks for at first, so that a shared stream is left as it would be. */
  private static final int FIRST_READ = 1024;

  /** The characters that a case may pass over quickly: a few milliseconds of the real one's. */
  private static final int ALLOWANCE = 32_768;

  /** A borrowed input adds so many times its length, for looking at a token before taking it. */
  private static final int PASSES = 4;

  /** The real one holds several copies of a token or a line, which could pass a memory limit. */
  private static final int LONGEST_PIECE = 65_536;

  /** A borrowed input is held up to four times, in a heap that the program needs too. */
  private static final int HEAP_BYTES_A_BYTE = 16;

  private static long allowanceLeft;
  private static long nanosSpared;
  private static int scannersOnInput;
  private static @Nullable QuickScanner borrower;

  private final Reader source;
  private final @Nullable InputStream standardInput;
  private final List<ScannerQuestion> answered = new ArrayList<>();

  /** What has been read from the source; null before the first read. */
  private @Nullable String text;

  private int position;
  private boolean closed;
  private @Nullable Scanner real;

  public QuickScanner(InputStream stream) {
    Objects.requireNonNull(stream, "source");
    source = new InputStreamReader(stream, Charset.defaultCharset());
    standardInput = stream == System.in ? stream : null;
    if (standardInput == null) {
      real();
    }
  }

  public QuickScanner(String whole) {
    source = new StringReader(whole);
    standardInput = null;
  }

  static void beginCase() {
    allowanceLeft = ALLOWANCE;
    nanosSpared = 0;
    scannersOnInput = 0;
    borrower = null;
  }

  /** About how much longer real scanners would have taken in this case. */
  static long nanosSpared() {
    return nanosSpared;
  }

  /** Comes before each scanner on standard input, but only if nothing else ever reads that. */
  public static void beforeScannerOnInput() {
    scannersOnInput++;
    if (borrower != null) {
      borrower.real();
    }
  }

  @Override
  public boolean hasNext() {
    return (Boolean) ask(ScannerQuestion.HAS_NEXT);
  }

  @Override
  public String next() {
    return (String) ask(ScannerQuestion.NEXT);
  }

  public boolean hasNextInt() {
    return (Boolean) ask(ScannerQuestion.HAS_INT);
  }

  public int nextInt() {
    return (Integer) ask(ScannerQuestion.INT);
  }

  public boolean hasNextLong() {
    return (Boolean) ask(ScannerQuestion.HAS_LONG);
  }

  public long nextLong() {
    return (Long) ask(ScannerQuestion.LONG);
  }

  public boolean hasNextDouble() {
    return (Boolean) ask(ScannerQuestion.HAS_DOUBLE);
  }

  public double nextDouble() {
    return (Double) ask(ScannerQuestion.DOUBLE);
  }

  public float nextFloat() {
    return (Float) ask(ScannerQuestion.FLOAT);
  }

  public boolean hasNextLine() {
    return (Boolean) ask(ScannerQuestion.HAS_LINE);
  }

  public String nextLine() {
    return (String) ask(ScannerQuestion.LINE);
  }

  @Override
  public void close() {
    closed = true;
    try {
      // A stream must stay open to be put back.
      if (borrower != this) {
        (real == null ? source : real).close();
      }
    } catch (IOException asTheRealOneDoes) {
      // It only remembers the failure.
    }
  }

  @Override
  public void remove() {
    real().remove();
  }

  @Override
  public String toString() {
    return real().toString();
  }

  private Object ask(ScannerQuestion question) {
    String all = real != null || closed || allowanceLeft <= 0 ? null : plainText();
    Object answer = all == null ? null : plainAnswer(question, all);
    if (answer == null) {
      return question.putTo(real());
    }
    answered.add(question);
    return answer;
  }

  /** Null if the real one must be asked. */
  private @Nullable Object plainAnswer(ScannerQuestion question, String all) {
    boolean ofLine = question == ScannerQuestion.LINE || question == ScannerQuestion.HAS_LINE;
    int length = all.length();
    int start = position;
    while (!ofLine && start < length && ends(all.charAt(start), false)) {
      start++;
    }
    int end = start;
    while (end < length && !ends(all.charAt(end), ofLine)) {
      end++;
    }
    allowanceLeft -= 1 + end - position;
    if (end - position > LONGEST_PIECE) {
      return null;
    } else if (start == length) {
      return question.onlyLooks ? false : null;
    }
    Object value = question.plainValueOf(all.substring(start, end));
    if (value != null && !question.onlyLooks) {
      nanosSpared += question.realNanos(end - position);
      int separator = !ofLine || end == length ? 0 : all.startsWith("\r\n", end) ? 2 : 1;
      position = end + separator;
    }
    return value != null && question.onlyLooks ? true : value;
  }

  private static boolean ends(char next, boolean ofLine) {
    return next <= ' ' && (ofLine ? next == '\n' || next == '\r' : Character.isWhitespace(next));
  }

  /** The whole input, or null if it is not ASCII, or is long and cannot be borrowed. */
  private @Nullable String plainText() {
    if (text != null) {
      return text;
    }
    allowanceLeft -= FIRST_READ;
    char[] buffer = new char[FIRST_READ];
    try {
      if (standardInput != null && scannersOnInput == 1 && suitsBorrowing(standardInput)) {
        return borrow(standardInput);
      }
      text = new String(buffer, 0, Math.max(0, source.read(buffer)));
      boolean plain =
          text.length() < FIRST_READ && (standardInput == null || standardInput.available() == 0);
      for (int i = 0; i < text.length(); i++) {
        plain &= buffer[i] < 128;
      }
      return plain ? text : null;
    } catch (IOException closedByAnother) {
      return null;
    }
  }

  private static boolean suitsBorrowing(InputStream stream) throws IOException {
    return stream.markSupported()
        && stream.available() >= FIRST_READ
        && stream.available() <= Runtime.getRuntime().maxMemory() / HEAP_BYTES_A_BYTE;
  }

  private @Nullable String borrow(InputStream stream) throws IOException {
    byte[] bytes = new byte[stream.available()];
    stream.mark(Integer.MAX_VALUE);
    borrower = this;
    stream.readNBytes(bytes, 0, bytes.length);
    for (byte each : bytes) {
      if (each < 0) {
        return null;
      }
    }
    allowanceLeft += (long) PASSES * bytes.length;
    text = new String(bytes, ISO_8859_1);
    return text;
  }

  private void putBack() {
    borrower = null;
    text = null;
    try {
      Objects.requireNonNull(standardInput).reset();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Brings a real one to the same state, by asking it all that this one was asked. */
  private Scanner real() {
    if (real == null) {
      if (borrower == this) {
        putBack();
      }
      real = new Scanner(new ReadAgain(text == null ? "" : text, source));
      for (ScannerQuestion question : answered) {
        question.putTo(real);
      }
      answered.clear();
      if (closed) {
        real.close();
      }
    }
    return real;
  }

  /** What has been read already, and then the rest of the source. */
  private static final class ReadAgain implements Readable, Closeable {
    private final Reader source;
    private String first;

    ReadAgain(String first, Reader source) {
      this.first = first;
      this.source = source;
    }

    @Override
    public int read(CharBuffer target) throws IOException {
      int count = first.length();
      target.put(first);
      first = "";
      return count > 0 ? count : source.read(target);
    }

    @Override
    public void close() throws IOException {
      source.close();
    }
  }
}
