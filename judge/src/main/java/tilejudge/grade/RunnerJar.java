package tilejudge.grade;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import tilejudge.files.AtomicFiles;
import tilejudge.runner.Hooks;
import tilejudge.sandbox.ClassArchives;
import tilejudge.sandbox.Scratch;

/** A jar of the runner alone, so that a student's JVM holds no other code of the judge. */
final class RunnerJar {
  private static final List<String> CLASSES =
      List.of(
          "Bytecode Crashes FreshMain Hooks LastWords Lifeguard StudentLoader WarmCase WarmMain WarmReply Wire"
              .split(" ", -1));

  private RunnerJar() {}

  /** The launcher's copy, which its class-data archive was made for, if that is this build's. */
  static Path locate(Scratch scratch) {
    byte[] bytes = bytes();
    Optional<Path> kept = ClassArchives.place("runner.jar");
    try {
      if (kept.isPresent()
          && Boolean.getBoolean(ClassArchives.RECORDING)
          && Files.notExists(kept.get())) {
        AtomicFiles.write(kept.get(), bytes);
      }
      if (kept.isPresent() && Arrays.equals(Files.readAllBytes(kept.get()), bytes)) {
        return kept.get();
      }
    } catch (IOException e) {
      // There is no usable copy, which only costs time.
    }
    return scratch.write(bytes);
  }

  private static byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      jar.setLevel(Deflater.NO_COMPRESSION);
      for (String name : CLASSES) {
        for (Class<?> type :
            Class.forName(Hooks.class.getPackageName() + "." + name).getNestMembers()) {
          String path = type.getName().replace('.', '/') + ".class";
          ZipEntry entry = new ZipEntry(path);
          entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
          jar.putNextEntry(entry);
          jar.write(IOUtils.toByteArray(type.getResource("/" + path)));
        }
      }
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("the judge's own classes cannot be read", e);
    }
    return bytes.toByteArray();
  }
}
