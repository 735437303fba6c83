package tilejudge.site.store;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.WrittenGrades;

/** Each assignment's gradebook, as the teacher exported it from the course site. */
public final class Exports {
  /**
   * One gradebook.
   *
   * @param column null if the teacher has not chosen one
   * @param written the grades that earlier downloads put in
   */
  @SuppressWarnings("ArrayRecordComponent") // Exports are never compared.
  public record Export(
      String fileName,
      byte[] content,
      @Nullable String column,
      boolean replacesTyped,
      WrittenGrades written) {}

  private final Database database;

  Exports(Database database) {
    this.database = database;
  }

  public Optional<Export> of(long assignment) {
    return database.first(
        (row, unused) ->
            new Export(
                row.getString(1),
                row.getBytes(2),
                row.getString(3),
                row.getBoolean(4),
                Json.read(row.getString(5), WrittenGrades.class)),
        "SELECT file_name, content, grade_column, replaces_typed, written_grades FROM gradebook WHERE assignment = ?",
        assignment);
  }

  /** Leave to replace typed grades was given for the last file, and lapses with it. */
  public void put(long assignment, String fileName, byte[] content) {
    database.change(
        "INSERT INTO gradebook (assignment, file_name, content) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET file_name = excluded.file_name, content = excluded.content, replaces_typed = 0",
        assignment,
        fileName,
        content);
  }

  public void choose(long assignment, @Nullable String column, boolean replacesTyped) {
    database.change(
        "UPDATE gradebook SET grade_column = ?, replaces_typed = ? WHERE assignment = ?",
        column,
        replacesTyped,
        assignment);
  }

  public void setWritten(long assignment, WrittenGrades written) {
    database.change(
        "UPDATE gradebook SET written_grades = ? WHERE assignment = ?",
        Json.write(written),
        assignment);
  }
}
