package tilejudge.submission;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out which attempts are one student's, and tells namesakes apart. */
final class Students {
  private Students() {}

  /** Under unique names, and in order of name. */
  static List<StudentAttempts> of(List<Attempt> attempts) {
    List<List<Attempt>> students = new ArrayList<>();
    for (List<Attempt> sameId :
        groups(attempts.stream().filter(each -> each.owner().site() != null), Students::siteId)) {
      // A Moodle group and a participant can have one number.
      boolean shared =
          groups(sameId.stream(), Attempt::input).stream()
              .anyMatch(download -> groups(download.stream(), Attempt::owner).size() > 1);
      students.addAll(shared ? groups(sameId.stream(), Attempt::owner) : List.of(sameId));
    }
    Map<String, List<List<Attempt>>> siteStudents = byNameAndId(students);
    Map<Input, Long> sizes = programsByInput(attempts);
    for (List<Attempt> sameName :
        groups(
            attempts.stream().filter(each -> each.owner().site() == null),
            each -> key(each.owner().name()))) {
      List<List<Attempt>> known =
          siteStudents.getOrDefault(key(sameName.get(0).owner().name()), List.of());
      if (known.size() == 1) {
        known.get(0).addAll(sameName);
      } else if (areOneStudents(sameName, sizes)) {
        students.add(sameName);
      } else {
        sameName.forEach(each -> students.add(List.of(each)));
      }
    }
    return withUniqueNames(students.stream().map(StudentAttempts::of).toList());
  }

  /** The same for names that differ only in letter case. */
  static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static Attempt.Owner siteId(Attempt attempt) {
    Attempt.Owner owner = attempt.owner();
    return owner.id() == null ? owner : new Attempt.Owner("", owner.site(), owner.id());
  }

  /** A file that came by email, say, is named after one of these. */
  private static Map<String, List<List<Attempt>>> byNameAndId(List<List<Attempt>> students) {
    Map<String, List<List<Attempt>>> index = new HashMap<>();
    for (List<Attempt> student : students) {
      Attempt.Owner owner = student.get(0).owner();
      Stream.of(owner.name(), owner.id())
          .filter(Objects::nonNull)
          .map(Students::key)
          .distinct()
          .forEach(name -> index.computeIfAbsent(name, unused -> new ArrayList<>()).add(student));
    }
    return index;
  }

  /**
   * A name in several inputs is one student's if it is on a class's list. Where each input is one
   * student's own folder or zip, it is only what they all called their program.
   */
  private static boolean areOneStudents(List<Attempt> sameName, Map<Input, Long> sizes) {
    Map<Input, Long> own = programsByInput(sameName);
    List<Input> inputs = sameName.stream().map(Attempt::input).distinct().toList();
    return inputs.size() > 1
        && inputs.stream().anyMatch(in -> sizes.getOrDefault(in, 0L) > own.getOrDefault(in, 1L))
        && sameName.stream().noneMatch(each -> each.parts().get(0).node().isMainFile());
  }

  private static Map<Input, Long> programsByInput(List<Attempt> attempts) {
    return attempts.stream()
        .filter(each -> each.parts().stream().anyMatch(part -> part.node().mayHoldSource()))
        .collect(groupingBy(Attempt::input, counting()));
  }

  private static Collection<List<Attempt>> groups(
      Stream<Attempt> attempts, Function<Attempt, Object> key) {
    Map<Object, List<Attempt>> groups =
        attempts.collect(groupingBy(key, LinkedHashMap::new, toCollection(ArrayList::new)));
    return groups.values();
  }

  private static List<StudentAttempts> withUniqueNames(List<StudentAttempts> students) {
    Map<String, List<StudentAttempts>> byName =
        students.stream().collect(groupingBy(StudentAttempts::name));
    Set<String> taken = new HashSet<>(byName.keySet());
    List<StudentAttempts> named = new ArrayList<>();
    for (List<StudentAttempts> namesakes : byName.values()) {
      List<String> labels = labels(namesakes);
      for (int i = 0; i < namesakes.size(); i++) {
        String name = namesakes.get(i).name();
        while (namesakes.size() > 1 && !taken.add(name)) {
          name += " (" + labels.get(i) + ")";
        }
        named.add(namesakes.get(i).named(name));
      }
    }
    named.sort(
        Comparator.comparing(StudentAttempts::name, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(StudentAttempts::name));
    return named;
  }

  /** The first thing that tells all of these namesakes apart. */
  private static List<String> labels(List<StudentAttempts> namesakes) {
    return Stream.<Function<StudentAttempts, String>>of(
            Students::idOrFile, student -> student.attempts().get(0).input().name())
        .map(label -> namesakes.stream().map(label).toList())
        .filter(labels -> new HashSet<>(labels).size() == labels.size())
        .findFirst()
        .orElseGet(
            () -> IntStream.rangeClosed(1, namesakes.size()).mapToObj(String::valueOf).toList());
  }

  private static String idOrFile(StudentAttempts student) {
    List<Attempt.Part> parts = student.attempts().get(0).parts();
    return Objects.requireNonNullElse(
        student.owner().id(), parts.isEmpty() ? "" : parts.get(0).node().name());
  }
}
