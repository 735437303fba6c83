package tilejudge.verdict;

import java.util.regex.Pattern;

/** The one line that stands for a message in a list. */
public final class Headline {
  /** GCC and its linker first say which function, or which chain of includes, an error is in. */
  private static final Pattern CONTEXT =
      Pattern.compile(
          "In file included from .*|\\s++from .*|[^:]*+(?::[^:]*+)?: (?:[Ii]n|At) .*:|.*: +required (?:from|by) .*");

  private Headline() {}

  /** Empty only for a blank message. */
  public static String of(String message) {
    return message
        .strip()
        .lines()
        .dropWhile(CONTEXT.asMatchPredicate())
        .findFirst()
        .orElse(message.strip());
  }
}
