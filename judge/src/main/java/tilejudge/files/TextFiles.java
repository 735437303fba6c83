package tilejudge.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import tilejudge.limits.Size;

/**
 * Bytes to text: by the byte-order mark if there is one, otherwise UTF-8. {@link #read} refuses
 * what is not text; the other methods put U+FFFD in its place.
 */
public final class TextFiles {
  /** Matches only from the start of a run, so that a long run is read once. */
  private static final Pattern RETURNS_AND_FEED = Pattern.compile("\\r(?<!\\r\\r)\\r*+\\n");

  private TextFiles() {}

  /** Waits for the stream's first bytes, which may be a byte-order mark. */
  public static Reader reader(InputStream stream) throws IOException {
    return reader(stream, UTF_8);
  }

  private static Reader reader(InputStream stream, Charset unmarked) throws IOException {
    BOMInputStream in = withoutMark(stream);
    return new InputStreamReader(in, encodingOf(in, unmarked));
  }

  private static BOMInputStream withoutMark(InputStream stream) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(stream)
        .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE)
        .get();
  }

  private static Charset encodingOf(BOMInputStream in, Charset unmarked) throws IOException {
    return in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : unmarked;
  }

  public static String decode(byte[] bytes) {
    return decode(bytes, UTF_8);
  }

  /** {@code unmarked} is the encoding of text that has no byte-order mark. */
  public static String decode(byte[] bytes, Charset unmarked) {
    try {
      return IOUtils.toString(reader(new ByteArrayInputStream(bytes), unmarked));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Reads a user's file, refusing one that is missing, unreadable, larger than {@code most} or not
   * valid text. So two files that differ never read the same through replaced characters.
   */
  public static String read(Path file, Size most) {
    try {
      if (Files.size(file) > most.bytes()) {
        throw new UnusableInputException(file + " is larger than the limit of " + most);
      }
      return decodeStrictly(Files.readAllBytes(file), file);
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", file, e);
    }
  }

  private static String decodeStrictly(byte[] bytes, Path file) throws IOException {
    BOMInputStream in = withoutMark(new ByteArrayInputStream(bytes));
    Charset encoding = encodingOf(in, UTF_8);
    ByteBuffer content = ByteBuffer.wrap(bytes).position(in.hasBOM() ? in.getBOM().length() : 0);
    CharBuffer decoded = CharBuffer.allocate(bytes.length);
    boolean malformed = encoding.newDecoder().decode(content, decoded, true).isError();
    String text = decoded.flip().toString();
    // UTF-16 without its mark is often valid UTF-8, but for the zero bytes that no text has.
    int fault = text.indexOf('\0') >= 0 ? text.indexOf('\0') : malformed ? text.length() : -1;
    if (fault >= 0) {
      throw new UnusableInputException(
          file
              + ", line "
              + lineAt(text, fault)
              + " is not "
              + encoding
              + " text; open the file in an editor and save it as UTF-8");
    }
    return text;
  }

  /** The number, from 1, of the line that holds a position. */
  public static long lineAt(String text, int position) {
    return 1
        + withPlainLineEnds(text.substring(0, position)).chars().filter(c -> c == '\n').count();
  }

  /**
   * With {@code \n} for each line end. Returns before a line feed are part of it, however many:
   * each careless conversion to Windows's line ends adds one.
   */
  public static String withPlainLineEnds(String text) {
    return text.indexOf('\r') < 0
        ? text
        : RETURNS_AND_FEED.matcher(text).replaceAll("\n").replace('\r', '\n');
  }
}
