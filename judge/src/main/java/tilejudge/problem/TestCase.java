package tilejudge.problem;

/**
 * One input and its answer, both with {@code \n} line ends.
 *
 * @param name the path in the problem's folder, without the extension: {@code secret/edges/corner}
 * @param sample whether students may see the case
 */
public record TestCase(String name, boolean sample, String input, String answer) {
  /** In the name of a copy, between its group's folder and the original's name. */
  private static final String COPY_FOLDER = "/@required/";

  /** Whether this repeats an earlier group's case, because its own group depends on that one. */
  public boolean repeatsAnother() {
    return name.contains(COPY_FOLDER);
  }

  /** This case again, for the group in {@code folder}, which counts only if it passes. */
  public TestCase copyIn(String folder) {
    return new TestCase(folder + COPY_FOLDER + name, false, input, answer);
  }
}
