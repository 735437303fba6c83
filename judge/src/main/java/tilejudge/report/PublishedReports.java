package tilejudge.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tilejudge.files.DiskNames;
import tilejudge.terminal.Printable;

/**
 * What a run left in its report folder.
 *
 * @param notices what the teacher should know about overrides, the gradebook and changed scores
 * @param places the files that the teacher needs next, by what they are
 */
public record PublishedReports(Results results, List<String> notices, Map<String, Path> places) {
  /** For the terminal. */
  public String text() {
    StringBuilder text = new StringBuilder(new ClassText(results, Colours.forResults()).text());
    text.append(notices.isEmpty() ? "" : "\n");
    notices.forEach(notice -> text.append(Printable.line(notice)).append('\n'));
    Columns table = new Columns();
    places.forEach((what, file) -> table.add(what, Printable.line(DiskNames.whole(file))));
    return text + "\n" + table.text("");
  }
}
