package tilejudge.site.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.Identity;
import tilejudge.gradebook.OverridesFile;
import tilejudge.submission.Submission;

/** Who is in each assignment, with their extensions and overrides. */
public final class Enrolments {
  private static final String SELECT =
      "SELECT assignment, person, label, name, site, site_id, login, status, extension, score, deduction, comment FROM enrolment ";

  private final Database database;

  Enrolments(Database database) {
    this.database = database;
  }

  private List<Enrolment> where(String condition, Object... values) {
    return database.list((row, unused) -> read(row), SELECT + condition, values);
  }

  private static Enrolment read(ResultSet row) throws SQLException {
    String site = row.getString(5);
    OverridesFile.Change change =
        new OverridesFile.Change(
            Database.decimal(row, 10), Database.decimal(row, 11), row.getString(12));
    return new Enrolment(
        row.getLong(1),
        row.getLong(2),
        row.getString(3),
        new Identity(
            row.getString(4),
            site == null ? null : Submission.Site.valueOf(site),
            row.getString(6),
            row.getString(7)),
        Enrolment.Status.valueOf(row.getString(8)),
        Database.time(row, 9),
        change.equals(new OverridesFile.Change(null, null, null)) ? null : change);
  }

  /** Of every assignment, in the order of enrolling. */
  public List<Enrolment> all() {
    return where("ORDER BY rowid");
  }

  /** By name. */
  public List<Enrolment> in(long assignment) {
    return where("WHERE assignment = ? ORDER BY label COLLATE NOCASE, person", assignment);
  }

  /** In the newest assignment first. */
  public List<Enrolment> of(long person) {
    return where("WHERE person = ? ORDER BY assignment DESC", person);
  }

  public Optional<Enrolment> find(long assignment, long person) {
    return where("WHERE assignment = ? AND person = ?", assignment, person).stream().findFirst();
  }

  public void add(long assignment, long person, Identity who, Enrolment.Status status) {
    database.atomically(
        () -> {
          String label = who.name();
          for (int copy = 2;
              !where("WHERE assignment = ? AND label = ?", assignment, label).isEmpty();
              copy++) {
            label = who.name() + " (" + (copy == 2 && who.id() != null ? who.id() : copy) + ")";
          }
          return database.change(
              "INSERT INTO enrolment (assignment, person, label, name, site, site_id, login, status) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
              assignment,
              person,
              label,
              who.name(),
              who.site(),
              who.id(),
              who.login(),
              status);
        });
  }

  public void setIdentity(Enrolment student, Identity who) {
    set(student, "site = ?, site_id = ?, login = ?", who.site(), who.id(), who.login());
  }

  public void setStatus(Enrolment student, Enrolment.Status status) {
    set(student, "status = ?", status);
  }

  public void setExtension(Enrolment student, @Nullable Instant due) {
    set(student, "extension = ?", Database.millis(due));
  }

  public void setOverride(Enrolment student, OverridesFile.Change change) {
    set(
        student,
        "score = ?, deduction = ?, comment = ?",
        change.score(),
        change.deduction(),
        change.comment());
  }

  private void set(Enrolment student, String columns, @Nullable Object... values) {
    database.change(
        "UPDATE enrolment SET " + columns + " WHERE assignment = ? AND person = ?",
        Stream.concat(Arrays.stream(values), Stream.of(student.assignment(), student.person()))
            .toArray());
  }
}
