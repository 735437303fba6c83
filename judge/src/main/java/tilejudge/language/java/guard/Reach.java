package tilejudge.language.java.guard;

/** How far a program's code can reach, from least to most. */
public enum Reach {
  /** It leaves nothing behind in its JVM but its own static fields. */
  PURE,
  /** It would be pure, but that it makes, starts or joins threads. */
  THREADED,
  /** It can change its JVM, but nothing outside. */
  CONTAINED,
  /** Only the OS sandbox can hold it. */
  UNLISTED
}
