package tilejudge.site.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import tilejudge.report.StudentResult;
import tilejudge.submission.Submission;
import tilejudge.verdict.Verdict;

/** Submissions and their results. */
public final class Attempts {
  private static final String SELECT =
      "SELECT id, public_id, assignment, person, arrived, origin, edition, searches, verdict, score FROM attempt ";

  /**
   * How far an assignment's grading is.
   *
   * @param stamp changes with every new result
   */
  public record Tally(long attempts, long waiting, long stamp) {}

  private final Database database;

  Attempts(Database database) {
    this.database = database;
  }

  private List<Attempt> where(String condition, Object... values) {
    return database.list((row, unused) -> read(row), SELECT + "WHERE " + condition, values);
  }

  private static Attempt read(ResultSet row) throws SQLException {
    String verdict = row.getString(9);
    return new Attempt(
        row.getLong(1),
        row.getString(2),
        row.getLong(3),
        row.getLong(4),
        Instant.ofEpochMilli(row.getLong(5)),
        Attempt.Origin.valueOf(row.getString(6)),
        row.getInt(7),
        row.getInt(8),
        verdict == null ? null : Verdict.valueOf(verdict),
        Database.decimal(row, 10));
  }

  public Attempt add(Enrolment student, Submission work, Instant arrived, Attempt.Origin origin) {
    String json = Json.write(work);
    return database.atomically(
        () -> {
          long id =
              database.insert(
                  "INSERT INTO attempt (public_id, assignment, person, arrived, origin) VALUES (?, ?, ?, ?, ?)",
                  Secrets.id(),
                  student.assignment(),
                  student.person(),
                  arrived.toEpochMilli(),
                  origin);
          database.change("INSERT INTO attempt_work VALUES (?, ?)", id, json);
          return get(id);
        });
  }

  public Attempt get(long id) {
    return where("id = ?", id).get(0);
  }

  public Optional<Attempt> withPublicId(String publicId) {
    return where("public_id = ?", publicId).stream().findFirst();
  }

  /** The earliest first. */
  public List<Attempt> of(Enrolment student) {
    return where(
        "person = ? AND assignment = ? ORDER BY arrived, id",
        student.person(),
        student.assignment());
  }

  /** The earliest first. */
  public List<Attempt> in(long assignment) {
    return where("assignment = ? ORDER BY arrived, id", assignment);
  }

  public Tally tally(StoredAssignment assignment) {
    return database
        .first(
            (row, unused) -> new Tally(row.getLong(1), row.getLong(2), row.getLong(3)),
            "SELECT count(*), total(edition < ?), total(3 * edition + searches) FROM attempt WHERE assignment = ?",
            assignment.edition(),
            assignment.id())
        .orElseThrow();
  }

  public Submission work(Attempt attempt) {
    return Json.read(
        text("SELECT submission FROM attempt_work WHERE attempt = ?", attempt), Submission.class);
  }

  /** As in {@code results.json}, without the sources. The attempt must have one. */
  public StudentResult result(Attempt attempt) {
    return Json.read(
        text("SELECT result FROM attempt_result WHERE attempt = ?", attempt), StudentResult.class);
  }

  private String text(String sql, Attempt attempt) {
    return database.first((row, unused) -> row.getString(1), sql, attempt.id()).orElseThrow();
  }

  /** Does nothing if the attempt has a result for this edition, unless this one is further on. */
  public void putResult(Attempt attempt, int edition, StudentResult result, int searches) {
    String json = Json.write(result);
    database.changeAtomically(
        () -> {
          int advanced =
              database.change(
                  "UPDATE attempt SET edition = ?, searches = ?, verdict = ?, score = ? WHERE id = ? AND (edition, searches) < (?, ?)",
                  edition,
                  searches,
                  result.verdict(),
                  result.score(),
                  attempt.id(),
                  edition,
                  searches);
          if (advanced > 0) {
            database.change(
                "INSERT OR REPLACE INTO attempt_result VALUES (?, ?)", attempt.id(), json);
          }
        });
  }
}
