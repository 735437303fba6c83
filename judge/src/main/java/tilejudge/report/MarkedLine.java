package tilejudge.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.fix.Fix;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceLine;

/** A line of a student's own source that a fix or a crash points to; numbered from 1. */
public record MarkedLine(String path, int number, String text) {
  /** Those that a change replaces, or else the one that it goes before. */
  public static List<MarkedLine> of(Fix.Lines edit, StudentResult student) {
    return student.sources().stream()
        .filter(source -> source.path().equals(edit.path()))
        .flatMap(source -> linesOf(source, edit.line(), edit.span()).stream())
        .toList();
  }

  public static List<MarkedLine> of(Fix fix, StudentResult student) {
    return fix.edits().stream().flatMap(edit -> of(edit, student).stream()).distinct().toList();
  }

  /**
   * A place has no folder, so it marks nothing if two of the program's files have its name and such
   * a line.
   */
  public static Optional<MarkedLine> of(@Nullable SourceLine place, StudentResult student) {
    if (place == null) {
      return Optional.empty();
    }
    List<SourceFile> named =
        student.sources().stream()
            .filter(place::isIn)
            .filter(
                source -> student.leftOut() == null || !student.leftOut().contains(source.path()))
            .toList();
    return named.size() == 1
        ? linesOf(named.get(0), place.line(), 1).stream().findFirst()
        : Optional.empty();
  }

  /** What is added after the last line is marked on that line. */
  private static List<MarkedLine> linesOf(SourceFile source, int first, int count) {
    List<String> lines = source.text().lines().toList();
    return IntStream.range(first, first + count)
        .map(number -> Math.min(number, lines.size()))
        .filter(number -> number > 0)
        .distinct()
        .mapToObj(number -> new MarkedLine(source.path(), number, lines.get(number - 1)))
        .toList();
  }

  /** "Line 17 of Main.java". */
  public String name() {
    return "Line " + number + " of " + path;
  }
}
