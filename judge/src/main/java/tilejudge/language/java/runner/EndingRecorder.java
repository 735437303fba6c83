package tilejudge.language.java.runner;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import tilejudge.language.java.runner.RecordedEnding.Kind;

/**
 * Writes a fresh JVM's {@link RecordedEnding} to a file. It takes no lock, because describing an
 * exception runs a student's code, and the {@link JvmWatchdog} must be able to act meanwhile.
 */
final class EndingRecorder extends Thread implements Thread.UncaughtExceptionHandler {
  private final FileOutputStream file;
  private final Set<String> studentClasses;
  private final ThreadCount threads;
  private final AtomicInteger crashes = new AtomicInteger();

  // Looked up now, while there is memory to load their classes with.
  private final Runtime runtime = Runtime.getRuntime();
  private final int tooManyThreads = Kind.TOO_MANY_THREADS.code;

  EndingRecorder(String path, Set<String> studentClasses, ThreadCount threads) throws IOException {
    super(null, null, "ending recorder", 256 * 1024);
    this.file = new FileOutputStream(path);
    this.studentClasses = studentClasses;
    this.threads = threads;
    Crashes.isOutOfMemory(new Error());
  }

  /** As a shutdown hook. */
  @Override
  public void run() {
    write(Kind.EXITED.code);
  }

  /** Any thread's exception ends the run, though it would leave a plain JVM's exit code at 0. */
  @Override
  public void uncaughtException(Thread thread, Throwable crash) {
    haltIfTooManyThreads();
    if (crashes.getAndIncrement() > 0) {
      // The first crash is the one to report, and this thread's end could end the JVM before that.
      while (true) {
        LockSupport.park();
      }
    }
    try {
      // The kind goes first and alone: with the heap full, the rest may fail.
      write(Kind.CRASHED.code);
      if (Crashes.isOutOfMemory(crash)) {
        write(Kind.OUT_OF_MEMORY.code);
      }
      ByteArrayOutputStream report = new ByteArrayOutputStream();
      report.write(RecordedEnding.REPORT);
      CrashReport.of(crash, studentClasses).writeTo(new DataOutputStream(report));
      report.writeTo(file);
      Crashes.print(crash, studentClasses);
    } catch (IOException e) {
      // The kind is enough for a verdict.
    } finally {
      runtime.halt(1);
    }
  }

  void haltIfTooManyThreads() {
    if (threads.isExcessive()) {
      write(tooManyThreads);
      runtime.halt(1);
    }
  }

  private void write(int kind) {
    try {
      file.write(kind);
    } catch (IOException e) {
      // The judge will take this for a failure of its own.
    }
  }
}
