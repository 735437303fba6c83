package tilejudge.kind.described.input;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.Tokens;

/** One line of the input, with spaces between its items. With no items it is only a condition. */
record LinePart(List<Part> items, @Nullable Expression condition) implements Part {
  private static final int MOST_TRIES = 30;

  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    long slack = drawing.slack;
    for (int tries = 1; ; tries++) {
      drawing.spend(items.size());
      List<String> texts = new ArrayList<>();
      items.forEach(item -> texts.add(item.draw(drawing, scope)));
      if (condition == null || condition.in(scope) != 0) {
        drawing.slack = slack;
        texts.removeIf(String::isEmpty);
        return items.isEmpty() ? "" : String.join(" ", texts) + "\n";
      } else if (tries == MOST_TRIES || items.isEmpty()) {
        throw new Misfit(condition.text() + " does not hold");
      }
      drawing.slack = Math.max(slack, tries);
    }
  }

  @Override
  public Node read(InputText input, Scope scope) {
    List<Node> nodes = new ArrayList<>();
    items.forEach(item -> nodes.add(item.read(input, scope)));
    if (condition != null && condition.in(scope) == 0) {
      throw new Misfit(condition.text() + " does not hold");
    }
    if (items.isEmpty()) {
      return new Node.Fixed("");
    }
    input.endLine();
    return Node.line(nodes);
  }

  /** The tokens of a line that is always the same. */
  Optional<List<String>> fixedTokens() {
    return items.size() == 1
            && items.get(0) instanceof ChoicePart choice
            && choice.choices().size() == 1
        ? Optional.of(Tokens.of(choice.choices().get(0)))
        : Optional.empty();
  }

  /** What the line holds, to follow "with". */
  String contents() {
    return items.stream().map(Part::words).collect(joining(", then "))
        + (condition == null ? "" : ", where `" + condition.text() + "`");
  }

  @Override
  public String words() {
    return items.isEmpty()
        ? "- `" + requireNonNull(condition).text() + "` holds.\n"
        : "- A line with " + contents() + ".\n";
  }
}
