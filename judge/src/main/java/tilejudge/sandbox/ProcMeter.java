package tilejudge.sandbox;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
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

  /** Null if the kernel lacks it. */
  private final @Nullable RandomAccessFile children;

  private final byte[] buffer = new byte[4096];

  private ProcMeter(File folder) throws IOException {
    this.folder = folder;
    stat = new RandomAccessFile(new File(folder, "stat"), "r");
    status = new RandomAccessFile(new File(folder, "status"), "r");
    File list = new File(folder, "task/" + folder.getName() + "/children");
    children = list.exists() ? new RandomAccessFile(list, "r") : null;
  }

  static Optional<ProcMeter> open(long pid) {
    try {
      return Optional.of(new ProcMeter(new File("/proc/" + pid)));
    } catch (IOException noProc) {
      return Optional.empty();
    }
  }

  @Override
  public Optional<Duration> cpu() {
    return sumOfTwoTimes(11);
  }

  /** The CPU time of the children that it has waited for, and of theirs. */
  Optional<Duration> cpuOfEndedChildren() {
    return sumOfTwoTimes(13);
  }

  private Optional<Duration> sumOfTwoTimes(int first) {
    String[] fields = afterName(read(stat)).split(" ", first + 3);
    if (fields.length < first + 3) {
      return Optional.empty();
    }
    long ticks = Long.parseLong(fields[first]) + Long.parseLong(fields[first + 1]);
    return Optional.of(Duration.ofMillis(ticks * MILLIS_PER_TICK));
  }

  /** The ids of the processes that its first thread has started and not yet waited for. */
  List<Long> children() {
    return children == null ? childrenOf(Long.parseLong(folder.getName())) : idsIn(read(children));
  }

  private static List<Long> idsIn(String list) {
    return list.isEmpty()
        ? List.of()
        : Stream.of(list.strip().split(" ", -1)).map(Long::valueOf).toList();
  }

  static List<Long> childrenOf(long pid) {
    try {
      Path list = Path.of("/proc/" + pid + "/task/" + pid + "/children");
      return idsIn(Files.readString(list));
    } catch (IOException goneOrNotInThisKernel) {
      // This way reads all of /proc.
      return ProcessHandle.of(pid).stream()
          .flatMap(ProcessHandle::children)
          .map(ProcessHandle::pid)
          .toList();
    }
  }

  @Override
  public Optional<Size> peakMemory() {
    return peakIn(read(status)).or(this::peakOfAnyThread);
  }

  /**
   * Native code can end its first thread alone, and the process's own file then shows no memory.
   */
  private Optional<Size> peakOfAnyThread() {
    return ofEachThread("status").flatMap(text -> peakIn(text).stream()).findFirst();
  }

  /**
   * Or its page tables if they are larger, as they grow when it only reads what it has reserved.
   */
  private static Optional<Size> peakIn(String text) {
    Size tables = sizeIn(text, "\nVmPTE:").orElse(new Size(0));
    return sizeIn(text, "\nVmHWM:").map(resident -> tables.exceeds(resident) ? tables : resident);
  }

  private static Optional<Size> sizeIn(String text, String label) {
    int start = text.indexOf(label);
    if (start < 0 || text.indexOf("kB", start) < 0) {
      return Optional.empty();
    }
    String number = text.substring(start + label.length(), text.indexOf("kB", start));
    return Optional.of(Size.kilobytes(Long.parseLong(number.strip())));
  }

  @Override
  public boolean isRunnable() {
    return ofEachThread("stat").anyMatch(line -> afterName(line).startsWith("R"));
  }

  private Stream<String> ofEachThread(String file) {
    File[] threads = new File(folder, "task").listFiles();
    return Stream.of(threads == null ? new File[0] : threads)
        .map(
            thread -> {
              try {
                return Files.readString(thread.toPath().resolve(file), ISO_8859_1);
              } catch (IOException justEnded) {
                return "";
              }
            });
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
    IOUtils.closeQuietly(stat, status, children);
  }
}
