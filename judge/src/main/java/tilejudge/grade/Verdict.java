package tilejudge.grade;

/** The outcome of a case or a submission. */
public enum Verdict {
  AC("accepted"),
  WA("wrong answer"),
  TLE("time limit exceeded"),
  MLE("memory limit exceeded"),
  OLE("output limit exceeded"),
  RE("run time error"),
  CE("compile error"),
  RF("restricted function"),
  JE("judge error"),
  NS("no source"),
  SKIP("skipped");

  private final String meaning;

  Verdict(String meaning) {
    this.meaning = meaning;
  }

  /** In words. With underscores for spaces, this names the verdict's folder of examples. */
  public String meaning() {
    return meaning;
  }

  /** Whether the judge gives no score and leaves the decision to the teacher. */
  public boolean needsReview() {
    return this == JE || this == NS || this == RF;
  }

  boolean isOverLimit() {
    return this == TLE || this == MLE || this == OLE;
  }
}
