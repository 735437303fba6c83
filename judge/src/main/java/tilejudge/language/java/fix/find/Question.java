package tilejudge.language.java.fix.find;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tilejudge.language.edit.Line;
import tilejudge.language.java.compile.Frames;
import tilejudge.language.java.runner.Wire;

/**
 * What the worker is asked to find.
 *
 * @param editable how many of its texts, from the first, may be edited or quoted
 * @param additions whether the edits that add code are wanted, or the others
 * @param shapes expressions to borrow, from the {@link FoundEdits} of another program
 */
public record Question(
    Compilable program, int editable, boolean additions, Set<Line> missed, List<String> shapes) {
  void writeTo(DataOutputStream out) throws IOException {
    program.writeTo(out);
    out.writeInt(editable);

    out.writeBoolean(additions);
    Frames.writeList(
        out, missed, (to, line) -> FoundEdits.writeInts(to, line.file(), line.number()));
    Frames.writeList(out, shapes, Wire::writeText);
  }

  static Question readFrom(DataInputStream in) throws IOException {
    return new Question(
        Compilable.readFrom(in),
        in.readInt(),
        in.readBoolean(),
        new HashSet<>(Frames.readList(in, from -> new Line(from.readInt(), from.readInt()))),
        Frames.readList(in, Wire::readText));
  }
}
