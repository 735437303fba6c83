package tilejudge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The host files that a dynamically linked program cannot start without. */
final class SystemMounts {
  private static final List<String> LIBRARY_ROOTS = List.of("/lib", "/lib64", "/usr/lib64");

  private final Set<Path> visible = new TreeSet<>();
  private final List<String> links = new ArrayList<>();

  /** The shared libraries, and {@code programs}. */
  SystemMounts(List<Path> programs) throws IOException {
    visible.addAll(programs);
    visible.addAll(foldersOfLoadedLibraries());
    // Without this locale a program may be unable to open a path that is not ASCII.
    visible.addAll(matching(Path.of("/usr/lib/locale"), "C.*"));
    // A JVM that cannot read this uses no huge pages for its heap. Worse, where they are always on,
    // as in Debian, it does not keep them out of its stacks, and each thread takes 2 MB.
    visible.addAll(matching(Path.of("/sys/kernel/mm"), "transparent_hugepage"));
    for (String name : LIBRARY_ROOTS) {
      Path root = Path.of(name);
      if (Files.isSymbolicLink(root)) {
        Collections.addAll(links, "--symlink", Files.readSymbolicLink(root).toString(), name);
      }
      if (Files.isDirectory(root)) {
        // The dynamic linker, under the name that programs ask for.
        visible.addAll(matching(root.toRealPath(), "ld-*.so*"));
      }
    }
  }

  /** bubblewrap's arguments to show these and {@code others}, all read-only. */
  List<String> arguments(List<Path> others) {
    Set<Path> all = new TreeSet<>(visible);
    all.addAll(others);
    List<String> arguments = new ArrayList<>();
    for (Path path : all) {
      if (Stream.iterate(path.getParent(), Objects::nonNull, Path::getParent)
          .noneMatch(all::contains)) {
        bind(arguments, "--ro-bind", path);
      }
    }
    arguments.addAll(links);
    return arguments;
  }

  /** Shows a host path at the same place. The folders above it are empty and open to any user. */
  static void bind(List<String> arguments, String option, Path path) {
    Collections.addAll(arguments, "--dir", String.valueOf(path.getParent()));
    Collections.addAll(arguments, option, path.toString(), path.toString());
  }

  /** Whole folders, because programs ask for a library by the name of a link beside it. */
  private static List<Path> foldersOfLoadedLibraries() throws IOException {
    List<Path> folders = new ArrayList<>();
    byte[] maps = Files.readAllBytes(Path.of("/proc/self/maps"));
    for (String line : new String(maps, UTF_8).lines().toList()) {
      int slash = line.lastIndexOf('/');
      String name = line.substring(slash + 1);
      if (slash > 0
          && Stream.of("libc.", "libc-", "libz.", "libstdc++.", "ld-").anyMatch(name::startsWith)) {
        folders.add(Path.of(line.substring(line.indexOf('/'), slash)));
      }
    }
    return folders;
  }

  private static List<Path> matching(Path folder, String glob) throws IOException {
    List<Path> found = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
        entries.forEach(found::add);
      }
    }
    found.removeIf(path -> !Files.exists(path));
    return found;
  }
}
