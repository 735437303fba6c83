package tilejudge.files;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;

/** Writes a file so that a reader, or a crash, finds the old content or the new, never a part. */
public final class AtomicFiles {
  /** How the name of a file that is still being written begins. */
  public static final String PARTIAL_PREFIX = ".tilejudge-partial-";

  private AtomicFiles() {}

  /** Creates the file's folders as needed. A link at {@code file} is replaced, not followed. */
  public static void write(Path file, byte[] content) throws IOException {
    Path folder = file.toAbsolutePath().resolveSibling("");
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path partial =
        folder.resolve(PARTIAL_PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    try {
      Files.write(partial, content, CREATE_NEW);
      Files.move(partial, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
