package tilejudge.limits;

import java.time.Duration;

/**
 * What one run of one case may use. A value out of range throws an {@link IllegalArgumentException}
 * whose message is fit for the user.
 */
public record Limits(Duration cpu, Size heap, Size stack, Size output) {
  public static final Limits DEFAULT =
      new Limits(Duration.ofSeconds(5), Size.megabytes(256), Size.megabytes(64), Size.megabytes(8));

  public Limits {
    if (cpu.compareTo(Duration.ofMillis(100)) < 0 || cpu.compareTo(Duration.ofHours(1)) > 0) {
      throw new IllegalArgumentException("the time limit must be from 0.1 to 3600 seconds");
    }
    requireMegabytes("memory", heap, 16, 16_384);
    requireMegabytes("stack", stack, 1, 1024);
    requireMegabytes("output", output, 1, 64);
  }

  public Limits withCpu(Duration limit) {
    return new Limits(limit, heap, stack, output);
  }

  public Limits withHeap(Size limit) {
    return new Limits(cpu, limit, stack, output);
  }

  private static void requireMegabytes(String name, Size size, int least, int most) {
    if (Size.megabytes(least).exceeds(size) || size.exceeds(Size.megabytes(most))) {
      throw new IllegalArgumentException(
          "the " + name + " limit must be from " + least + " to " + most + " MB");
    }
  }
}
