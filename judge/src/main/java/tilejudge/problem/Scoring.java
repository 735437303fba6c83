package tilejudge.problem;

/** How cases earn points. */
public enum Scoring {
  /** A group earns all of its points or none. */
  GROUPS,
  /** Each case earns an equal share of its group's points. */
  PER_CASE
}
