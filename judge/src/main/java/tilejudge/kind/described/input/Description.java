package tilejudge.kind.described.input;

import com.google.common.collect.Iterators;
import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import tilejudge.problem.Tokens;

/** The valid inputs of a problem, as its teacher describes them. Immutable. */
public final class Description {
  private static final int MOST_TRIES = 300;

  /** A mistake in a description. */
  public static final class Broken extends IllegalArgumentException {
    private final int line;

    Broken(int line, String cause) {
      super(cause);
      this.line = line;
    }

    /** Within the description, from 1. */
    public int line() {
      return line;
    }
  }

  private final BlockPart all;
  private final Set<String> counts;
  private final Set<String> numbers;

  Description(BlockPart all, Set<String> counts, Set<String> numbers) {
    this.all = all;
    this.counts = counts;
    this.numbers = numbers;
  }

  /** Throws {@link Broken}, also if no input at all seems to fit. */
  public static Description parse(String text) {
    Description description = DescriptionParser.parse(text);
    try {
      description.draw(new Style(1, Style.Values.ANY), new Random(0));
    } catch (Misfit never) {
      throw new Broken(1, "no input was found that fits it: " + never.getMessage());
    }
    return description;
  }

  /** What says how many of something there are, for a {@link Style} to name. */
  public Set<String> counts() {
    return Collections.unmodifiableSet(counts);
  }

  /** The names of all single numbers. */
  public Set<String> numbers() {
    return Collections.unmodifiableSet(numbers);
  }

  /**
   * A valid input, as near to the style as the description allows. Throws {@link Misfit} if none is
   * found.
   */
  public String draw(Style style, Random random) {
    double share = 1;
    Misfit last = new Misfit("every input that was tried has over a million values");
    for (int tries = 0, misfits = 0; tries < MOST_TRIES; tries++) {
      long slack = misfits < 2 ? 0 : 1L << Math.min(62, (misfits - 2) / 4);
      try {
        return all.draw(new RandomDrawing(style, counts, share, slack, random), new Scope());
      } catch (RandomDrawing.TooLarge tooLarge) {
        share /= 2;
      } catch (Misfit misfit) {
        last = misfit;
        misfits++;
      }
    }
    throw last;
  }

  /** Why the input is not valid, with its line; empty if it is valid. */
  public Optional<String> fault(String input) {
    InputText text = new InputText(input);
    try {
      read(text);
      return Optional.empty();
    } catch (Misfit misfit) {
      return Optional.of("on its line " + text.lineNumber() + ", " + misfit.getMessage());
    }
  }

  /** A valid input with single spaces and no stray empty lines. */
  public String canonical(String input) {
    return NodeWriter.text(read(new InputText(input)));
  }

  /**
   * Texts like a valid input but smaller, the boldest first, each made when it is asked for. Many
   * are not valid.
   */
  public Iterator<String> smaller(String input) {
    return Iterators.transform(
        new Shrinker(read(new InputText(input)), counts).proposals(), Supplier::get);
  }

  /** The statement's section on the input, as a Markdown list. */
  public String words() {
    return all.words();
  }

  private Node read(InputText text) {
    Node root = all.read(text, new Scope());
    if (!text.nextLine().isEmpty()) {
      throw new Misfit("the input should end before " + Tokens.quote(text.token("more")));
    }
    return root;
  }
}
