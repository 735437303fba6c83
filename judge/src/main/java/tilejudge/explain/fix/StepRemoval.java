package tilejudge.explain.fix;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Edit;

/** Takes one step out of the history of a fix. */
final class StepRemoval {
  private StepRemoval() {}

  /** Empty if a later step builds on the text that it wrote. */
  static Optional<List<Version.Step>> without(List<Version.Step> history, int needless) {
    List<Version.Step> shorter = new ArrayList<>(history.subList(0, needless));
    List<SourceFile> sources = history.get(needless).before();
    List<Change> undoing = undoing(history.get(needless));
    for (Version.Step later : history.subList(needless + 1, history.size())) {
      Edit edit = later.edit();
      if (undoing.stream().anyMatch(undone -> edit.changes().stream().anyMatch(undone::overlaps))) {
        return Optional.empty();
      }
      Edit moved =
          new Edit(edit.slip(), edit.cost(), edit.pattern(), after(undoing, edit.changes()));
      shorter.add(new Version.Step(sources, moved));
      sources = moved.applyTo(sources);
      undoing = after(edit.changes(), undoing);
    }
    return Optional.of(shorter);
  }

  /** The changes that take the step's result back to what it was made to. */
  private static List<Change> undoing(Version.Step step) {
    List<Change> made = step.edit().changes();
    List<Change> undoing = new ArrayList<>();
    for (Change change : made) {
      int start = change.start() + growthBefore(change, made);
      undoing.add(
          new Change(
              change.file(),
              start,
              start + change.text().length(),
              change.replacedIn(step.before()),
              0));
    }
    return undoing;
  }

  /** The changes, at the places that they have once the others are {@code made}. */
  private static List<Change> after(List<Change> made, List<Change> changes) {
    return changes.stream().map(change -> change.movedBy(growthBefore(change, made))).toList();
  }

  private static int growthBefore(Change change, List<Change> made) {
    return made.stream()
        .filter(each -> each.file() == change.file() && each.start() < change.start())
        .mapToInt(Change::growth)
        .sum();
  }
}
