package tilejudge.site.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import tilejudge.files.UnusableInputException;

/** The site's tables. Thread-safe; any method of any may throw a {@link StoreException}. */
public final class Store implements AutoCloseable {
  private final Database database;

  private Store(Database database) {
    this.database = database;
  }

  public static Store open(Path file) {
    try {
      Database database = new Database(file);
      try {
        Migrations.apply(database, file, Migrations.shipped());
      } catch (RuntimeException e) {
        database.close();
        throw e;
      }
      return new Store(database);
    } catch (StoreException e) {
      throw new UnusableInputException(
          "cannot open %s: %s. If it is damaged, put a backup in its place."
              .formatted(file, e.getMessage()),
          e);
    }
  }

  public People people() {
    return new People(database);
  }

  public Assignments assignments() {
    return new Assignments(database);
  }

  public Enrolments enrolments() {
    return new Enrolments(database);
  }

  public Attempts attempts() {
    return new Attempts(database);
  }

  public Exports exports() {
    return new Exports(database);
  }

  /** All of the work's changes or none, with no other change in between. */
  public <T> T atomically(Supplier<T> work) {
    return database.atomically(work);
  }

  /** The same, for work that gives nothing. */
  public void changeAtomically(Runnable work) {
    database.changeAtomically(work);
  }

  /** Writes a whole store to a new file. */
  public void backUp(Path file) throws IOException {
    database.copyTo(file);
  }

  @Override
  public void close() {
    database.close();
  }
}
