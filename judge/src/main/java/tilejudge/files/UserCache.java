package tilejudge.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;

/** The user's cache folder. All that it holds can be deleted at any time and is made again. */
public final class UserCache {
  private UserCache() {}

  /** A folder in the cache that only this user can open, or empty if none can be written. */
  public static Optional<Path> folder(String name) {
    try {
      Path folder = Files.createDirectories(root().resolve(name));
      PosixFileAttributeView posix =
          Files.getFileAttributeView(folder, PosixFileAttributeView.class);
      if (posix != null) {
        posix.setPermissions(PosixFilePermissions.fromString("rwx------"));
      }
      boolean owned = posix == null || ownedByThisUser(folder);
      return owned && Files.isWritable(folder) ? Optional.of(folder) : Optional.empty();
    } catch (IOException unwritable) {
      return Optional.empty();
    }
  }

  /** Root can open anyone's folder, and must not trust results or code that another user left. */
  private static boolean ownedByThisUser(Path folder) throws IOException {
    return !"root".equals(System.getProperty("user.name"))
        || Files.getOwner(folder).getName().equals("root");
  }

  private static Path root() {
    return variable("TILEJUDGE_CACHE")
        .or(() -> variable("XDG_CACHE_HOME").map(cache -> cache.resolve("tilejudge")))
        .or(() -> variable("LOCALAPPDATA").map(cache -> cache.resolve("tilejudge")))
        .orElseGet(
            () ->
                variable("HOME")
                    .orElse(Path.of(System.getProperty("user.home")))
                    .resolve(".cache/tilejudge"))
        .toAbsolutePath();
  }

  private static Optional<Path> variable(String name) {
    return Optional.ofNullable(System.getenv(name)).filter(text -> !text.isEmpty()).map(Path::of);
  }
}
