package tilejudge.terminal;

import java.io.PrintWriter;
import java.time.Duration;

/** One line that shows how far a job is and the time left. Silent off a terminal. Thread-safe. */
public final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 24;
  private static final long REDRAW_NANOS = Duration.ofMillis(100).toNanos();

  private final PrintWriter err;
  private final boolean visible;
  private final String label;
  private final long total;
  private final long started = System.nanoTime();
  private long done;
  private long drawn = started;
  private int drawnLength;

  public ProgressBar(PrintWriter err, String label, long total) {
    this.err = err;
    this.visible = Screen.showsProgress();
    this.label = label;
    this.total = total;
    draw();
  }

  public synchronized void advance(long steps) {
    done = Math.min(total, done + steps);
    if (System.nanoTime() - drawn >= REDRAW_NANOS) {
      draw();
    }
  }

  private void draw() {
    drawn = System.nanoTime();
    if (!visible || total == 0) {
      return;
    }
    int filled = (int) (WIDTH * done / total);
    String line =
        label + " [" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + "/" + total;
    if (done > 0) {
      long seconds = (long) Math.ceil((drawn - started) / 1e9 * (total - done) / done);
      line += ", " + (seconds < 120 ? seconds + " s" : seconds / 60 + " min") + " left";
    }
    err.print("\r" + line + " ".repeat(Math.max(0, drawnLength - line.length())));
    err.flush();
    drawnLength = line.length();
  }

  /** Wipes the line. */
  @Override
  public synchronized void close() {
    if (drawnLength > 0) {
      err.print("\r" + " ".repeat(drawnLength) + "\r");
      err.flush();
    }
  }
}
