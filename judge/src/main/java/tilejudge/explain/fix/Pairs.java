package tilejudge.explain.fix;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Variants;
import tilejudge.language.edit.Workbench;

/** Two edits at once, in one compiled program, which costs far less than climbing to the first. */
record Pairs(Variants variants, List<List<Edit>> choices) {
  private static final int MOST_EDITS = 900;

  /** Empty if nothing compiles. {@code firsts} picks, from what does, those to begin with. */
  static Optional<Pairs> of(
      Workbench bench,
      Version version,
      Stream<Edit> edits,
      Function<Variants, List<Edit>> firsts,
      int dearest) {
    Iterator<Variants> programs =
        bench.compile(version.sources, edits.distinct().limit(MOST_EDITS).toList());
    if (!programs.hasNext()) {
      return Optional.empty();
    }
    Variants variants = programs.next();
    Set<Edit> done = Sets.newIdentityHashSet();
    List<List<Edit>> choices = new ArrayList<>();
    for (Edit first : firsts.apply(variants)) {
      done.add(first);
      variants.edits().stream()
          .filter(second -> !done.contains(second) && !first.overlaps(second))
          .filter(second -> version.cost() + first.cost() + second.cost() <= dearest)
          .forEach(second -> choices.add(List.of(first, second)));
    }
    return Optional.of(new Pairs(variants, choices));
  }

  Pairs cheapestFirst() {
    return new Pairs(
        variants,
        choices.stream()
            .sorted(Comparator.comparingInt(pair -> pair.get(0).cost() + pair.get(1).cost()))
            .toList());
  }
}
