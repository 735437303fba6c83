package tilejudge.explain;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.fix.Fix;
import tilejudge.kind.Assignment;
import tilejudge.kind.Diagnosis;
import tilejudge.problem.FeedbackRules.Level;
import tilejudge.problem.Group;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.verdict.CaseResult;

/**
 * What a student may see. Whatever reaches a student goes through here, and what is withheld is
 * gone from what comes out. The {@link Level} decides how much of a diagnosis and a fix is left. No
 * level shows a secret case, except the fixed ones that every generated set has, and those only as
 * the input of a diagnosis.
 */
public final class StudentView {
  private static final String UNNAMED_ADVICE =
      "Work out the right answer by hand, then follow the program until it differs.";

  private StudentView() {}

  /** For what is handed back after grading: the teacher's choice, or else the fix. */
  public static Level afterGrading(@Nullable Level chosen) {
    return chosen == null ? Level.FIX : chosen;
  }

  /** For wherever a student can still resubmit: the teacher's choice, or else the line. */
  public static Level whileResubmitting(@Nullable Level chosen) {
    return chosen == null ? Level.LINE : chosen;
  }

  /** Tells which valid inputs a student may be shown, however they are spaced. */
  public static Predicate<String> showableInputs(Assignment assignment) {
    Problem problem = assignment.problem();
    Set<TestCase> shown = Sets.newIdentityHashSet();
    for (Group group : problem.groups()) {
      boolean open = problem.settings().feedback().openGroups().contains(group.name());
      group.cases().stream().filter(each -> isShown(each, open)).forEach(shown::add);
    }
    return input -> {
      List<TestCase> cases = assignment.casesWith(input);
      return cases.isEmpty()
          || cases.stream().anyMatch(shown::contains)
          || assignment.kind().inputs().filter(space -> space.isInEverySet(input)).isPresent();
    };
  }

  /** An open group does not open the cases that it repeats from a group that it depends on. */
  private static boolean isShown(TestCase testCase, boolean inOpenGroup) {
    return testCase.sample() || (inOpenGroup && !testCase.repeatsAnother());
  }

  /**
   * One group's cases, with those that are shown as samples. A secret case's name often gives away
   * its input, so it becomes its number in its group.
   */
  public static List<TestCase> cases(List<TestCase> group, boolean open) {
    List<TestCase> shown = new ArrayList<>();
    for (TestCase each : group) {
      shown.add(
          isShown(each, open)
              ? new TestCase(each.name(), true, each.input(), each.answer())
              : new TestCase("secret case " + (shown.size() + 1), false, "", ""));
    }
    return shown;
  }

  /** One result for each of the cases, which {@link #cases} has given. */
  public static List<CaseResult> results(
      List<TestCase> shown, List<CaseResult> results, Level level) {
    return IntStream.range(0, shown.size())
        .mapToObj(i -> result(shown.get(i), results.get(i), level))
        .toList();
  }

  private static CaseResult result(TestCase shown, CaseResult result, Level level) {
    if (shown.sample()) {
      CaseResult open = result.withoutTeachersText();
      return reaches(level, Level.LINE) ? open : LineMentions.removedFrom(open);
    }
    return reaches(level, Level.INPUT)
        ? result.withoutTexts(shown.name())
        : new CaseResult(
            shown.name(), result.verdict(), result.cpuMillis(), null, null, null, null);
  }

  /** The teacher's hint for a group is for those who fail it, at every level. */
  public static @Nullable String hint(@Nullable String hint, List<CaseResult> ofGroup) {
    return ofGroup.stream().anyMatch(each -> each.verdict().isFailure()) ? hint : null;
  }

  /** All that any level shows. */
  public static @Nullable Diagnosis diagnosis(@Nullable Diagnosis found) {
    return diagnosis(found, null, Level.FIX);
  }

  /**
   * {@code fix} is the submission's whole fix, from which the diagnosis may have taken its name.
   */
  public static @Nullable Diagnosis diagnosis(
      @Nullable Diagnosis found, @Nullable Fix fix, Level level) {
    if (found == null || !reaches(level, Level.INPUT)) {
      return null;
    }
    Diagnosis open = found.withoutSecrets();
    if (fix != null && !reaches(level, Level.FIX) && repeatsFix(open, fix)) {
      open = open.withCause(Diagnosis.UNKNOWN, UNNAMED_ADVICE, null, null, open.place());
    }
    return reaches(level, Level.LINE) ? open : LineMentions.removedFrom(open);
  }

  /** A name that was taken from the fix is described in the words of the fix's own sentence. */
  private static boolean repeatsFix(Diagnosis bug, Fix fix) {
    return fix.slips().contains(bug.fault())
        && bug.summary() != null
        && fix.sentence().contains(bug.summary());
  }

  /**
   * At the level {@code LINE}, only the places are left: one empty edit for each line, so that not
   * even an insertion can be told from a replacement.
   */
  public static @Nullable Fix fix(@Nullable Fix found, Level level) {
    if (found == null || !reaches(level, Level.LINE)) {
      return null;
    } else if (reaches(level, Level.FIX)) {
      return found;
    }
    List<Fix.Lines> places = new ArrayList<>();
    for (Fix.Lines edit : found.edits()) {
      for (int i = 0; i < edit.span(); i++) {
        places.add(new Fix.Lines(edit.path(), edit.line() + i, List.of(), List.of()));
      }
    }
    return new Fix(0, 0, places.stream().distinct().toList(), "", List.of());
  }

  /** Whether {@link #fix} has left only the places. */
  public static boolean withholdsChange(Fix shown) {
    return shown.edits().stream()
        .allMatch(edit -> edit.removed().isEmpty() && edit.added().isEmpty());
  }

  private static boolean reaches(Level level, Level needed) {
    return level.compareTo(needed) >= 0;
  }
}
