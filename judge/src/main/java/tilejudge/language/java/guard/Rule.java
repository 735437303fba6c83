package tilejudge.language.java.guard;

/** What the guard does about a member of the JDK. {@code jdk-members.txt} explains each. */
enum Rule {
  PURE(Reach.PURE),
  REPLACED(Reach.PURE),
  FRESH(Reach.PURE),
  MISSING(Reach.PURE),
  NOTHING(Reach.PURE),
  THREADED(Reach.THREADED),
  CAPPED(Reach.THREADED),
  CONTAINED(Reach.CONTAINED),
  UNLISTED(Reach.UNLISTED);

  private final Reach reach;

  Rule(Reach reach) {
    this.reach = reach;
  }

  Reach reach() {
    return reach;
  }

  boolean needsRewriting() {
    return this != PURE && this != THREADED && this != CONTAINED && this != UNLISTED;
  }
}
