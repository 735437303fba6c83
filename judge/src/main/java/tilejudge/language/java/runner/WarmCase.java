package tilejudge.language.java.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The standard streams and the ending of one case in a warm JVM. */
final class WarmCase implements Thread.UncaughtExceptionHandler {
  /** In a fresh JVM, each write is a system call. */
  private static final long NANOS_A_WRITE = 3_000;

  private static final int STDERR_KEPT = 16 * 1024;

  /** The size of the buffer under {@code System.out} and {@code System.err} in JDK 17 to 25. */
  private static final int STREAM_BUFFER = 128;

  private final int mostBytes;
  private final Sink stdout;
  private final Sink stderr = new Sink(STDERR_KEPT);
  private boolean startedAThread;
  private boolean ended;
  private int status;
  private @Nullable CrashReport crash;
  private int writes;
  private int unfinishedInitialisers;
  private long initialiserNanos;

  /** More than so many bytes on either stream go to a fresh JVM, which alone applies a limit. */
  WarmCase(int mostBytes) {
    this.mostBytes = mostBytes;
    stdout = new Sink(mostBytes);
  }

  /**
   * Puts the JDK's own layers over this case's input and output. Nothing flushes them at the end.
   */
  void connect(byte[] input) {
    System.setIn(new BufferedInputStream(new FileLike(input)));
    System.setOut(new PrintStream(new BufferedOutputStream(stdout, STREAM_BUFFER), true, UTF_8));
    System.setErr(new PrintStream(new BufferedOutputStream(stderr, STREAM_BUFFER), true, UTF_8));
    Hooks.beginWarmCase(this);
  }

  /** Freezes the result, so that no {@code finally} can add to it, and gives what to throw. */
  Throwable exit(int code) {
    if (!ended) {
      ended = true;
      status = code;
    }
    return new Exit();
  }

  boolean hasEnded() {
    return ended;
  }

  void crashed(Throwable thrown, Set<String> studentClasses) {
    if (thrown instanceof Error || Crashes.isOutOfMemory(thrown)) {
      giveUp();
    }
    if (!ended) {
      crash = CrashReport.of(thrown, studentClasses);

      Crashes.print(thrown, studentClasses);
      ended = true;
      status = 1;
    }
  }

  /** Of a thread that asks for so many bytes. With none, it gets what the main thread has. */
  static long shareOfStack(long bytes) {
    if (bytes > 0 && bytes / WarmMain.STACK_SHARE < WarmMain.SMALLEST_STACK) {
      giveUp();
    }
    return bytes / WarmMain.STACK_SHARE;
  }

  void startAndAwait(@Nullable Thread thread) throws Throwable {
    // In a fresh JVM, threads are limited, and one may wait for ever for an unfinished initialiser.
    if (thread == null || startedAThread || unfinishedInitialisers > 0) {
      giveUp();
      return;
    }
    startedAThread = true;
    thread.setUncaughtExceptionHandler(this);
    thread.start();
    thread.join();
    if (ended) {
      throw new Exit();
    }
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (!ended || thrown instanceof Error) {
      giveUp();
    }
  }

  long initialiserBegins() {
    unfinishedInitialisers++;
    return System.nanoTime();
  }

  void initialiserEnds(long began, boolean computes) {
    unfinishedInitialisers--;
    if (computes) {
      initialiserNanos = Math.max(initialiserNanos, System.nanoTime() - began);
    }
  }

  WarmReply reply() {
    // An Error may depend on the smaller stack and heap, and may have broken a class of the JDK.
    // A failed initialiser throws something else, and stays failed, in a fresh JVM.
    if (Hooks.sawError || unfinishedInitialisers > 0) {
      giveUp();
    }
    String output = stdout.text();
    // The message of a failed cast names the object's class.
    if (output.contains(StudentLoader.STAND_INS)
        || (crash != null && crash.summary().contains(StudentLoader.STAND_INS))) {
      giveUp();
    }
    int initialiserMillis = (int) (initialiserNanos / 1_000_000);
    long spared = KeyTable.nanosSpared() + QuickScanner.nanosSpared() + writes * NANOS_A_WRITE;
    return new WarmReply(status, output, stderr.text(), crash, initialiserMillis, spared);
  }

  /** Leaves the case to a fresh JVM. */
  static void giveUp() {
    Runtime.getRuntime().halt(0);
  }

  /** Neither an {@link Exception} nor an {@link Error}, so that few handlers meet it. */
  @SuppressWarnings("ExtendsThrowable")
  private static final class Exit extends Throwable {
    Exit() {
      super(null, null, false, false);
    }
  }

  private final class Sink extends OutputStream {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final int kept;
    private long total;

    Sink(int kept) {
      this.kept = kept;
    }

    @Override
    public void write(int value) {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] values, int offset, int length) {
      if (!ended) {
        total += length;
        writes++;
        if (total > mostBytes) {
          giveUp();
        }
        bytes.write(values, offset, Math.min(length, kept - bytes.size()));
      }
    }

    String text() {
      return bytes.toString(UTF_8);
    }
  }

  /** Bytes that read as a file does. The buffer above it deals with closing and marks. */
  private static final class FileLike extends ByteArrayInputStream {
    FileLike(byte[] bytes) {
      super(bytes);
    }

    /** A file can be skipped past its end. */
    @Override
    public synchronized long skip(long wanted) {
      pos += (int) Math.min(wanted, count - pos);
      return wanted;
    }
  }
}
