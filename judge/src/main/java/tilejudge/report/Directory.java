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

  Set<T> find(String key) {
    return people.getOrDefault(key, Set.of());
  }
}
