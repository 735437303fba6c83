package tilejudge.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PatternTablesTest {
  private static final Pattern PATTERN = new Pattern(4, 4, 0x0037);
  private static final long PLACEMENTS = 16 * 15 * 14 * 13 * 12;

  @TempDir Path folder;
  private final AtomicLong built = new AtomicLong();

  @Test
  void aTableIsBuiltOnceAndThenRead() {
    byte[] first = table(folder);

    assertThat(table(folder)).isEqualTo(first);
    assertThat(built).hasValue(PLACEMENTS);
  }

  @Test
  void aDamagedTableIsBuiltAgainAndMended() throws IOException {
    byte[] table = table(folder);
    Path file = onlyFile();
    byte[] whole = Files.readAllBytes(file);
    byte[] flipped = whole.clone();
    flipped[whole.length / 2] ^= 2;

    for (byte[] damaged :
        List.of(flipped, Arrays.copyOf(whole, 100), new byte[whole.length], new byte[0])) {
      Files.write(file, damaged);

      assertThat(table(folder)).isEqualTo(table);
      assertThat(onlyFile()).hasBinaryContent(whole);
    }
  }

  @Test
  void aCacheThatCannotBeWrittenOnlyCostsTime() {
    assertThat(table(folder.resolve("missing"))).isEqualTo(table(folder));
  }

  private byte[] table(Path cache) {
    return new PatternTables(() -> Optional.of(cache), placements -> built::addAndGet).of(PATTERN);
  }

  private Path onlyFile() throws IOException {
    try (Stream<Path> listing = Files.list(folder)) {
      List<Path> files = listing.toList();
      assertThat(files).hasSize(1);
      return files.get(0);
    }
  }
}
