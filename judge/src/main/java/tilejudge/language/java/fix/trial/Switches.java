package tilejudge.language.java.fix.trial;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a program's variants call to learn which of them is to run, and to have their steps counted.
 * The state is static because bytecode has no other way to reach it.
 */
public final class Switches {
  /** Filling or copying about this many elements takes as long as a turn of a loop. */
  private static final int ELEMENTS_A_STEP = 32;

  private static final int COMPARISONS_A_STEP = 4;

  /** Beyond this, it is the bytes of an array that take the time. */
  private static final int HUGE = 1_000_000;

  /** For each site, the variant that is on; 0 is the program's own code. */
  static int[] chosen = new int[0];

  static long stepsLeft;

  /** The calls that have not returned. After a run, those that an exception ended. */
  static long openCalls;

  /** For each mark, one more than the steps that were left when it was last passed; else 0. */
  static long[] passed = new long[0];

  static @Nullable Integer exitCode;

  private Switches() {}

  public static int at(int site) {
    return chosen[site];
  }

  /** Lets an expression stand where only a statement may. */
  public static void drop(double value) {}

  public static void drop(Object value) {}

  public static void step() {
    if (--stepsLeft < 0) {
      throw new Stop();
    }
  }

  public static void enter() {
    openCalls++;
    step();
  }

  public static void leave() {
    openCalls--;
  }

  public static void spend(long steps) {
    stepsLeft -= steps;
    step();
  }

  /** Counts a new string or array by its size. */
  public static void made(@Nullable Object value) {
    spend(sizeOf(value) / ELEMENTS_A_STEP);
  }

  /** Counts a search through a map's values, a list or a queue. */
  public static void scan(@Nullable Object searched, @Nullable Object wanted) {
    if (searched instanceof Map<?, ?> map) {
      spend(map.size() / COMPARISONS_A_STEP);
    } else if (searched instanceof Collection<?> all && !(all instanceof Set)) {
      spend(all.size() / COMPARISONS_A_STEP);
    }
  }

  private static long sizeOf(@Nullable Object value) {
    if (value instanceof String text) {
      return text.length();
    } else if (value instanceof Object[] rows && rows.length > 0) {
      return rows.length * (1 + sizeOf(rows[0]));
    } else if ((value instanceof boolean[] || value instanceof byte[])
        && Array.getLength(value) > HUGE) {
      return Array.getLength(value) / Integer.BYTES;
    }
    return value == null ? 0 : Array.getLength(value);
  }

  public static void mark(int mark) {
    if (stepsLeft >= 0) {
      passed[mark] = stepsLeft + 1;
    }
  }

  public static void exit(int status) {
    if (stepsLeft >= 0 && exitCode == null) {
      exitCode = status;
    }
    throw new Stop();
  }

  /** A program that catches it meets it again at its next step. */
  private static final class Stop extends Error {
    Stop() {
      super(null, null, false, false);
    }
  }

  /** Stands in for a stream on {@code FileDescriptor.out}, which here is the judge's pipe. */
  public static final class StandardOutput extends FileOutputStream {
    private final OutputStream target;

    public StandardOutput(FileDescriptor descriptor) {
      super(new FileDescriptor());
      target = descriptor == FileDescriptor.out ? TrialMain.output : nullOutputStream();
    }

    @Override
    public void write(int value) throws IOException {
      target.write(value);
    }

    @Override
    public void write(byte[] values) throws IOException {
      target.write(values);
    }

    @Override
    public void write(byte[] values, int offset, int length) throws IOException {
      target.write(values, offset, length);
    }
  }

  /** The same for {@code FileDescriptor.in}. */
  public static final class StandardInput extends FileInputStream {
    public StandardInput(FileDescriptor unused) {
      super(new FileDescriptor());
    }

    @Override
    public int read() throws IOException {
      return System.in.read();
    }

    @Override
    public int read(byte[] values) throws IOException {
      return System.in.read(values);
    }

    @Override
    public int read(byte[] values, int offset, int length) throws IOException {
      return System.in.read(values, offset, length);
    }

    @Override
    public byte[] readAllBytes() throws IOException {
      return System.in.readAllBytes();
    }

    @Override
    public byte[] readNBytes(int most) throws IOException {
      return System.in.readNBytes(most);
    }

    @Override
    public long transferTo(OutputStream out) throws IOException {
      return System.in.transferTo(out);
    }

    @Override
    public int available() throws IOException {
      return System.in.available();
    }
  }
}
