package tilejudge.kind.described.input;

import java.util.Set;

/**
 * What kind of input to draw.
 *
 * @param size from 1, tiny, to 100, where counts may reach their greatest
 * @param least the names to give their least value, as far as the description allows
 * @param greatest the same for the greatest
 */
public record Style(int size, Values values, Set<String> least, Set<String> greatest) {
  public static final int LARGEST = 100;

  /** How values other than counts are chosen. */
  public enum Values {
    ANY,
    /** Near zero, so that they are easy to read and often tie. */
    SMALL,
    /** All the least; the first letter; marks in corners; a tree is a star. */
    LEAST,
    /** All the greatest; the last letter; marks in corners; a tree is a path. */
    GREATEST,
    /** At or next to a bound or zero; marks in corners. */
    EXTREME,
    /** Only two different ones; marks on edges. */
    TIED,
    /** At the largest size, a list counts up from its least value. */
    ASCENDING,
    DESCENDING
  }

  public Style(int size, Values values) {
    this(size, values, Set.of(), Set.of());
  }
}
