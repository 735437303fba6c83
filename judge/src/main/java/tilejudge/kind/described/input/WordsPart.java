package tilejudge.kind.described.input;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * {@code word of 1..10 from "a-z"}, or several. A word whose letters include the space is the rest
 * of its line.
 */
record WordsPart(@Nullable String name, @Nullable Range count, Range length, Alphabet alphabet)
    implements Part {
  @Override
  public String draw(RandomDrawing drawing, Scope scope) {
    StringJoiner words = new StringJoiner(" ");
    for (long left = count == null ? 1 : drawing.count(count, scope); left > 0; left--) {
      int[] letters = alphabet.draw(drawing.count(length, scope), drawing);
      for (int i = 0; i < letters.length; i++) {
        // Spaces stand singly, between words.
        if (letters[i] == ' ' && (i == 0 || i == letters.length - 1 || letters[i - 1] == ' ')) {
          letters[i] = alphabet.anyBut(' ', drawing);
        }
      }
      if (letters.length == 0 && count != null) {
        throw new Misfit("one of several words cannot be empty");
      }
      words.add(new String(letters, 0, letters.length));
      scope.set(name == null ? null : "len(" + name + ")", letters.length);
    }
    return words.toString();
  }

  @Override
  public Node read(InputText input, Scope scope) {
    if (count == null) {
      return word(input, scope);
    }
    List<Node> words = new ArrayList<>();
    scope.repeat(
        count.most().in(scope),
        () ->
            (words.size() < count.least().in(scope) || input.hasToken())
                && words.add(word(input, scope)));
    count.require("the number of words", words.size(), scope);
    return new Node.Sequence(words, count, " ");
  }

  private Node word(InputText input, Scope scope) {
    String what = name == null ? "the word" : name;
    StringJoiner text = new StringJoiner(" ");
    if (count != null || length.least().in(scope) > 0 || input.hasToken()) {
      text.add(input.token(what));
    }
    while (alphabet.has(' ') && input.hasToken()) {
      text.add(input.token(what));
    }
    List<Node> letters = text.toString().codePoints().mapToObj(alphabet::read).toList();
    length.require("the length of " + what, letters.size(), scope);
    scope.set(name == null ? null : "len(" + name + ")", letters.size());
    return new Node.Sequence(letters, length, "");
  }

  @Override
  public String words() {
    return (count != null ? count.words() + " words" : alphabet.has(' ') ? "a text" : "a word")
        + (name == null ? "" : " `" + name + "`")
        + " of "
        + length.words()
        + " characters from "
        + alphabet.words();
  }
}
