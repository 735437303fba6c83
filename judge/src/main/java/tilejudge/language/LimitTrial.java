package tilejudge.language;

import tilejudge.limits.Slowdown;

/** What a small program of {@code doctor}'s does, to push at one limit. */
public enum LimitTrial {
  RIGHT_ANSWER("a right answer"),
  WRONG_ANSWER("a wrong answer"),
  /** Computes for a minute. */
  CPU_TIME("CPU time"),
  /** Sleeps for a minute. */
  WAITING("waiting"),
  /** Takes 100 MB. */
  MEMORY("memory"),
  /** Prints 2 MB. */
  OUTPUT("output"),
  /** Starts more than are allowed. */
  THREADS("threads"),
  READING_FILES("your files"),
  NETWORK("the network"),
  PROCESSES("new processes"),
  /** Writes a file of 20 MB. */
  DISK_SPACE("disk space");

  /** The seconds in that minute, which is longer on a slow machine. */
  public static final int MINUTE = 60 * Slowdown.factor();

  private final String label;

  LimitTrial(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
