package tilejudge.kind.described.input;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.IntStream;
import tilejudge.problem.Tokens;

/** The letters that a word or a grid is made of. The first is the plainest. */
final class Alphabet {
  private static final int MOST_LETTERS = 1000;

  /** How often the first letter is taken outright, so that a grid is now open and now crowded. */
  private static final double[] LEANINGS = {0, 0, 0.3, 0.5, 0.7};

  private final String text;
  private final int[] letters;
  private final Set<Integer> members = new LinkedHashSet<>();

  /** {@code a-z} stands for a run of letters or digits. Any other dash is itself. */
  Alphabet(String text) {
    this.text = text;
    int[] written = text.codePoints().toArray();
    for (int i = 0; i < written.length; i++) {
      boolean run =
          i + 2 < written.length
              && written[i + 1] == '-'
              && Character.isLetterOrDigit(written[i])
              && Character.getType(written[i]) == Character.getType(written[i + 2]);
      if (run && (written[i + 2] < written[i] || written[i + 2] - written[i] > MOST_LETTERS)) {
        throw new Misfit(
            "a run of letters in \""
                + text
                + "\" goes backwards, or is longer than "
                + MOST_LETTERS);
      }
      IntStream.rangeClosed(written[i], written[run ? i + 2 : i]).forEach(members::add);
      i += run ? 2 : 0;
    }
    letters = members.stream().mapToInt(Integer::intValue).toArray();
  }

  boolean has(int letter) {
    return members.contains(letter);
  }

  int[] draw(long length, RandomDrawing drawing) {
    double leaning = LEANINGS[drawing.random.nextInt(LEANINGS.length)];
    boolean plain =
        drawing.slack == 0
            && (drawing.values == Style.Values.LEAST || drawing.values == Style.Values.GREATEST);
    int choices =
        drawing.values == Style.Values.TIED || drawing.values == Style.Values.SMALL
            ? Math.min(letters.length, 2 + (int) Math.min(drawing.slack, MOST_LETTERS))
            : letters.length;
    int[] drawn = new int[(int) length];
    Arrays.setAll(
        drawn,
        i ->
            letters[
                plain
                    ? (int) drawing.value(0, letters.length - 1)
                    : drawing.random.nextDouble() < leaning ? 0 : drawing.random.nextInt(choices)]);
    return drawn;
  }

  int anyBut(int letter, RandomDrawing drawing) {
    int[] others = Arrays.stream(letters).filter(each -> each != letter).toArray();
    if (others.length == 0) {
      throw new Misfit("\"" + text + "\" needs another letter");
    }
    return others[drawing.random.nextInt(others.length)];
  }

  Node read(int letter) {
    if (!has(letter)) {
      throw new Misfit(
          Tokens.quote(Character.toString(letter)) + " is not one of \"" + text + "\"");
    }
    return new Node.Letter(letter, letters[0]);
  }

  String words() {
    return "`" + text + "`";
  }
}
