package tilejudge.reference;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.zip.CRC32C;

/**
 * The pattern databases, each read or built when first needed. A file is the table's bytes after a
 * CRC-32C of its name and those bytes; one that does not match is built again. Thread-safe.
 */
public final class PatternTables {
  /** A table of fewer tiles is built sooner than a progress bar could be read. */
  private static final int FEWEST_TILES_SHOWN = 5;

  /** Hears how the building of one table goes, from any thread. */
  public interface Progress {
    Progress UNSEEN = placements -> {};

    void advance(long placements);

    default void finish() {}
  }

  private final Supplier<Optional<Path>> folder;
  private final LongFunction<Progress> progressOf;
  private final Map<Pattern, byte[]> tables = new HashMap<>();

  /**
   * Neither argument is called until a table is needed.
   *
   * @param folder where the tables are kept between runs, if anywhere
   * @param progressOf is given the number of placements in a table that is about to be built
   */
  public PatternTables(Supplier<Optional<Path>> folder, LongFunction<Progress> progressOf) {
    this.folder = folder;
    this.progressOf = progressOf;
  }

  synchronized byte[] of(Pattern pattern) {
    return tables.computeIfAbsent(pattern, this::readOrBuild);
  }

  private byte[] readOrBuild(Pattern pattern) {
    String name =
        "v1-"
            + pattern.rows()
            + "x"
            + pattern.columns()
            + "-"
            + Integer.toHexString(pattern.homes());
    Optional<Path> file = folder.get().map(path -> path.resolve(name + ".table"));
    Optional<byte[]> kept = file.flatMap(path -> read(path, pattern.indexes()));
    if (kept.isPresent()) {
      return kept.get();
    }
    Progress progress =
        pattern.tiles() < FEWEST_TILES_SHOWN
            ? Progress.UNSEEN
            : progressOf.apply(pattern.placements());
    byte[] table = PatternBuilder.build(pattern, progress::advance);
    progress.finish();
    file.ifPresent(path -> keep(path, table));
    return table;
  }

  private static Optional<byte[]> read(Path file, int size) {
    try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
      int checksum = in.readInt();
      byte[] table = new byte[size];
      in.readFully(table);
      return checksum == checksum(file, table) ? Optional.of(table) : Optional.empty();
    } catch (IOException missingOrCutShort) {
      return Optional.empty();
    }
  }

  /** Another process that reads meanwhile finds the whole file or none. */
  private static void keep(Path file, byte[] table) {
    try {
      Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), "partial", null);
      try {
        try (DataOutputStream out = new DataOutputStream(Files.newOutputStream(partial))) {
          out.writeInt(checksum(file, table));
          out.write(table);
        }
        Files.move(partial, file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException fullOrReadOnly) {
      // The table is in memory, and the next run builds it again.
    }
  }

  private static int checksum(Path file, byte[] table) {
    CRC32C crc = new CRC32C();
    file.getFileName().toString().chars().forEach(crc::update);
    crc.update(table);
    return (int) crc.getValue();
  }
}
