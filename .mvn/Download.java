import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;

/** Saves a URL to a file if it has the given SHA-512, so that mvnw needs nothing but a JDK. */
final class Download {
  private Download() {}

  public static void main(String[] arguments) throws Exception {
    try (InputStream in = URI.create(arguments[0]).toURL().openStream()) {
      byte[] bytes = in.readAllBytes();
      String digest = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-512").digest(bytes));
      if (!digest.equals(arguments[1])) {
        throw new IllegalStateException("the download has the wrong checksum: " + digest);
      }
      Files.write(Path.of(arguments[2]), bytes);
    }
  }
}
