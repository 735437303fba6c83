package tilejudge.explain.fix;

import java.util.List;
import java.util.Locale;

/**
 * A change that was proved. Stored in {@code results.json} as it stands.
 *
 * @param checkedInputs the cases and the new inputs that the changed program passed
 * @param newInputs how many of those the search never saw; 0 if the problem has only cases
 * @param slips the kinds of mistake that it mends, by name
 */
public record Fix(
    int checkedInputs, int newInputs, List<Lines> edits, String sentence, List<String> slips) {
  /**
   * Whole lines of a file as it was submitted, and what replaces them.
   *
   * @param line the first of them, from 1; with nothing removed, the line after the new ones
   */
  public record Lines(String path, int line, List<String> removed, List<String> added) {
    /** How many submitted lines it stands at. An insertion stands at the line after it. */
    public int span() {
      return Math.max(1, removed.size());
    }
  }

  /** What was checked, as a sentence. */
  public String proof() {
    int cases = checkedInputs - newInputs;
    String start =
        "With this change, "
            + (cases == 1 ? "the one case" : String.format(Locale.ROOT, "all %,d cases", cases));
    if (newInputs > 0) {
      return String.format(Locale.ROOT, "%s and %,d new inputs pass.", start, newInputs);
    }
    return start
        + (cases == 1 ? " passes. Only that was checked." : " pass. Only those were checked.");
  }
}
