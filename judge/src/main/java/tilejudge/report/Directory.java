package tilejudge.report;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Finds people by any of their names or ids, and shows when one of those is shared. */
final class Directory<T> {
  private final Map<String, Set<T>> people = new HashMap<>();

  /** An empty key finds no one. */
  void add(T person, String... keys) {
    for (String key : keys) {
      if (!key.isEmpty()) {
        people.computeIfAbsent(key, unused -> new HashSet<>()).add(person);
      }
    }
  }

  /** Everyone under the first of these keys that anyone has. */
  Set<T> find(String... keys) {
    for (String key : keys) {
      Set<T> found = people.get(key);
      if (found != null) {
        return found;
      }
    }
    return Set.of();
  }
}
