package tilejudge.language.java.runner;

import java.util.Arrays;
import java.util.Set;

/** What both kinds of JVM do with an uncaught exception. */
final class Crashes {
  private static final int MOST_CAUSES = 20;

  private Crashes() {}

  /** Prints the stack trace as a plain JVM would, without the runner's frames. */
  static void print(Throwable crash, Set<String> studentClasses) {
    StackTraceElement[] frames = crash.getStackTrace();
    int depth = frames.length;
    while (depth > 0 && !studentClasses.contains(frames[depth - 1].getClassName())) {
      depth--;
    }
    int kept = 0;
    for (int i = 0; i < depth; i++) {
      if (!frames[i].getClassName().startsWith(Crashes.class.getPackageName())) {
        frames[kept++] = frames[i];
      }
    }
    crash.setStackTrace(Arrays.copyOf(frames, kept));
    crash.printStackTrace();
  }

  static boolean isOutOfMemory(Throwable crash) {
    Throwable link = crash;
    for (int depth = 0; link != null && depth < MOST_CAUSES; depth++, link = link.getCause()) {
      if (link instanceof OutOfMemoryError) {
        return true;
      }
    }
    return false;
  }
}
