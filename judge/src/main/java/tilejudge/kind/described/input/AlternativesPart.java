package tilejudge.kind.described.input;

import java.util.ArrayList;
import java.util.List;

/** {@code one of:} a line that takes any of several forms, such as the kinds of query. */
record AlternativesPart(List<LinePart> forms) implements Part {
  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    return forms.get(drawing.random.nextInt(forms.size())).draw(drawing, scope);
  }

  @Override
  public Node read(InputText input, Scope scope) {
    int start = input.linesBegun();
    List<String> complaints = new ArrayList<>();
    for (LinePart form : forms) {
      input.goBackTo(start);
      try {
        return form.read(input, scope);
      } catch (Misfit misfit) {
        complaints.add(misfit.getMessage());
      }
    }
    throw new Misfit("the line has none of its forms: " + String.join("; ", complaints));
  }

  @Override
  public String words() {
    return "- One of these:\n" + new BlockPart(List.copyOf(forms)).words().indent(2);
  }
}
