package tilejudge.report;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilejudge.files.AtomicFiles;
import tilejudge.files.DiskNames;
import tilejudge.files.OwnedFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.gradebook.WrittenGrades;
import tilejudge.submission.Submissions;

/**
 * What a report folder remembers between runs.
 *
 * @param overrides the file that {@code --overrides} last named
 * @param files those that the judge wrote and so may replace or delete, relative to the folder
 * @param lastRun null until a run has finished, and in a manifest that lacks history
 * @param gradebook the one that the last run filled
 * @param writtenGrades null in a manifest that lacks history
 * @param sheets digests of the spreadsheets as the judge wrote them; null in a manifest that lacks
 *     history
 * @param late the late rule that the last run applied
 */
record Manifest(
    int formatVersion,
    String problem,
    List<SavedPath> inputs,
    @Nullable SavedPath overrides,
    List<String> files,
    @Nullable RunSummary lastRun,
    @Nullable GradebookChoice gradebook,
    @Nullable WrittenGrades writtenGrades,
    @Nullable List<String> sheets,
    @Nullable LateChoice late) {
  /** The teacher's export, and the header of the column to fill. */
  record GradebookChoice(SavedPath file, String column) {}

  private static final String FILE = Submissions.REPORT_MARKER + "/manifest.json";
  static final int VERSION = 1;

  /** Parts that are not empty and do not begin with a dot: a path that stays in the folder. */
  private static final Pattern INSIDE =
      Pattern.compile("[^./\\\\:][^/\\\\:]*(/[^./\\\\:][^/\\\\:]*){0,2}");

  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  static Optional<Manifest> read(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    String advice = "; give --out another folder, or delete " + folder;
    try {
      byte[] content = Files.readAllBytes(file);
      if (JSON.readTree(content).path("formatVersion").asInt() > VERSION) {
        throw new UnusableInputException(folder + " was written by a newer tilejudge" + advice);
      }
      Manifest manifest = JSON.readValue(content, Manifest.class);
      if (manifest == null || !manifest.isWhole()) {
        throw new UnusableInputException(file + " is damaged" + advice);
      }
      return Optional.of(manifest);
    } catch (JacksonException e) {
      throw new UnusableInputException(file + " is damaged" + advice, e);
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", file, e);
    }
  }

  private boolean isWhole() {
    return problem != null
        && inputs != null
        && files != null
        && files.stream().allMatch(path -> path != null && INSIDE.matcher(path).matches());
  }

  void write(Path folder) throws IOException {
    AtomicFiles.write(folder.resolve(FILE), JSON.writeValueAsBytes(this));
  }

  /**
   * Whether it has only the first release's fields, so that {@code results.json} must tell the
   * rest.
   */
  boolean lacksHistory() {
    return writtenGrades == null;
  }

  static boolean isIn(Path folder) {
    return Files.exists(folder.resolve(FILE));
  }

  static FileTime lastWritten(Path folder) {
    try {
      return Files.getLastModifiedTime(folder.resolve(FILE));
    } catch (IOException deletedSince) {
      return FileTime.fromMillis(0);
    }
  }

  /** What a run locks while it writes to the folder. */
  static FileChannel openLock(Path folder) throws IOException {
    Path records = SavedPath.real(folder).resolve(Submissions.REPORT_MARKER);
    return FileChannel.open(Files.createDirectories(records).resolve("lock"), CREATE, WRITE);
  }

  static OwnedFiles ownedFiles(Path folder, @Nullable Manifest earlier) throws IOException {
    Path real = SavedPath.real(folder);
    return new OwnedFiles(
        real,
        real.resolve(Submissions.REPORT_MARKER).resolve("staging"),
        earlier == null ? List.of() : earlier.files(),
        DiskNames::resolve,
        Destination::inTheWay);
  }
}
