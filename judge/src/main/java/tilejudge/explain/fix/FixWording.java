package tilejudge.explain.fix;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Chunk;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import tilejudge.language.SourceFile;
import tilejudge.language.edit.Change;
import tilejudge.language.edit.Slip;

/** Puts a proved change into lines and a sentence. */
final class FixWording {
  private static final int LONGEST_QUOTED = 30;
  private static final int MOST_LINES_NAMED = 6;

  /** Edits of one kind in one file share a clause. */
  private record Clause(int file, Slip slip) {}

  /** A line as it was submitted, and whether the text at a place in it is the student's own. */
  private record Origin(int line, boolean own) {}

  private FixWording() {}

  static Fix fixOf(List<Version.Step> history, int cases, int unseen) {
    List<SourceFile> submitted = history.get(0).before();
    List<Fix.Lines> edits = linesOf(submitted, Version.resultOf(history));
    Map<Clause, SortedSet<Integer>> lines = new LinkedHashMap<>();
    Map<Clause, Set<List<String>>> texts = new HashMap<>();
    for (int i = 0; i < history.size(); i++) {
      Version.Step step = history.get(i);
      boolean builtOn = StepRemoval.without(history, i).isEmpty();
      for (Change change : step.edit().changes()) {
        String old = change.replacedIn(step.before()).strip();
        Origin origin = originOf(change, history.subList(0, i + 1));
        // What only mends the words of an earlier edit is no mistake of the student's.
        if (origin.own || old.isEmpty()) {
          Clause clause = new Clause(change.file(), step.edit().slip());
          lines.computeIfAbsent(clause, unused -> new TreeSet<>()).add(origin.line);
          texts
              .computeIfAbsent(clause, unused -> new HashSet<>())
              .add(List.of(old, builtOn ? "" : change.text().strip()));
        }
      }
    }

    StringBuilder sentence = new StringBuilder();
    String lastPlace = "";
    for (Map.Entry<Clause, SortedSet<Integer>> each :
        lines.entrySet().stream()
            .sorted(Comparator.comparingInt(entry -> entry.getValue().first()))
            .toList()) {
      Clause clause = each.getKey();
      String place =
          named(each.getValue())
              + (submitted.size() > 1 ? " of " + submitted.get(clause.file).path() : "");
      sentence
          .append(
              place.equals(lastPlace)
                  ? ", and "
                  : (lastPlace.isEmpty() ? "On " : "; on ") + place + ", ")
          .append(clause.slip.words())
          .append(detailOf(texts.getOrDefault(clause, Set.of())));
      lastPlace = place;
    }
    List<String> slips =
        lines.keySet().stream().map(clause -> clause.slip.label()).distinct().sorted().toList();
    return new Fix(cases + unseen, unseen, edits, sentence + ".", slips);
  }

  static List<Fix.Lines> linesOf(List<SourceFile> before, List<SourceFile> after) {
    List<Fix.Lines> edits = new ArrayList<>();
    for (int file = 0; file < before.size(); file++) {
      SourceFile old = before.get(file);
      for (AbstractDelta<String> delta :
          DiffUtils.diff(old.text().lines().toList(), after.get(file).text().lines().toList())
              .getDeltas()) {
        Chunk<String> removed = delta.getSource();
        edits.add(
            new Fix.Lines(
                old.path(),
                removed.getPosition() + 1,
                removed.getLines(),
                delta.getTarget().getLines()));
      }
    }
    return edits;
  }

  private static String named(SortedSet<Integer> lines) {
    List<String> named =
        new ArrayList<>(lines.stream().limit(MOST_LINES_NAMED).map(String::valueOf).toList());
    String last = lines.size() > named.size() ? "others" : named.remove(named.size() - 1);
    return named.isEmpty() ? "line " + last : "lines " + String.join(", ", named) + " and " + last;
  }

  /** Where it is short, and the same in every place. */
  private static String detailOf(Set<List<String>> texts) {
    List<String> pair = texts.iterator().next();
    boolean quotable =
        pair.stream()
            .allMatch(
                text ->
                    text.length() <= LONGEST_QUOTED
                        && text.lines().count() == 1
                        && text.matches(".*[^;{}]"));
    return texts.size() == 1 && quotable
        ? ": `" + pair.get(0) + "` should be `" + pair.get(1) + "`"
        : "";
  }

  /** Of a change in the last of these steps. */
  private static Origin originOf(Change change, List<Version.Step> steps) {
    String old = change.replacedIn(steps.get(steps.size() - 1).before());
    int offset = change.start() + (old.isBlank() ? 0 : old.length() - old.stripLeading().length());
    boolean own = true;
    for (Version.Step earlier : Lists.reverse(steps.subList(0, steps.size() - 1))) {
      List<Change> changes =
          earlier.edit().changes().stream()
              .filter(each -> each.file() == change.file())
              .sorted(Comparator.comparingInt(Change::start))
              .toList();
      for (Change each : changes) {
        int into = offset - each.start();
        String replaced = each.replacedIn(earlier.before());
        if (into >= each.text().length()) {
          offset += replaced.length() - each.text().length();
        } else if (into >= 0) {
          int kept = each.text().indexOf(replaced);
          boolean inKept = kept >= 0 && kept <= into && into < kept + replaced.length();
          own &= kept >= 0 ? inKept : replaced.contains(old.strip());
          offset = each.start() + (inKept ? into - kept : 0);
        }
      }
    }
    String before = steps.get(0).before().get(change.file()).text().substring(0, offset);
    // A change may span lines that it leaves as they are.
    String same = Strings.commonPrefix(old.stripLeading(), change.text().stripLeading());
    return new Origin((int) (before + same + ".").lines().count(), own);
  }
}
