package tilejudge.language.java.fix.find;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Literal;
import tilejudge.language.edit.Slip;
import tilejudge.language.java.compile.Frames;
import tilejudge.language.java.runner.Wire;

/**
 * The answer to a {@link Question}.
 *
 * @param shapes the program's small expressions, with holes for their variables
 */
public record FoundEdits(
    List<Edit> edits, List<Literal> literals, List<Site> sites, List<String> shapes) {
  public static final FoundEdits NONE = new FoundEdits(List.of(), List.of(), List.of(), List.of());

  void writeTo(DataOutputStream out) throws IOException {
    Frames.writeList(out, edits, FoundEdits::writeEdit);
    Frames.writeList(out, literals, FoundEdits::writeLiteral);
    Frames.writeList(out, sites, FoundEdits::writeSite);
    Frames.writeList(out, shapes, Wire::writeText);
  }

  static FoundEdits readFrom(DataInputStream in) throws IOException {
    return new FoundEdits(
        Frames.readList(in, FoundEdits::readEdit),
        Frames.readList(in, from -> new Literal(readChange(from), Wire.readText(from))),
        Frames.readList(in, FoundEdits::readSite),
        Frames.readList(in, Wire::readText));
  }

  private static void writeEdit(DataOutputStream out, Edit edit) throws IOException {
    Wire.writeText(out, edit.slip().name());
    out.writeInt(edit.cost());
    Wire.writeText(out, edit.pattern());
    Frames.writeList(out, edit.changes(), FoundEdits::writeChange);
  }

  private static Edit readEdit(DataInputStream in) throws IOException {
    return new Edit(
        Slip.valueOf(Wire.readText(in)),
        in.readInt(),
        Wire.readText(in),
        Frames.readList(in, FoundEdits::readChange));
  }

  private static void writeLiteral(DataOutputStream out, Literal literal) throws IOException {
    writeChange(out, literal.place());
    Wire.writeText(out, literal.value());
  }

  private static void writeSite(DataOutputStream out, Site site) throws IOException {
    Wire.writeText(out, site.kind().name());
    writeInts(out, site.file(), site.start(), site.end());
    Wire.writeText(out, site.before());
    Wire.writeText(out, site.after());
  }

  private static Site readSite(DataInputStream in) throws IOException {
    Site.Kind kind = Site.Kind.valueOf(Wire.readText(in));
    return new Site(
        kind, in.readInt(), in.readInt(), in.readInt(), Wire.readText(in), Wire.readText(in));
  }

  private static void writeChange(DataOutputStream out, Change change) throws IOException {
    writeInts(out, change.file(), change.start(), change.end());
    Wire.writeText(out, change.text());
    out.writeInt(change.statement());
  }

  private static Change readChange(DataInputStream in) throws IOException {
    return new Change(in.readInt(), in.readInt(), in.readInt(), Wire.readText(in), in.readInt());
  }

  static void writeInts(DataOutputStream out, int... values) throws IOException {
    for (int value : values) {
      out.writeInt(value);
    }
  }
}
