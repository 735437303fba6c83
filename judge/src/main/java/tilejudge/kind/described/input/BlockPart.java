package tilejudge.kind.described.input;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** Lines, one after another. */
record BlockPart(List<Part> parts) implements Part {
  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    StringBuilder text = new StringBuilder();
    parts.forEach(part -> text.append(part.draw(drawing, scope)));
    return text.toString();
  }

  @Override
  public Node read(InputText input, Scope scope) {
    List<Node> nodes = new ArrayList<>();
    parts.forEach(part -> nodes.add(part.read(input, scope)));
    return new Node.Sequence(nodes, null, "");
  }

  @Override
  public String words() {
    return parts.stream().map(Part::words).collect(joining());
  }
}
