package tilejudge.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tilejudge.explain.StudentView;
import tilejudge.grade.GradedSubmission;
import tilejudge.problem.FeedbackRules;
import tilejudge.problem.FeedbackRules.Level;
import tilejudge.problem.Problem;
import tilejudge.problem.Scoring;
import tilejudge.problem.TestCase;
import tilejudge.terminal.Printable;
import tilejudge.verdict.CaseResult;

/**
 * One run's results, as {@code results.json} stores them. Fields may be added, never renamed.
 *
 * @param input what was graded, as a name for people
 * @param isolation the walls that stood
 * @param groups their cases are in the same order as each submission's
 */
public record Results(
    int formatVersion,
    String problem,
    String title,
    String input,
    List<String> isolation,
    Rules rules,
    List<Group> groups,
    List<StudentResult> submissions) {
  static final int FORMAT_VERSION = 1;
  private static final int KEPT_CHARACTERS = 2000;

  /**
   * What the run allowed, and how it scored.
   *
   * @param cpuMillisByLanguage the limits of the languages that have their own
   * @param feedback how much the teacher chose to tell students; null if that was left open
   */
  public record Rules(
      long cpuMillis,
      long heapMegabytes,
      double maxScore,
      boolean perCase,
      @JsonInclude(Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY)
          Map<String, Long> cpuMillisByLanguage,
      @Nullable Level feedback) {}

  /**
   * Cases that are scored together, with long inputs and answers cut short.
   *
   * @param hint the teacher's words for whoever fails it
   * @param open whether students may see its cases
   */
  public record Group(
      String name,
      double points,
      List<TestCase> cases,
      @Nullable String hint,
      @JsonInclude(Include.NON_DEFAULT) boolean open) {}

  public static Results of(
      Problem problem, String input, List<String> isolation, List<GradedSubmission> graded) {
    return of(problem, input, isolation, graded, Results::cut);
  }

  /** One submission's, to be told at once and not stored, so its cases are whole. */
  public static Results of(Problem problem, GradedSubmission graded) {
    return of(problem, graded.submission().name(), List.of(), List.of(graded), each -> each);
  }

  private static Results of(
      Problem problem,
      String input,
      List<String> isolation,
      List<GradedSubmission> graded,
      UnaryOperator<TestCase> kept) {
    FeedbackRules feedback = problem.settings().feedback();
    Map<String, Long> cpuByLanguage = new TreeMap<>();
    problem
        .settings()
        .build()
        .cpuByLanguage()
        .forEach((language, cpu) -> cpuByLanguage.put(language, cpu.toMillis()));
    return new Results(
        FORMAT_VERSION,
        problem.name(),
        problem.title(),
        input,
        isolation,
        new Rules(
            problem.limits().cpu().toMillis(),
            problem.limits().heap().toMegabytes(),
            problem.maxScore(),
            problem.scoring() == Scoring.PER_CASE,
            cpuByLanguage,
            feedback.level()),
        problem.groups().stream()
            .map(
                g ->
                    new Group(
                        g.name(),
                        g.points(),
                        g.cases().stream().map(kept).toList(),
                        feedback.hints().get(g.name()),
                        feedback.openGroups().contains(g.name())))
            .toList(),
        graded.stream().map(StudentResult::of).toList());
  }

  private static TestCase cut(TestCase testCase) {
    return new TestCase(
        testCase.name(),
        testCase.sample(),
        Printable.head(testCase.input(), KEPT_CHARACTERS),
        Printable.head(testCase.answer(), KEPT_CHARACTERS));
  }

  public List<TestCase> cases() {
    return groups.stream().flatMap(group -> group.cases().stream()).toList();
  }

  /** A student's results, in one list for each group. */
  public List<List<CaseResult>> byGroup(StudentResult student) {
    return tilejudge.problem.Group.split(groups, Group::cases, student.cases());
  }

  /**
   * All that this student may be told at a level, as results with the one submission. They hold no
   * classmate and no secret, so whatever is made from them cannot show one.
   */
  public Results forStudent(StudentResult student, Level level) {
    List<List<CaseResult>> parts = byGroup(student);
    List<Group> shownGroups = new ArrayList<>();
    List<CaseResult> shownResults = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      Group group = groups.get(i);
      List<TestCase> cases = StudentView.cases(group.cases(), group.open());
      shownGroups.add(
          new Group(
              group.name(),
              group.points(),
              cases,
              StudentView.hint(group.hint(), parts.get(i)),
              group.open()));
      shownResults.addAll(StudentView.results(cases, parts.get(i), level));
    }
    return with(
        shownGroups,
        List.of(
            ResultChange.of(
                student,
                to -> {
                  to.cases = shownResults;
                  to.diagnosis = StudentView.diagnosis(student.diagnosis(), student.fix(), level);
                  to.fix = StudentView.fix(student.fix(), level);
                })));
  }

  /** The teacher's hints for the groups that this student fails, by group. */
  public Map<String, String> hintsFor(StudentResult student) {
    List<List<CaseResult>> parts = byGroup(student);
    Map<String, String> hints = new LinkedHashMap<>();
    for (int i = 0; i < groups.size(); i++) {
      String hint = StudentView.hint(groups.get(i).hint(), parts.get(i));
      if (hint != null) {
        hints.put(groups.get(i).name(), hint);
      }
    }
    return hints;
  }

  Results with(List<Group> otherGroups, List<StudentResult> students) {
    return new Results(
        formatVersion, problem, title, input, isolation, rules, otherGroups, students);
  }
}
