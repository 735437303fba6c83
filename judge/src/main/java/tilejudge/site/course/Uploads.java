package tilejudge.site.course;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tilejudge.files.UnusableInputException;
import tilejudge.limits.Size;
import tilejudge.site.store.DataFolder;
import tilejudge.site.store.StoreException;
import tilejudge.submission.SourceEncodings;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;

/** Reads what visitors send with the readers of the command line, which take paths. */
public final class Uploads {
  /** Of one attempt, as it is sent and again once its zips are unpacked. */
  public static final Size LARGEST_ATTEMPT = Size.megabytes(1);

  public static final int MOST_FILES = 100;

  private final DataFolder data;

  public Uploads(DataFolder data) {
    this.data = data;
  }

  /** Reads a file that is deleted afterwards. A complaint names it as the visitor does. */
  public <T> T read(Upload upload, Function<Path, T> reader) {
    return inFolder(folder -> reader.apply(upload.saveIn(folder)));
  }

  /** One student's files. Refuses those in which there is nothing to grade. */
  public Submission attempt(List<Upload> files, Charset encoding) {
    if (files.isEmpty() || files.size() > MOST_FILES) {
      throw Refusal.unusable(
          files.isEmpty()
              ? "There is no code. Paste it, or choose its files."
              : "An attempt may have at most " + MOST_FILES + " files.");
    }
    Submission work =
        inFolder(
            folder -> {
              Path own = Files.createDirectory(folder.resolve("attempt"));
              Path last = own;
              for (Upload file : files) {
                last = file.saveIn(own);
              }
              return Submissions.readOne(
                  files.size() == 1 ? last : own, new SourceEncodings(encoding, Map.of()));
            });
    if (work.refusal() != null) {
      throw Refusal.unusable(work.refusal());
    } else if (work.sources().stream().mapToLong(file -> file.text().length()).sum()
        > LARGEST_ATTEMPT.bytes()) {
      throw new Refusal(
          Refusal.Reason.TOO_LARGE,
          "The sources unpack to more than the limit of " + LARGEST_ATTEMPT + ".");
    }
    return Submission.of("attempt", work.sources());
  }

  /** Work on a folder of its own. */
  interface FolderWork<T> {
    T in(Path folder) throws IOException;
  }

  <T> T inFolder(FolderWork<T> work) {
    try (DataFolder.Temporary folder = data.temporary()) {
      try {
        return work.in(folder.path());
      } catch (UnusableInputException e) {
        throw new UnusableInputException(folder.withoutPath(e.getMessage()), e);
      }
    } catch (IOException e) {
      throw new StoreException(e);
    }
  }
}
