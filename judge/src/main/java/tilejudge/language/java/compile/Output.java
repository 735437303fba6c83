package tilejudge.language.java.compile;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tilejudge.language.java.runner.Wire;

/**
 * What javac made of a {@link Request}: class files, or else errors.
 *
 * @param classes class files by binary name
 * @param origins for each of them, the path of its source
 * @param pathsRead the sources that javac opened
 */
public record Output(
    Map<String, byte[]> classes,
    Map<String, String> origins,
    List<String> pathsRead,
    List<Message> errors) {
  /**
   * An error.
   *
   * @param key javac's name for it, such as {@code compiler.err.duplicate.class}
   * @param text in javac's own layout: file and line, the message, the source line and a caret. In
   *     a provided source, only the message
   */
  public record Message(String path, int line, String key, String text) {
    boolean isInProvided() {
      return path.startsWith(Request.PROVIDED);
    }

    boolean isAboutAMissingName() {
      return key.startsWith("compiler.err.cant.resolve");
    }

    boolean isAboutANewerFeature() {
      return key.startsWith("compiler.err.preview.feature.disabled")
          || key.startsWith("compiler.err.feature.not.supported.in.source");
    }
  }

  static final Output EMPTY = new Output(Map.of(), Map.of(), List.of(), List.of());

  boolean compiled() {
    return errors.isEmpty();
  }

  static void write(DataOutputStream out, Output output) throws IOException {
    Wire.writeFiles(out, output.classes);
    Frames.writeMap(out, output.origins);
    Frames.writeList(out, output.pathsRead, Wire::writeText);
    Frames.writeList(out, output.errors, Output::writeError);
  }

  private static void writeError(DataOutputStream out, Message error) throws IOException {
    Wire.writeText(out, error.path());
    out.writeInt(error.line());
    Wire.writeText(out, error.key());
    Wire.writeText(out, error.text());
  }

  static Output readFrom(DataInputStream in) throws IOException {
    return new Output(
        Wire.readFiles(in),
        Frames.readMap(in),
        Frames.readList(in, Wire::readText),
        Frames.readList(in, Output::readError));
  }

  private static Message readError(DataInputStream in) throws IOException {
    return new Message(Wire.readText(in), in.readInt(), Wire.readText(in), Wire.readText(in));
  }
}
