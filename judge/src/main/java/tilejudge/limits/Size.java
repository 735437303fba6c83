package tilejudge.limits;

/** An amount of memory or data. A megabyte is 1024 kilobytes, as in {@code -Xmx}. */
public record Size(long bytes) {
  public Size {
    if (bytes < 0) {
      throw new IllegalArgumentException("a size cannot be negative: " + bytes);
    }
  }

  public static Size kilobytes(long count) {
    return new Size(Math.multiplyExact(count, 1 << 10));
  }

  public static Size megabytes(long count) {
    return new Size(Math.multiplyExact(count, 1 << 20));
  }

  public long toKilobytes() {
    return bytes >> 10;
  }

  public long toMegabytes() {
    return bytes >> 20;
  }

  public Size plus(Size other) {
    return new Size(bytes + other.bytes);
  }

  public Size dividedBy(int divisor) {
    return new Size(bytes / divisor);
  }

  public boolean exceeds(Size other) {
    return bytes > other.bytes;
  }

  /** The size in the largest unit that it fills, rounded down. */
  @Override
  public String toString() {
    if (toMegabytes() > 0) {
      return toMegabytes() + " MB";
    }
    return toKilobytes() > 0 ? toKilobytes() + " KB" : bytes + " bytes";
  }
}
