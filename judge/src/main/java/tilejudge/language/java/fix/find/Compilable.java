package tilejudge.language.java.fix.find;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tilejudge.language.java.compile.Frames;
import tilejudge.language.java.runner.Wire;

/**
 * What javac is given.
 *
 * @param texts the sources, which are known by their place in this list
 * @param library class files by binary name
 * @param allModules whether it needs more than {@code java.base}, which is quicker to set up
 */
public record Compilable(List<String> texts, Map<String, byte[]> library, boolean allModules) {
  void writeTo(DataOutputStream out) throws IOException {
    Frames.writeList(out, texts, Wire::writeText);
    Wire.writeFiles(out, library);
    out.writeBoolean(allModules);
  }

  static Compilable readFrom(DataInputStream in) throws IOException {
    return new Compilable(
        Frames.readList(in, Wire::readText), Wire.readFiles(in), in.readBoolean());
  }
}
