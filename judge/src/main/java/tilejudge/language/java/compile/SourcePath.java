package tilejudge.language.java.compile;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Where javac finds each class when it starts from one file: the nearest that declares it. */
final class SourcePath {
  /** Two files with equal claims to be a class's source, and different code. */
  record Tie(String className, String chosen, String other) {
    String text() {
      return "%s and %s differ, and either could be the class %s."
          .formatted(chosen, other, className);
    }
  }

  private record Offer(Outline file, SourceName name) {}

  private final Map<String, String> paths = new LinkedHashMap<>();
  private final List<Tie> ties = new ArrayList<>();

  SourcePath(Outline root, List<Outline> files) {
    Map<String, List<Offer>> offers = new TreeMap<>();
    for (Outline file : files) {
      // The root and its other versions have nothing to add.
      if (Collections.disjoint(file.classes(), root.classes())) {
        Offer offer = new Offer(file, new SourceName(file.path()));
        file.classes()
            .forEach(name -> offers.computeIfAbsent(name, any -> new ArrayList<>()).add(offer));
      }
    }
    SourceName from = new SourceName(root.path());
    offers.forEach((className, rivals) -> choose(className, rivals, from));
  }

  private void choose(String className, List<Offer> offers, SourceName root) {
    Comparator<Offer> order =
        Comparator.comparing(
            Offer::name,
            Comparator.<SourceName>comparingInt(name -> -name.foldersSharedWith(root))
                .thenComparingLong(SourceName::backupSigns)
                .thenComparingInt(SourceName::depth)
                .thenComparing(name -> !name.isNamedAfter(className)));
    Offer best = Collections.min(offers, order);
    paths.put(className, best.file.path());
    offers.stream()
        .filter(each -> order.compare(each, best) == 0)
        .filter(each -> !each.file.code().equals(best.file.code()))
        .findFirst()
        .ifPresent(other -> ties.add(new Tie(className, best.file.path(), other.file.path())));
  }

  Map<String, String> paths() {
    return paths;
  }

  /** The doubt that a file raises which javac passed over for another version of its classes. */
  static Optional<String> otherVersion(List<Outline> files, Output output) {
    for (Outline read : files) {
      for (Outline other : files) {
        if (output.pathsRead().contains(read.path())
            && !output.pathsRead().contains(other.path())
            && !Collections.disjoint(read.classes(), other.classes())
            && !read.code().equals(other.code())
            && !new SourceName(other.path()).isRuledOutBeside(new SourceName(read.path()))) {
          return Optional.of(
              "%s was used and did not pass, but %s could have been meant.%s"
                  .formatted(read.path(), other.path(), ProgramSearch.WHAT_TO_DO));
        }
      }
    }
    return Optional.empty();
  }

  /** A tie that mattered, because javac read the file. */
  Optional<Tie> tieIn(Output output) {
    return ties.stream().filter(tie -> output.pathsRead().contains(tie.chosen)).findFirst();
  }
}
