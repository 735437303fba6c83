package tilejudge.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tilejudge.files.UnusableInputException;

/**
 * Gives a JVM its class path, with the class-data archive that the launcher keeps for it. Archives
 * only make JVMs start sooner: everything works without them, and a JVM ignores a stale one.
 */
public final class ClassArchives {
  /** Set during the launcher's rehearsal, when each JVM lists the classes to be archived. */
  public static final String RECORDING = "tilejudge.archives.recording";

  private final Scratch scratch;
  private final Map<Path, Path> readableCopies = new ConcurrentHashMap<>();

  ClassArchives(Scratch scratch) {
    this.scratch = scratch;
  }

  /** Where the launcher would keep a file of this name; empty if there is no launcher. */
  public static Optional<Path> place(String name) {
    return Optional.ofNullable(System.getProperty("tilejudge.archives"))
        .filter(folder -> !folder.isEmpty())
        .map(folder -> Path.of(folder, name).toAbsolutePath());
  }

  /** The launch with the options and files that its code needs. */
  Launch complete(Launch launch) {
    ClassPath code = launch.code();
    List<Path> entries =
        code.entries().stream()
            .map(jar -> readableCopies.computeIfAbsent(jar, this::readable))
            .toList();
    List<String> arguments = new ArrayList<>();
    List<Path> readable = new ArrayList<>(entries);
    List<Path> writable = new ArrayList<>(launch.writable());
    arguments.add("-cp");
    arguments.add(String.join(File.pathSeparator, entries.stream().map(Path::toString).toList()));
    Optional<Path> archive = place(code.name() + ".jsa").filter(Files::isRegularFile);
    if (archive.isPresent()) {
      arguments.add("-XX:SharedArchiveFile=" + archive.get());
      readable.add(archive.get());
    } else if (Boolean.getBoolean(RECORDING)) {
      Path list = place(code.name() + "-" + System.nanoTime() + ".list").orElseThrow();
      arguments.add("-XX:DumpLoadedClassList=" + list);
      writable.add(scratch.write(list.toString(), new byte[0]));
    }
    arguments.addAll(launch.arguments());
    readable.addAll(launch.readable());
    return new Launch(code, arguments, readable, writable, launch.stdin(), launch.memory());
  }

  /** A sandbox may run as another user, who cannot open a jar that was saved under umask 077. */
  private Path readable(Path jar) {
    try {
      PosixFileAttributeView posix = Files.getFileAttributeView(jar, PosixFileAttributeView.class);
      boolean open =
          posix == null
              || Files.isDirectory(jar)
              || posix.readAttributes().permissions().contains(PosixFilePermission.OTHERS_READ);
      return open ? jar : scratch.write(Files.readAllBytes(jar));
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", jar, e);
    }
  }
}
