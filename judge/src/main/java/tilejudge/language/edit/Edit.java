package tilejudge.language.edit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import tilejudge.language.SourceFile;

/**
 * One thing that a teacher might change.
 *
 * @param cost how far-fetched it is, from 10 for the commonest slips to about 70
 * @param pattern the same for edits that do the same thing in different places
 * @param changes of which no two overlap
 */
public record Edit(Slip slip, int cost, String pattern, List<Change> changes) {
  /** Edits that cost less change what is there. The many that add code cost this or more. */
  public static final int ADDITION = 30;

  public List<SourceFile> applyTo(List<SourceFile> sources) {
    List<SourceFile> edited = new ArrayList<>();
    for (SourceFile source : sources) {
      List<Change> own = changes.stream().filter(each -> each.file() == edited.size()).toList();
      String text = source.text();
      edited.add(new SourceFile(source.path(), Change.apply(own, text, 0, text.length())));
    }
    return edited;
  }

  public boolean overlaps(Edit other) {
    return changes.stream().anyMatch(own -> other.changes.stream().anyMatch(own::overlaps));
  }

  /** Whether this takes out the very clause in which the other changes a value or an operator. */
  public boolean drops(Edit other) {
    Change gone = changes.get(0);
    return slip == Slip.EXTRA_CONDITION
        && gone.text().isEmpty()
        && !EnumSet.of(Slip.BOUNDARY, Slip.IDENTITY, Slip.NEGATION, Slip.TEXT, Slip.EXTRA_CONDITION)
            .contains(other.slip)
        && other.changes.stream()
            .allMatch(
                each ->
                    each.file() == gone.file()
                        && gone.start() <= each.start()
                        && each.end() <= gone.end());
  }

  /** Both edits as one, which is named after this. They must not overlap. */
  public Edit and(Edit other) {
    List<Change> both = new ArrayList<>(changes);
    both.addAll(other.changes);
    return new Edit(slip, cost + other.cost, pattern, both);
  }

  public Edit as(Slip name, int price) {
    return new Edit(name, price, pattern, changes);
  }
}
