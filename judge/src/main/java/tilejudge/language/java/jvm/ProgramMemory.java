package tilejudge.language.java.jvm;

import java.util.List;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;

/**
 * The memory of a JVM that runs a student's code.
 *
 * @param young the part of the heap in which objects are made
 */
public record ProgramMemory(Size heap, Size young, Size stack) {
  /**
   * For a JVM that runs a program many times. Most is young, since all that a run makes dies with
   * it.
   */
  public static Size youngForManyRuns(Limits limits) {
    return new Size(limits.heap().bytes() * 5 / 8);
  }

  public List<String> options() {
    return List.of(
        "-Xms" + heap.toKilobytes() + "k",
        "-Xmx" + heap.toKilobytes() + "k",
        "-Xmn" + young.toKilobytes() + "k",
        "-Xss" + stack.toKilobytes() + "k",
        "-XX:MaxMetaspaceSize=128m");
  }
}
