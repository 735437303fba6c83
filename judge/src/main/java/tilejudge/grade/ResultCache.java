package tilejudge.grade;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.fix.SearchResult;
import tilejudge.files.AtomicFiles;
import tilejudge.files.Digest;
import tilejudge.files.Installation;
import tilejudge.kind.Assignment;
import tilejudge.kind.Diagnosis;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.submission.Submission;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Verdict;

/**
 * Earlier results for one assignment, a file for each grade and each fix. A file is a checksum and
 * a line of JSON. One that is damaged, or cannot be read or written, is simply a miss. Thread-safe.
 */
final class ResultCache {
  static final Size LARGEST = Size.megabytes(128);

  private static final String GRADE = "grade";
  private static final String FIX = "fix";

  record Entry(Grade grade, @Nullable ProgramInfo program, @Nullable Diagnosis diagnosis) {}

  private record Stored(File file, long lastUsed, long bytes) {}

  private final Path folder;
  private final String context;
  private final ObjectMapper json = new ObjectMapper();
  private final Function<Submission, String> method;

  /** {@code method} is whatever about the judge's settings can change a result. */
  ResultCache(Path folder, Assignment assignment, Function<Submission, String> method) {
    this.folder = folder;
    this.method = method;
    context =
        new Digest()
            .add(
                ownBuild(),
                System.getProperty("os.arch"),
                Slowdown.factor(),
                assignment.fingerprint())
            .hex();
  }

  /** The content of the jar, or of every class where the judge runs from a folder. */
  private static String ownBuild() {
    try (Stream<Path> files = Files.walk(Installation.codeOf(ResultCache.class))) {
      Digest digest = new Digest();
      for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
        digest.add(Files.size(file), FileUtils.checksum(file.toFile(), new CRC32()).getValue());
      }
      return digest.hex();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The earlier result, or else a new one, which is kept unless the judge failed at any part. */
  GradedSubmission recall(Submission submission, Supplier<GradedSubmission> grading) {
    // Entries are keyed by sources, which a refused submission lacks.
    if (submission.refusal() != null) {
      return grading.get();
    }
    return get(submission)
        .orElseGet(
            () -> {
              GradedSubmission graded = grading.get();
              if (graded.grade().verdict() != Verdict.JE && graded.note() == null) {
                put(graded);
              }
              return graded;
            });
  }

  Optional<GradedSubmission> get(Submission submission) {
    return read(fileOf(submission, GRADE), Entry.class)
        .map(
            entry ->
                new GradedSubmission(
                    submission, entry.grade(), entry.program(), entry.diagnosis(), null));
  }

  /** With the result of an earlier search for its fix, which may be that there is none. */
  Optional<GradedSubmission> getFixed(GradedSubmission graded) {
    return read(fileOf(graded.submission(), FIX), SearchResult.class).map(graded::with);
  }

  private <T> Optional<T> read(Path file, Class<T> type) {
    try {
      String[] lines = Files.readString(file).split("\n", 2);
      if (lines.length < 2 || !lines[0].equals(checksum(file, lines[1]))) {
        return Optional.empty();
      }
      T entry = json.readValue(lines[1], type);
      Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
      return Optional.of(entry);
    } catch (IOException absentOrDamaged) {
      return Optional.empty();
    }
  }

  void put(GradedSubmission graded) {
    write(
        fileOf(graded.submission(), GRADE),
        new Entry(graded.grade(), graded.program(), graded.diagnosis()));
  }

  void putFixed(GradedSubmission fixed) {
    write(fileOf(fixed.submission(), FIX), new SearchResult(fixed.fix(), fixed.diagnosis()));
  }

  private void write(Path file, Object entry) {
    try {
      String text = json.writeValueAsString(entry);
      AtomicFiles.write(file, (checksum(file, text) + "\n" + text).getBytes(UTF_8));
    } catch (IOException e) {
      // The submission will be graded again next time.
    }
  }

  private static String checksum(Path file, String text) {
    return new Digest().add(file.getFileName(), text).hex();
  }

  private Path fileOf(Submission submission, String part) {
    return folder.resolve(
        new Digest()
            .add(context, part, method.apply(submission), SourceFile.digest(submission.sources()))
            .hex());
  }

  /** Deletes the entries, of any assignment, that were used longest ago. */
  void trimTo(Size most) {
    List<Stored> entries = new ArrayList<>();
    File[] files = folder.toFile().listFiles();
    for (File file : files == null ? new File[0] : files) {
      entries.add(new Stored(file, file.lastModified(), file.length()));
    }
    entries.sort(Comparator.comparingLong(Stored::lastUsed).reversed());
    long total = 0;
    for (Stored entry : entries) {
      total += entry.bytes();
      if (total > most.bytes()) {
        FileUtils.deleteQuietly(entry.file());
      }
    }
  }
}
