package tilejudge.site.store;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/** One SQLite file: one writer at a time, and readers that never wait for it. Thread-safe. */
final class Database implements AutoCloseable {
  private static final int READERS = 4;

  private final ReentrantLock writing = new ReentrantLock(true);
  private final BlockingQueue<Handle> readers = new ArrayBlockingQueue<>(READERS);
  private final Jdbi jdbi;
  private final Handle writer;

  Database(Path file) {
    SQLiteConfig config = new SQLiteConfig();
    config.setJournalMode(SQLiteConfig.JournalMode.WAL);
    // In WAL mode, only FULL puts each commit on the disk before it returns.
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setTempStore(SQLiteConfig.TempStore.MEMORY);
    config.enforceForeignKeys(true);
    config.setBusyTimeout(10_000);
    SQLiteDataSource source = new SQLiteDataSource(config);
    source.setUrl("jdbc:sqlite:" + file.toUri());
    jdbi = Jdbi.create(source);
    writer = checked(jdbi::open);
    while (readers.remainingCapacity() > 0) {
      readers.add(checked(jdbi::open));
    }
  }

  <T> List<T> list(RowMapper<T> mapper, String sql, @Nullable Object... values) {
    boolean inTransaction = writing.isHeldByCurrentThread();
    Handle handle = inTransaction ? writer : Uninterruptibles.takeUninterruptibly(readers);
    try {
      return checked(() -> handle.select(sql, values).map(mapper).list());
    } finally {
      if (!inTransaction) {
        readers.add(handle);
      }
    }
  }

  <T> Optional<T> first(RowMapper<T> mapper, String sql, @Nullable Object... values) {
    return list(mapper, sql, values).stream().findFirst();
  }

  long number(String sql, @Nullable Object... values) {
    return first((row, unused) -> row.getLong(1), sql, values).orElseThrow();
  }

  /** Returns how many rows changed. */
  int change(String sql, @Nullable Object... values) {
    return atomically(() -> checked(() -> writer.execute(sql, values)));
  }

  /** Returns the new row's id. */
  long insert(String sql, @Nullable Object... values) {
    return atomically(
        () -> {
          change(sql, values);
          return number("SELECT last_insert_rowid()");
        });
  }

  void script(String sql) {
    atomically(() -> checked(() -> writer.createScript(sql).execute()));
  }

  /**
   * All of the work's changes or none; calls may nest. The transaction is begun in SQL because
   * SQLite ends it by itself on a full disk, which JDBC's own bookkeeping would not notice.
   */
  <T> T atomically(Supplier<T> work) {
    if (writing.isHeldByCurrentThread()) {
      return work.get();
    }
    writing.lock();
    try {
      checked(() -> writer.execute("BEGIN IMMEDIATE"));
      T result = work.get();
      checked(() -> writer.execute("COMMIT"));
      return result;
    } catch (RuntimeException | Error failure) {
      try {
        writer.execute("ROLLBACK");
      } catch (JdbiException endedAlready) {
        failure.addSuppressed(endedAlready);
      }
      throw failure;
    } finally {
      writing.unlock();
    }
  }

  void changeAtomically(Runnable work) {
    atomically(
        () -> {
          work.run();
          return true;
        });
  }

  /** Writes the store as it is at one moment, while it goes on being used. */
  void copyTo(Path file) throws IOException {
    DataFolder.createPrivate(file);
    checked(
        () ->
            jdbi.withHandle(own -> own.execute("VACUUM INTO ?", file.toAbsolutePath().toString())));
  }

  private static <T> T checked(Supplier<T> work) {
    try {
      return work.get();
    } catch (JdbiException e) {
      throw new StoreException(e);
    }
  }

  static @Nullable Double decimal(ResultSet row, int column) throws SQLException {
    double value = row.getDouble(column);
    return row.wasNull() ? null : value;
  }

  static @Nullable Instant time(ResultSet row, int column) throws SQLException {
    long millis = row.getLong(column);
    return row.wasNull() ? null : Instant.ofEpochMilli(millis);
  }

  static @Nullable Long millis(@Nullable Instant time) {
    return time == null ? null : time.toEpochMilli();
  }

  @Override
  public void close() {
    writing.lock();
    try {
      readers.forEach(Handle::close);
      writer.close();
    } finally {
      writing.unlock();
    }
  }
}
