package tilejudge.intake;

/**
 * One of a student's Java files.
 *
 * @param path relative to the submission, with {@code /} between folders; any text, so never use it
 *     as a file name unescaped
 */
public record SourceFile(String path, String text) {}
