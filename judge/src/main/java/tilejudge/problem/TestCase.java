package tilejudge.problem;

/**
 * One input and its answer, both with {@code \n} line ends.
 *
 * @param name the path in the problem's folder, without the extension: {@code secret/edges/corner}
 * @param sample whether students may see the case
 */
public record TestCase(String name, boolean sample, String input, String answer) {}
