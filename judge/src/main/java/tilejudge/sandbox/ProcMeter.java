package tilejudge.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import tilejudge.limits.Size;

/**
 * Reads Linux's /proc, as proc(5) describes it. The files stay open: a reading then takes
 * microseconds, and can never come from a later process with the same id.
 */
final class ProcMeter implements Meter {
  /** USER_HZ is 100 on every architecture that runs a current JDK. */
  private static final int MILLIS_PER_TICK = 10;

  private final File folder;
  private final RandomAccessFile stat;
  private final RandomAccessFile status;
  private final byte[] buffer = new byte[4096];

  private ProcMeter(File folder) throws IOException {
    this.folder = folder;
    stat = new RandomAccessFile(new File(folder, "stat"), "r");
    status = new RandomAccessFile(new File(folder, "status"), "r");
  }

  static Optional<Meter> open(long pid) {
    try {
      return Optional.of(new ProcMeter(new File("/proc/" + pid)));
    } catch (IOException noProc) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<Duration> cpu() {
    String[] fields = afterName(read(stat)).split(" ", 14);
    if (fields.length < 14) {
      return Optional.empty();
    }
    long ticks = Long.parseLong(fields[11]) + Long.parseLong(fields[12]);
    return Optional.of(Duration.ofMillis(ticks * MILLIS_PER_TICK));
  }

  @Override
  public Optional<Size> peakMemory() {
    String text = read(status);
    String label = "\nVmHWM:";
    int start = text.indexOf(label);
    if (start < 0) {
      return Optional.empty();
    }
    String number = text.substring(start + label.length(), text.indexOf("kB", start));
    return Optional.of(Size.kilobytes(Long.parseLong(number.strip())));
  }

  @Override
  public boolean isRunnable() {
    File[] threads = new File(folder, "task").listFiles();
    for (File thread : threads == null ? new File[0] : threads) {
      try {
        if (afterName(Files.readString(thread.toPath().resolve("stat"), ISO_8859_1))
            .startsWith("R")) {
          return true;
        }
      } catch (IOException e) {
        // The thread has just ended.
      }
    }
    return false;
  }

  /** The name comes in brackets and may hold anything, brackets too. */
  private static String afterName(String stat) {
    return stat.substring(stat.lastIndexOf(')') + 1).stripLeading();
  }

  private String read(RandomAccessFile file) {
    try {
      file.seek(0);
      return new String(buffer, 0, Math.max(0, file.read(buffer)), ISO_8859_1);
    } catch (IOException gone) {
      return "";
    }
  }

  @Override
  public void close() {
    IOUtils.closeQuietly(stat, status);
  }
}
