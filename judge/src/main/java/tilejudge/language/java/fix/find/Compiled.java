package tilejudge.language.java.fix.find;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import tilejudge.language.java.compile.Frames;
import tilejudge.language.java.runner.Wire;

/** Class files, or else where the errors are. */
public record Compiled(Map<String, byte[]> classes, List<Place> errors) {
  /** A character of one source. */
  public record Place(int file, int offset) {}

  void writeTo(DataOutputStream out) throws IOException {
    Wire.writeFiles(out, classes);
    Frames.writeList(
        out, errors, (to, error) -> FoundEdits.writeInts(to, error.file, error.offset));
  }

  static Compiled readFrom(DataInputStream in) throws IOException {
    return new Compiled(
        Wire.readFiles(in), Frames.readList(in, from -> new Place(from.readInt(), from.readInt())));
  }
}
