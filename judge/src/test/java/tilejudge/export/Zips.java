package tilejudge.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Unpacks exports as their users would. */
final class Zips {
  private Zips() {}

  /** Gives each unpacked file by its name in the zip. Scripts stay executable. */
  static Map<String, Path> unpack(Bundle bundle, Path folder) throws IOException {
    Path file = folder.resolveSibling(folder.getFileName() + ".zip");
    bundle.write(file);
    Map<String, Path> files = new TreeMap<>();
    try (ZipFile zip = ZipFile.builder().setPath(file).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        Path target = folder.resolve(entry.getName());
        Files.createDirectories(target.getParent());
        Files.copy(zip.getInputStream(entry), target);
        target.toFile().setExecutable((entry.getUnixMode() & 0100) != 0);
        files.put(entry.getName(), target);
      }
    }
    return files;
  }
}
