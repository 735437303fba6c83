package tilejudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The limits that the judge was started under, as {@code ulimit} sets them. Every process that it
 * starts inherits them, and what they break is never the fault of a student or of the OS sandbox.
 */
public final class InheritedLimits {
  /** A limit, with the least that is sure to be enough, and the system's words for passing it. */
  enum Resource {
    ADDRESS_SPACE("address space", "-v", 1024, 1L << 37, NO_MEMORY),
    DATA("data size", "-d", 1024, 1L << 37, NO_MEMORY),
    TASKS("processes", "-u", 1, 4097, "Resource temporarily unavailable|" + NO_THREAD),
    OPEN_FILES("open files", "-n", 1, Bubblewrap.OPEN_FILES, "Too many open files"),
    FILE_SIZE("file size", "-f", 512, FolderUsage.LARGEST_FILE.bytes(), "File too large"),
    CPU("cpu time", "-t", 1, Long.MAX_VALUE, "exit code (137|152)");

    private final String label;
    private final String flag;
    private final int unit;
    private final long ample;
    private final String symptoms;

    Resource(String label, String flag, int unit, long ample, String symptoms) {
      this.label = label;
      this.flag = flag;
      this.unit = unit;
      this.ample = ample;
      this.symptoms = symptoms;
    }
  }

  /** Says nothing of the program's own output, which could quote a secret case. */
  public static final String RAN_INTO_ONE = "a program ran into a `ulimit` of this machine";

  /** In the words of Java, of the JVM's log, and of Python. */
  private static final String NO_THREAD =
      "unable to create native thread|pthread_create failed|can't start new thread";

  private static final String NO_MEMORY =
      "Cannot allocate memory|Could not (reserve|allocate)|insufficient memory|Unable to allocate|failed to map segment|"
          + NO_THREAD;

  private final String table;

  /** {@code table} is in the form of Linux's {@code /proc/self/limits}. */
  InheritedLimits(String table) {
    this.table = table;
  }

  /** None, on a system that does not tell. */
  public static InheritedLimits current() {
    try {
      return new InheritedLimits(
          new String(Files.readAllBytes(Path.of("/proc/self/limits")), UTF_8));
    } catch (IOException noProc) {
      return new InheritedLimits("");
    }
  }

  /** The soft limit, in the kernel's unit; {@link Long#MAX_VALUE} if there is none. */
  long of(Resource resource) {
    return read(resource.label, 0);
  }

  /** The hard limit, up to which a process may raise its own. */
  public long largestStack() {
    return read("stack size", 1);
  }

  private long read(String name, int column) {
    String label = "\nMax " + name;
    int start = table.indexOf(label);
    if (start < 0) {
      return Long.MAX_VALUE;
    }
    StringTokenizer row = new StringTokenizer(table.substring(start + label.length()));
    String soft = row.nextToken();
    String value = column == 0 ? soft : row.nextToken();
    return value.equals("unlimited") || value.length() > 18
        ? Long.MAX_VALUE
        : Long.parseLong(value);
  }

  private List<Resource> tight() {
    return Stream.of(Resource.values()).filter(each -> of(each) < each.ample).toList();
  }

  /** Whether a process's error messages could come from a limit that is in force. */
  public boolean explain(String errors) {
    return tight().stream().anyMatch(each -> Pattern.compile(each.symptoms).matcher(errors).find());
  }

  boolean areTight() {
    return !tight().isEmpty();
  }

  /** The news of a failure, with any tight limits: first if they explain it, and otherwise last. */
  public String annotate(String failure) {
    if (!areTight()) {
      return failure;
    }
    String commands =
        tight().stream()
            .map(each -> "`ulimit " + each.flag + " " + of(each) / each.unit + "`")
            .collect(Collectors.joining(" and "));
    return explain(failure)
        ? "there is too little room under " + commands + ". Raise that, and run again.\n" + failure
        : failure + "\ntilejudge was started under " + commands + ", which may be the cause.";
  }
}
