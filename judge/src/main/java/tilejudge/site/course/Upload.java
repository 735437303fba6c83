package tilejudge.site.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import tilejudge.files.DiskNames;
import tilejudge.terminal.Printable;

/** A file that a visitor sent. Its name is theirs, and may be any text. */
public record Upload(String name, Bytes content) {
  /** Can be opened more than once, while the request lasts. */
  public interface Bytes {
    InputStream open() throws IOException;
  }

  public static Upload of(String name, byte[] content) {
    return new Upload(name, () -> new ByteArrayInputStream(content));
  }

  /** Under as much of its name as is safe, which never leads out of the folder. */
  Path saveIn(Path folder) throws IOException {
    Path file = folder;
    List<String> parts =
        Splitter.onPattern("[/\\\\]")
            .splitToStream(name)
            .filter(part -> !part.matches("\\.*"))
            .toList();
    for (String part :
        parts.isEmpty()
            ? List.of("file")
            : parts.subList(Math.max(0, parts.size() - 8), parts.size())) {
      file = DiskNames.resolve(file, safe(part));
    }
    for (Path taken = file;
        !taken.equals(folder);
        taken = Objects.requireNonNull(taken.getParent())) {
      if (Files.isRegularFile(taken) || Files.exists(file)) {
        throw Refusal.unusable(
            "Two of the files are called "
                + Printable.head(name, 100)
                + ". Send one, or a zip that has each in its folder.");
      }
    }
    Files.createDirectories(file.getParent());
    try (InputStream in = content.open()) {
      Files.copy(in, file);
    }
    return file;
  }

  /** A long name loses its middle, since its ending tells what it is. */
  private static String safe(String part) {
    String plain = part.replaceAll("[\\p{Cc}\\p{Cs}:*?\"<>|]", "_");
    int length = plain.codePointCount(0, plain.length());
    return plain.getBytes(UTF_8).length <= 240
        ? plain
        : plain.substring(0, plain.offsetByCodePoints(0, 40))
            + plain.substring(plain.offsetByCodePoints(0, length - 20));
  }
}
