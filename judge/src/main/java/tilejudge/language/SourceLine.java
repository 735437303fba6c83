package tilejudge.language;

/** A line of a student's source, from 1. {@code file} is its name without folders. */
public record SourceLine(String file, int line) {
  /** Whether the source has this name, and so many lines. */
  public boolean isIn(SourceFile source) {
    return ("/" + source.path()).endsWith("/" + file)
        && line > 0
        && line <= source.text().lines().count();
  }
}
