package tilejudge.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/** Reads from a zip with the checksum verified, which Commons Compress leaves to its caller. */
public final class ZipEntries {
  private ZipEntries() {}

  /** The content, or its first {@code most + 1} bytes if it is longer. Throws if it is damaged. */
  public static byte[] read(ZipFile zip, ZipArchiveEntry entry, int most) throws IOException {
    try (InputStream in = zip.getInputStream(entry)) {
      byte[] content = in.readNBytes(most + 1);
      CRC32 checksum = new CRC32();
      checksum.update(content);
      if (content.length <= most && checksum.getValue() != entry.getCrc()) {
        throw new IOException("its entry " + entry.getName() + " is damaged");
      }
      return content;
    }
  }
}
