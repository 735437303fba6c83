package tilejudge.kind.described.input;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * {@code n lines:} or {@code t times:}. Where the count is a range, the input does not give it.
 *
 * @param ending the tokens of the line that ends such a repetition; none for the input's end
 */
record RepeatPart(Range count, boolean distinct, Part body, List<String> ending) implements Part {
  private static final int MOST_TRIES = 60;

  /** Lines may be empty, but a huge count of them is not read out of nothing. */
  private static final int MOST_EMPTY_TURNS = 1_000_000;

  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    StringBuilder all = new StringBuilder();
    Set<String> taken = new HashSet<>();
    long slack = drawing.slack;
    scope.repeat(
        drawing.count(count, scope),
        () -> {
          String text = body.draw(drawing, scope);
          for (int tries = 1; (distinct && !taken.add(text)) || looksLikeTheEnd(text); tries++) {
            if (tries == MOST_TRIES) {
              throw new Misfit(
                  "too few lines are possible to have " + count.words() + " that differ");
            }
            drawing.slack = Math.max(slack, 1L << tries);
            text = body.draw(drawing, scope);
          }
          drawing.slack = slack;
          all.append(text);
          return true;
        });
    return all.toString();
  }

  private boolean looksLikeTheEnd(String text) {
    return !count.isExact() && new InputText(text).nextLine().equals(ending);
  }

  @Override
  public Node read(InputText input, Scope scope) {
    List<Node> turns = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    scope.repeat(
        count.most().in(scope),
        () -> {
          if (!count.isExact() && (input.nextLine().isEmpty() || input.nextLine().equals(ending))) {
            return false;
          }
          int before = input.linesBegun();
          Node turn = body.read(input, scope);
          if (distinct && !taken.add(NodeWriter.text(turn))) {
            throw new Misfit("this repeats an earlier line");
          } else if (input.linesBegun() == before && turns.size() > MOST_EMPTY_TURNS) {
            throw new Misfit("the input ends too soon");
          }
          return turns.add(turn);
        });
    count.require("the number of repeats", turns.size(), scope);
    return new Node.Sequence(turns, count, "");
  }

  @Override
  public String words() {
    String until =
        count.isExact()
            ? ""
            : ending.isEmpty() ? ", up to the end of the input" : ", up to the last line";
    return body instanceof LinePart line
        ? "- "
            + count.words()
            + (distinct ? " different" : "")
            + " lines"
            + until
            + ", each with "
            + line.contents()
            + ".\n"
        : "- "
            + count.words()
            + " times"
            + (distinct ? ", each different" : "")
            + until
            + ":\n"
            + body.words().indent(2);
  }
}
