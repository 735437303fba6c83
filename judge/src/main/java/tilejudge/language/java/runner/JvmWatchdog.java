package tilejudge.language.java.runner;

import org.jspecify.annotations.Nullable;

/**
 * Does from inside what only the OS sandbox can do from outside: it bounds the number of threads,
 * and ends the JVM when the judge has gone. Code that the API guard passes cannot reach it or any
 * lock that it takes, and it needs no room in the heap.
 */
public final class JvmWatchdog extends Thread {
  private static final int PERIOD_MILLIS = 20;
  private static final int PERIODS_BETWEEN_LOOKS_FOR_JUDGE = 10;

  private final long judge;
  private final @Nullable EndingRecorder recorder;
  private final Runtime runtime = Runtime.getRuntime();
  private final ProcStat stat = new ProcStat();

  /** Needed only where there is no {@code stat}. */
  private final @Nullable ProcessHandle judgeHandle;

  /** {@code judge} is its process id, or 0 inside the OS sandbox. */
  JvmWatchdog(long judge, @Nullable EndingRecorder recorder) {
    super(null, null, "watchdog", 256 * 1024);
    this.judge = judge;
    this.recorder = recorder;
    judgeHandle =
        judge != 0 && stat.field(ProcStat.PARENT) < 0 ? ProcessHandle.of(judge).orElse(null) : null;
    setDaemon(true);
    try {
      // halt() needs this class, and a full heap would keep it from loading.
      Class.forName("java.lang.Shutdown");
    } catch (ClassNotFoundException anotherJdk) {
      // It halts in some other way.
    }
  }

  /** For a JVM that starts no threads. {@code judge} is as for the constructor. */
  public static void outliveNoJudge(String judge) {
    if (!judge.equals("0")) {
      new JvmWatchdog(Long.parseLong(judge), null).start();
    }
  }

  @Override
  public void run() {
    for (long period = 1; ; period++) {
      try {
        Thread.sleep(PERIOD_MILLIS);
      } catch (InterruptedException | OutOfMemoryError e) {
        // Whatever the program does to its JVM, the watch goes on.
      }
      if (judge != 0 && period % PERIODS_BETWEEN_LOOKS_FOR_JUDGE == 0 && judgeHasGone()) {
        runtime.halt(1);
      }
      if (recorder != null) {
        recorder.haltIfTooManyThreads();
      }
    }
  }

  /** By parent, not by id: a killed process keeps its id until its own parent has waited for it. */
  private boolean judgeHasGone() {
    if (judgeHandle == null) {
      return stat.field(ProcStat.PARENT) != judge;
    }
    try {
      return !judgeHandle.isAlive()
          || !judgeHandle.equals(ProcessHandle.current().parent().orElse(null));
    } catch (OutOfMemoryError onlyTheParentNeedsMemory) {
      return false;
    }
  }
}
