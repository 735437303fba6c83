package tilejudge.problem;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Cases that are scored together. */
public record Group(String name, double points, List<TestCase> cases) {
  /** The group, and the folder, of the cases that students may see. */
  public static final String SAMPLE = "sample";

  /** The folder of the other groups, and the group of any case that is in none of them. */
  public static final String SECRET = "secret";

  public Group {
    cases = List.copyOf(cases);
    if (cases.isEmpty() || !(points >= 0)) {
      throw new IllegalArgumentException("group " + name + " needs cases, and points from 0 up");
    }
  }

  /** Cuts a list that has one entry for each case, in order, into one list for each group. */
  public static <G, T> List<List<T>> split(
      List<G> groups, Function<G, List<?>> casesOf, List<T> perCase) {
    List<List<T>> parts = new ArrayList<>();
    int start = 0;
    for (G group : groups) {
      int end = start + casesOf.apply(group).size();
      parts.add(perCase.subList(start, end));
      start = end;
    }
    return parts;
  }

  /** Of these groups, the one whose name is the input's first word, as a driver's often is. */
  public static Optional<String> namedBy(String input, Collection<String> names) {
    return Optional.of(firstWordOf(input)).filter(names::contains);
  }

  public static String firstWordOf(String input) {
    return input.stripLeading().split("\\s", 2)[0];
  }

  /** The name of the group that a case belongs to by its path. */
  public static String nameFor(String caseName) {
    String[] parts = caseName.split("/", -1);
    if (parts.length > 1 && parts[0].equals(SAMPLE)) {
      return SAMPLE;
    }
    return parts.length > 2 && parts[0].equals(SECRET) ? parts[1] : SECRET;
  }
}
