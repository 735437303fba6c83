package tilejudge.kind.described.input;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.Tokens;

/** {@code "add"}, or {@code op in "+" "-"}: one of some fixed tokens. */
record ChoicePart(@Nullable String name, List<String> choices) implements Part {
  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    return choices.get(drawing.random.nextInt(choices.size()));
  }

  @Override
  public Node read(InputText input, Scope scope) {
    String wanted = choices.stream().map(Tokens::quote).collect(joining(" or "));
    StringJoiner text = new StringJoiner(" ");
    Tokens.of(choices.get(0)).forEach(any -> text.add(input.token(wanted)));
    if (!choices.contains(text.toString())) {
      throw new Misfit("expected " + wanted + ", not " + Tokens.quote(text.toString()));
    }
    return new Node.Fixed(text.toString());
  }

  @Override
  public String words() {
    return (name == null ? "" : "`" + name + "`, which is ")
        + choices.stream().collect(joining("` or `", "`", "`"));
  }
}
