package tilejudge.grade;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.IOUtils;
import tilejudge.runner.Hooks;

/** A jar of the runner alone, so that a student's JVM holds no other code of the judge. */
final class RunnerJar {
  static final List<String> CLASSES =
      List.of(
          "Bytecode Crashes FreshMain Hooks LastWords Lifeguard StudentLoader WarmCase WarmMain WarmReply Wire"
              .split(" ", -1));

  private RunnerJar() {}

  static byte[] bytes() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      jar.setLevel(Deflater.NO_COMPRESSION);
      for (String name : CLASSES) {
        for (Class<?> type :
            Class.forName(Hooks.class.getPackageName() + "." + name).getNestMembers()) {
          String path = type.getName().replace('.', '/') + ".class";
          jar.putNextEntry(new ZipEntry(path));
          jar.write(IOUtils.toByteArray(type.getResource("/" + path)));
        }
      }
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException("the judge's own classes cannot be read", e);
    }
    return bytes.toByteArray();
  }
}
