package tilejudge.language.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import tilejudge.language.SourceFile;

/**
 * New text for the characters from {@code start} up to {@code end} of one source.
 *
 * @param statement the first line of the statement that must run for the change to matter; 0 if
 *     there is no telling
 */
public record Change(int file, int start, int end, String text, int statement) {
  public Line line() {
    return new Line(file, statement);
  }

  public Change withText(String other) {
    return new Change(file, start, end, other, statement);
  }

  public String replacedIn(List<SourceFile> sources) {
    return sources.get(file).text().substring(start, end);
  }

  public boolean overlaps(Change other) {
    return file == other.file && (start == other.start || (start < other.end && other.start < end));
  }

  public boolean holds(Change other) {
    return file == other.file && start <= other.start && other.end <= end;
  }

  /** By how many characters it makes the text longer. */
  public int growth() {
    return text.length() - (end - start);
  }

  public Change movedBy(int characters) {
    return new Change(file, start + characters, end + characters, text, statement);
  }

  /** The part of a text from {@code from} up to {@code to}, which holds all the changes. */
  public static String apply(List<Change> changes, String text, int from, int to) {
    List<Change> ordered = new ArrayList<>(changes);
    ordered.sort(Comparator.comparingInt(Change::start).thenComparingInt(Change::end));
    StringBuilder result = new StringBuilder();
    int done = from;
    for (Change change : ordered) {
      result.append(text, done, change.start).append(change.text);
      done = change.end;
    }
    return result.append(text, done, to).toString();
  }
}
