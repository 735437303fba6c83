package tilejudge.language.edit;

import java.util.ArrayList;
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

  /** Whether this does nothing but take code out, and with it a place that the other changes. */
  public boolean removes(Edit other, List<SourceFile> sources) {
    Change cut = changes.get(0);
    if (changes.size() > 1 || other.changes.stream().noneMatch(cut::holds)) {
      return false;
    }
    String old = cut.replacedIn(sources);
    int kept = old.endsWith(cut.text()) ? old.lastIndexOf(cut.text()) : old.indexOf(cut.text());
    int start = cut.start() + kept;
    return kept >= 0
        && other.changes.stream()
            .filter(cut::holds)
            .anyMatch(each -> each.end() <= start || each.start() >= start + cut.text().length());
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
