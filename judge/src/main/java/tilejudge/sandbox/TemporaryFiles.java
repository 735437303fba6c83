package tilejudge.sandbox;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilejudge.files.DiskNames;
import tilejudge.files.UnusableInputException;

/**
 * A private temporary folder for the files that sandboxes are given. A sandbox sees single entries
 * of it, never the whole.
 */
public final class TemporaryFiles {
  private static final Pattern NAME = Pattern.compile("tilejudge-run-(\\d{1,18})-.*");
  private static final long ABANDONED_AFTER_MILLIS = 24 * 3600 * 1000L;

  private final Path folder;
  private final AtomicLong files = new AtomicLong();
  private final Lock writing;

  TemporaryFiles(Lock writing) {
    this.writing = writing;
    Path parent = Path.of(System.getProperty("java.io.tmpdir"));
    try {
      // Files.createTempDirectory would first spend 30 ms on a SecureRandom. A name that somebody
      // guessed and took makes this fail, and is never used.
      String unique = Long.toHexString(ThreadLocalRandom.current().nextLong());
      Path name = parent.resolve("tilejudge-run-" + ProcessHandle.current().pid() + "-" + unique);
      FileAttribute<?>[] privately =
          parent.getFileSystem().supportedFileAttributeViews().contains("posix")
              ? new FileAttribute<?>[] {
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
              }
              : new FileAttribute<?>[0];
      folder = Files.createDirectory(name, privately).toRealPath();
    } catch (IOException e) {
      throw UnusableInputException.cannot("make a temporary folder in", parent, e);
    }
    removeAbandoned(parent);
  }

  /** A new file, open to whichever user a sandbox runs as. The folder keeps everyone else out. */
  public Path write(byte[] content) {
    return write(newName(), content);
  }

  /** Like {@link #write(byte[])}, for a file that can be run. */
  public Path writeProgram(byte[] content) {
    Path file = write(content);
    try {
      return share(file, "rwxrwxrwx");
    } catch (IOException e) {
      throw UnusableInputException.cannot("write the temporary file", file, e);
    }
  }

  /** A new folder with these files, by their paths in it, which must not lead out of it. */
  public Path writeFolder(Map<String, byte[]> contents) {
    Path root = newFolder();
    writing.lock();
    try {
      for (Map.Entry<String, byte[]> entry : contents.entrySet()) {
        String path = entry.getKey();
        for (int end = 0; (end = path.indexOf('/', end) + 1) > 0; ) {
          share(
              Files.createDirectories(DiskNames.resolve(root, path.substring(0, end - 1))),
              "rwxr-xr-x");
        }
        share(Files.write(DiskNames.resolve(root, path), entry.getValue()), "rw-r--r--");
      }
      return root;
    } catch (IOException e) {
      throw UnusableInputException.cannot("write sources to the temporary folder", root, e);
    } finally {
      writing.unlock();
    }
  }

  /** A new, empty folder that a sandbox may be given to fill. */
  public Path newFolder() {
    Path inner = folder.resolve(newName());
    writing.lock();
    try {
      return share(Files.createDirectory(inner), "rwxrwxrwx");
    } catch (IOException e) {
      throw UnusableInputException.cannot("make the temporary folder", inner, e);
    } finally {
      writing.unlock();
    }
  }

  private static Path share(Path path, String permissions) throws IOException {
    PosixFileAttributeView posix = Files.getFileAttributeView(path, PosixFileAttributeView.class);
    if (posix != null) {
      posix.setPermissions(PosixFilePermissions.fromString(permissions));
    }
    return path;
  }

  private String newName() {
    return Long.toString(files.incrementAndGet());
  }

  /**
   * Like {@link #write(byte[])}, at a path of the caller's choice, resolved against this folder.
   */
  public Path write(String name, byte[] content) {
    Path file = folder.resolve(name);
    writing.lock();
    try {
      Files.createDirectories(file.resolveSibling(""));
      return share(Files.write(file, content), "rw-rw-rw-");
    } catch (IOException e) {
      throw UnusableInputException.cannot("write the temporary file", file, e);
    } finally {
      writing.unlock();
    }
  }

  /**
   * Gives one of its files a new content. The file is not emptied first: ext4 would take that for a
   * document being saved, and write it to the disk at once.
   */
  void overwrite(Path file, byte[] content) {
    writing.lock();
    try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
      open.write(content);
      open.setLength(content.length);
    } catch (IOException e) {
      throw UnusableInputException.cannot("write the temporary file", file, e);
    } finally {
      writing.unlock();
    }
  }

  /** Deletes a file or folder, following no link. What cannot go now goes with the whole folder. */
  public void discard(Path path) {
    File entry = path.toFile();
    if (!entry.delete() && Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      // The process that filled it may have taken away its permissions.
      entry.setReadable(true);
      entry.setWritable(true);
      entry.setExecutable(true);
      try (Stream<Path> entries = Files.list(path)) {
        entries.toList().forEach(this::discard);
        Files.delete(path);
      } catch (IOException | UncheckedIOException e) {
        // Nothing depends on it.
      }
    }
  }

  /**
   * The start of a file that a process, now ended, could write to or replace. Anything but a plain
   * file reads as empty: a link could lead to a secret, and a FIFO would block for ever.
   */
  public static byte[] startOf(Path file, int mostBytes) {
    if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
        return in.readNBytes(mostBytes);
      } catch (IOException spoiled) {
        // Its owner can take away its permissions, which only loses the program its own words.
      }
    }
    return new byte[0];
  }

  public Path folder() {
    return folder;
  }

  void delete() {
    discard(folder);
  }

  /**
   * Clears up after judges that were killed outright. A process id alone proves nothing, since a
   * judge in another container may share this folder.
   */
  private void removeAbandoned(Path parent) {
    try (DirectoryStream<Path> others = Files.newDirectoryStream(parent, "tilejudge-run-*")) {
      for (Path other : others) {
        Matcher name = NAME.matcher(other.getFileName().toString());
        if (name.matches()
            && Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)
            && Files.getOwner(other, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(folder))
            && System.currentTimeMillis() - other.toFile().lastModified() > ABANDONED_AFTER_MILLIS
            && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty()) {
          discard(other);
        }
      }
    } catch (IOException e) {
      // Another judge is clearing the same folders.
    }
  }
}
