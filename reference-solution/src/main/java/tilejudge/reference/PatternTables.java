package tilejudge.reference;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.zip.CRC32C;

/**
 * The pattern databases, each read or built when first needed. A file holds a table's bits and then
 * a CRC-32C of its name and those bits; one that does not match is built again. Thread-safe.
 */
public final class PatternTables {
  /** A table of fewer tiles is built sooner than it could be read. */
  private static final int FEWEST_TILES_KEPT = 5;

  /** Hears how the building of one table goes. */
  public interface Progress {
    Progress UNSEEN = states -> {};

    void advance(long states);

    default void finish() {}
  }

  private final Supplier<Optional<Path>> folder;
  private final LongFunction<Progress> progressOf;
  private final Map<List<Integer>, Outlines> outlines = new HashMap<>();
  private final Map<String, PatternTable> tables = new HashMap<>();

  /**
   * Neither argument is called until a table is needed.
   *
   * @param folder where the tables are kept between runs, if anywhere
   * @param progressOf is given the number of states in a table that is about to be built
   */
  public PatternTables(Supplier<Optional<Path>> folder, LongFunction<Progress> progressOf) {
    this.folder = folder;
    this.progressOf = progressOf;
  }

  /** The table for the tiles that belong in {@code homes}, when the goal's blank is in a cell. */
  synchronized PatternTable of(int rows, int columns, int homes, int blank) {
    int tiles = Integer.bitCount(homes);
    Outlines all =
        outlines.computeIfAbsent(
            List.of(rows, columns, tiles), key -> new Outlines(rows, columns, tiles));
    Pattern pattern = new Pattern(all, homes, all.numberOf(homes, blank));
    // The leading 1 is the version of the layout.
    String name = "1-" + rows + "x" + columns + "-" + homes + "-" + pattern.goal() + ".table";
    return tables.computeIfAbsent(name, key -> new PatternTable(pattern, bits(pattern, name)));
  }

  private long[] bits(Pattern pattern, String name) {
    if (pattern.outlines().tiles < FEWEST_TILES_KEPT) {
      return PatternBuilder.build(pattern, Progress.UNSEEN::advance);
    }
    Optional<Path> file = folder.get().map(path -> path.resolve(name));
    Optional<long[]> kept = file.flatMap(path -> read(path, pattern.words()));
    if (kept.isPresent()) {
      return kept.get();
    }
    Progress progress = progressOf.apply((long) pattern.outlines().count() * pattern.orders());
    long[] bits = PatternBuilder.build(pattern, progress::advance);
    progress.finish();
    file.ifPresent(path -> keep(path, bits));
    return bits;
  }

  private static Optional<long[]> read(Path file, int words) {
    try {
      if (Files.size(file) != 8L * words + 4) {
        return Optional.empty();
      }
      ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file)).order(LITTLE_ENDIAN);
      if (bytes.getInt(bytes.capacity() - 4) != checksum(file, bytes)) {
        return Optional.empty();
      }
      long[] bits = new long[words];
      bytes.asLongBuffer().get(bits);
      return Optional.of(bits);
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  /** Another process that reads meanwhile finds the whole file or none. */
  private static void keep(Path file, long[] bits) {
    ByteBuffer bytes = ByteBuffer.allocate(8 * bits.length + 4).order(LITTLE_ENDIAN);
    bytes.asLongBuffer().put(bits);
    bytes.putInt(8 * bits.length, checksum(file, bytes));
    try {
      Path partial = Files.createTempFile(file.toAbsolutePath().getParent(), "partial", null);
      try {
        Files.move(Files.write(partial, bytes.array()), file, ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(partial);
      }
    } catch (IOException fullOrReadOnly) {
      // The table is in memory, and the next run builds it again.
    }
  }

  private static int checksum(Path file, ByteBuffer bytes) {
    CRC32C crc = new CRC32C();
    crc.update(file.getFileName().toString().getBytes(UTF_8));
    crc.update(bytes.slice(0, bytes.capacity() - 4));
    return (int) crc.getValue();
  }
}
