package tilejudge.language.java.runner;

/** Counts the threads that a program has started, even once it has filled the heap. */
public final class ThreadCount {
  public static final int MOST = 128;

  /** More than the JVM starts for itself, which the system's count includes. */
  private static final int JVM_TASKS = 32;

  private final ThreadGroup everyThread = Thread.currentThread().getThreadGroup().getParent();

  /** Those that run before the program does, and the {@link JvmWatchdog}. */
  private final int jvmThreads = everyThread.activeCount() + 1;

  private final ProcStat stat = new ProcStat();

  ThreadCount() {}

  boolean isExcessive() {
    try {
      return everyThread.activeCount() - jvmThreads > MOST;
    } catch (OutOfMemoryError heapIsFull) {
      return stat.field(ProcStat.THREADS) - JVM_TASKS > MOST;
    }
  }
}
