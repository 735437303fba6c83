package tilejudge.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A small problem, to double a number, and programs for it. Its secret inputs begin with 77. */
public final class Doubling {
  public static final String RIGHT = program("System.out.println(2 * n);");

  /** Passes the sample, and one of the two secret cases. */
  public static final String HALF_RIGHT = program("System.out.println(n % 2 == 1 ? 2 * n : 0);");

  private Doubling() {}

  public static String program(String body) {
    return "public class Main { public static void main(String[] a) throws Exception { long n = new java.util.Scanner(System.in).nextLong(); "
        + body
        + " } }\n";
  }

  public static Map<String, String> files() {
    return Map.of(
        "statement.md",
        "# Doubling\n\nPrint *twice* the number. <script>alert(1)</script> [Go](javascript:alert(1)) <!-- a note -->\n\n<!-- another note -->\n",
        "sample/1.in",
        "3\n",
        "sample/1.ans",
        "6\n",
        "secret/7700100002.in",
        "7700100002\n",
        "secret/7700100002.ans",
        "15400200004\n",
        "secret/7700100005.in",
        "7700100005\n",
        "secret/7700100005.ans",
        "15400200010\n");
  }

  public static Path writeTo(Path folder) throws IOException {
    for (Map.Entry<String, String> file : files().entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.writeString(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }

  public static byte[] zip(Map<String, String> files) {
    return zipOfBytes(Maps.transformValues(files, text -> text.getBytes(UTF_8)));
  }

  public static byte[] zipOfBytes(Map<String, byte[]> files) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return bytes.toByteArray();
  }
}
