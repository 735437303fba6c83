package tilejudge.kind.described.input;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.Tokens;

/**
 * {@code grid of n by m from ".#" with one "S"}: a row a line, with nothing between its cells.
 *
 * @param marks the characters that each stand in exactly one cell
 * @param border the character of every cell on the rim, if there is one
 */
record GridPart(
    Range rows, Range columns, Alphabet alphabet, List<Integer> marks, @Nullable Integer border)
    implements Part {
  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    int height = (int) drawing.count(rows, scope);
    int width = (int) drawing.count(columns, scope);
    drawing.spend((long) height * width);
    int[] cells = alphabet.draw((long) height * width, drawing);
    int rim = border == null ? 0 : 1;
    if (width == 0
        || (long) Math.max(0, height - 2 * rim) * Math.max(0, width - 2 * rim) < marks.size()) {
      throw new Misfit(
          "a grid of " + height + " by " + width + " has no room for its cells and marks");
    }
    for (int mark : marks) {
      int cell;
      int tries = 0;
      do {
        int atEdges =
            tries++ > 10
                ? 0
                : switch (drawing.values) {
                  case LEAST, GREATEST, EXTREME -> 3;
                  case TIED -> 1 + drawing.random.nextInt(2);
                  default -> 0;
                };
        cell =
            place(rim, height, (atEdges & 1) != 0, drawing) * width
                + place(rim, width, (atEdges & 2) != 0, drawing);
      } while (marks.contains(cells[cell]));
      cells[cell] = mark;
    }
    StringBuilder text = new StringBuilder();
    for (int cell = 0; cell < cells.length; cell++) {
      text.appendCodePoint(
              border != null && isOnRim(cell / width, cell % width, height, width)
                  ? border
                  : cells[cell])
          .append(cell % width == width - 1 ? "\n" : "");
    }
    return text.toString();
  }

  private static int place(int rim, int length, boolean atAnEnd, RandomDrawing drawing) {
    int last = length - 1 - rim;
    return atAnEnd ? (drawing.random.nextBoolean() ? rim : last) : (int) drawing.between(rim, last);
  }

  private static boolean isOnRim(long row, long column, long height, long width) {
    return row == 0 || column == 0 || row == height - 1 || column == width - 1;
  }

  @Override
  public Node read(InputText input, Scope scope) {
    long height = rows.most().in(scope);
    List<Integer> missing = new ArrayList<>(marks);
    List<Node> lines = new ArrayList<>();
    for (long row = 0; row < height; row++) {
      int[] letters = input.token("row " + (row + 1) + " of the grid").codePoints().toArray();
      columns.require("the length of a row", letters.length, scope);
      List<Node> cells = new ArrayList<>();
      for (int letter : letters) {
        String text = Character.toString(letter);
        boolean onBorder = border != null && isOnRim(row, cells.size(), height, letters.length);
        if (onBorder && !Objects.equals(letter, border)) {
          throw new Misfit("the grid's border has " + Tokens.quote(text));
        } else if (marks.contains(letter) && !missing.remove(Integer.valueOf(letter))) {
          throw new Misfit("the grid has a second " + Tokens.quote(text));
        }
        cells.add(
            onBorder || marks.contains(letter) ? new Node.Fixed(text) : alphabet.read(letter));
      }
      input.endLine();
      lines.add(Node.line(List.of(new Node.Sequence(cells, columns, ""))));
    }
    if (!missing.isEmpty()) {
      throw new Misfit("the grid has no " + Tokens.quote(Character.toString(missing.get(0))));
    }
    return new Node.Sequence(lines, rows, "");
  }

  @Override
  public String words() {
    return "- "
        + rows.words()
        + " lines of "
        + columns.words()
        + " characters from "
        + alphabet.words()
        + (marks.isEmpty()
            ? ""
            : marks.stream()
                .map(Character::toString)
                .collect(joining("` and one `", ", but for exactly one `", "`")))
        + (border == null
            ? ""
            : "; every cell on the border is `" + Character.toString(border) + "`")
        + ".\n";
  }
}
