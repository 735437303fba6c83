package tilejudge.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;

/**
 * Counts the files in a sandbox's temporary folder. Empty ones take none of its size, but each
 * takes about a kilobyte of the kernel's memory.
 */
final class FileCount extends SimpleFileVisitor<Path> {
  private final Object device;
  private int count;

  private FileCount(Object device) {
    this.device = device;
  }

  static boolean isExcessiveFor(ProcessHandle jvm) {
    Path folder = Path.of("/proc/" + jvm.pid() + "/root/tmp");
    try {
      FileCount files = new FileCount(deviceOf(folder));
      // Until the sandbox is set up, the process still sees the host's folder.
      if (!files.device.equals(Files.getAttribute(Path.of("/tmp"), "unix:dev"))) {
        Files.walkFileTree(folder, files);
      }
      // Once the JVM has ended, nothing under its /proc can be read.
      return files.count > Child.MOST_FILES && Files.isDirectory(folder);
    } catch (IOException changedMeanwhile) {
      return false;
    }
  }

  private static Object deviceOf(Path path) throws IOException {
    return Files.getAttribute(path, "unix:dev", NOFOLLOW_LINKS);
  }

  /** A JDK that is installed under /tmp is mounted here too, and is not the program's. */
  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
      throws IOException {
    return deviceOf(folder).equals(device) ? add(1) : FileVisitResult.SKIP_SUBTREE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
    return add(1);
  }

  /** A folder that cannot be read could hide any number. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException failure) {
    return add(failure instanceof NoSuchFileException ? 0 : Child.MOST_FILES);
  }

  private FileVisitResult add(int files) {
    count += files;
    return count > Child.MOST_FILES ? FileVisitResult.TERMINATE : FileVisitResult.CONTINUE;
  }
}
