package tilejudge.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Lines up cells, which must already be printable, in a terminal's columns. */
final class Columns {
  private static final Pattern COLOUR = Pattern.compile("\u001b\\[\\d+m");

  private final Set<Integer> rightAligned;
  private final List<List<String>> rows = new ArrayList<>();

  Columns(Integer... rightAligned) {
    this.rightAligned = Set.of(rightAligned);
  }

  void add(String... cells) {
    rows.add(List.of(cells));
  }

  /** Each row on a line that begins with {@code indent}. */
  String text(String indent) {
    int[] widths = new int[rows.stream().mapToInt(List::size).max().orElse(0)];
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        widths[i] = Math.max(widths[i], width(row.get(i)));
      }
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder(indent);
      for (int i = 0; i < row.size(); i++) {
        String padding = " ".repeat(widths[i] - width(row.get(i)));
        line.append(rightAligned.contains(i) ? padding + row.get(i) : row.get(i) + padding);
        line.append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  private static int width(String cell) {
    String plain = cell.indexOf('\u001b') < 0 ? cell : COLOUR.matcher(cell).replaceAll("");
    return plain.codePoints().map(Columns::width).sum();
  }

  /** Chinese, Japanese and Korean characters take two cells, and accents none. */
  private static int width(int c) {
    boolean wide =
        Character.isIdeographic(c)
            || (c >= 0x3000 && c <= 0x30ff)
            || (c >= 0xac00 && c <= 0xd7a3)
            || (c >= 0xff01 && c <= 0xff60);
    if (wide) {
      return 2;
    }
    return Character.getType(c) == Character.NON_SPACING_MARK ? 0 : 1;
  }
}
