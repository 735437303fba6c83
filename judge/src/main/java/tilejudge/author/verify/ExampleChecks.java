package tilejudge.author.verify;

import static java.util.Comparator.comparing;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import tilejudge.grade.GradedSubmission;
import tilejudge.grade.GradingService;
import tilejudge.kind.Assignment;
import tilejudge.language.Build;
import tilejudge.language.SourceFile;
import tilejudge.problem.CustomChecker;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;
import tilejudge.submission.Submissions;
import tilejudge.terminal.ProgressBar;
import tilejudge.terminal.Words;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Grade;
import tilejudge.verdict.Headline;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Verdict;

/**
 * The checks that grade a problem's examples: their verdicts, and the time that they leave over.
 */
public final class ExampleChecks {
  private static final String EXAMPLES = "examples";

  /** A warm run that takes this share of the time limit could take half of it fresh. */
  private static final int DOUBTFUL_SHARE = 20;

  private record SlowestCase(Submission example, TestCase testCase, long millis) {}

  private final Assignment assignment;
  private final GradingService judge;
  private final ExampleFolders folders;
  private final Set<String> redefined;
  private final List<String> faults = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final List<SlowestCase> timings = new ArrayList<>();

  private ExampleChecks(Assignment assignment, GradingService judge) {
    this.assignment = assignment;
    this.judge = judge;
    folders = ExampleFolders.of(assignment.problem());
    redefined = folders.redefinedIn(Problems.examplesOf(assignment.problem()));
  }

  /**
   * Shows a progress bar on {@code err}.
   *
   * @param guardOnly opens the judge for {@code RF} examples, which the OS sandbox would let run
   */
  public static List<CheckResult> of(
      Assignment assignment,
      GradingService judge,
      Supplier<GradingService> guardOnly,
      PrintWriter err) {
    Path folder = Problems.examplesOf(assignment.problem());
    List<Submission> all = Files.isDirectory(folder) ? Submissions.readExamples(folder) : List.of();
    if (all.isEmpty()) {
      return notChecked("there are no examples in " + folder);
    }
    ExampleChecks checks = new ExampleChecks(assignment, judge);
    List<Submission> usable = all.stream().filter(checks::isUsable).toList();
    List<Submission> restricted =
        usable.stream().filter(each -> checks.expected(each).orElseThrow() == Verdict.RF).toList();
    try (ProgressBar progress = new ProgressBar(err, "Grading the examples", usable.size())) {
      checks.grade(
          judge, usable.stream().filter(each -> !restricted.contains(each)).toList(), progress);
      if (!restricted.isEmpty()) {
        try (GradingService guard = guardOnly.get()) {
          checks.grade(guard, restricted, progress);
        }
      }
    }
    CheckResult verdicts =
        usable.isEmpty() && checks.faults.isEmpty()
            ? CheckResult.notChecked(EXAMPLES, "none can be graded")
            : CheckResult.of(
                EXAMPLES,
                Words.count(usable.size(), "example") + ", each given its folder's verdict",
                checks.faults);
    return List.of(verdicts.withNotes(checks.notes), checks.time());
  }

  public static List<CheckResult> notChecked(String reason) {
    return List.of(
        CheckResult.notChecked(EXAMPLES, reason),
        CheckResult.notChecked(Timing.SUBJECT, "no example was run"));
  }

  private static String folderOf(Submission example) {
    return example.name().substring(0, example.name().indexOf('/'));
  }

  private Optional<Verdict> expected(Submission example) {
    return folders.verdictOf(folderOf(example));
  }

  private boolean isUsable(Submission example) {
    Optional<Verdict> expected = expected(example);
    if (folders.isMisnamed(folderOf(example))) {
      faults.add(
          example.name()
              + " is in a folder that names no verdict, as accepted or wrong_answer does");
    } else if (expected.isEmpty()) {
      notes.add(example.name() + " is left out: its folder names no verdict that is checked");
    } else if (redefined.contains(folderOf(example))) {
      notes.add(example.name() + " is left out: submissions.yaml gives its folder other verdicts");
    } else if (example.refusal() != null && expected.get() != Verdict.NS) {
      notes.add(example.name() + " is left out: " + example.refusal());
    } else if (example.sources().stream()
        .map(SourceFile::text)
        .anyMatch(CustomChecker::isPython2)) {
      notes.add(example.name() + " is left out: it is in Python 2");
    } else if (judge.whyUnusable(example).isPresent()) {
      notes.add(example.name() + " is left out: " + judge.whyUnusable(example).orElseThrow());
    } else {
      return true;
    }
    return false;
  }

  private void grade(GradingService grader, List<Submission> examples, ProgressBar progress) {
    List<Grade> grades =
        grader.gradeAll(assignment, examples, () -> progress.advance(1)).stream()
            .map(GradedSubmission::grade)
            .toList();
    List<TestCase> cases = assignment.problem().cases();
    for (int i = 0; i < examples.size(); i++) {
      Submission example = examples.get(i);
      Grade grade = grades.get(i);
      Verdict expected = expected(example).orElseThrow();
      if (!folders.allows(expected, grade)) {
        faults.add(
            example.name() + " gets " + grade.verdict() + ", not " + expected + cause(grade));
      } else if (expected == Verdict.AC) {
        CaseResult slowest =
            grade.cases().stream().max(comparing(ExampleChecks::millis)).orElseThrow();
        timings.add(
            new SlowestCase(example, cases.get(grade.cases().indexOf(slowest)), millis(slowest)));
      }
    }
  }

  private static long millis(CaseResult result) {
    return result.cpuMillis() == null ? 0 : result.cpuMillis();
  }

  private static String cause(Grade grade) {
    if (grade.message() != null) {
      return ": " + Headline.of(grade.message());
    }
    return grade.cases().stream()
        .filter(result -> result.message() != null)
        .map(
            result ->
                ", on "
                    + result.name()
                    + ": "
                    + String.valueOf(
                            result.forTeacher() == null ? result.message() : result.forTeacher())
                        .lines()
                        .findFirst()
                        .orElse(""))
        .findFirst()
        .orElse("");
  }

  private CheckResult time() {
    SlowestCase slowest = timings.stream().max(comparing(SlowestCase::millis)).orElse(null);
    if (slowest == null) {
      return CheckResult.notChecked(Timing.SUBJECT, "no example is accepted");
    }
    Duration limit = assignment.problem().limits().cpu();
    return timings.stream()
        .filter(each -> each.equals(slowest) || DOUBTFUL_SHARE * each.millis() > limit.toMillis())
        .map(
            each ->
                new Timing(
                    each.example().name(),
                    each.testCase().name(),
                    Duration.ofMillis(Math.max(each.millis(), freshMillis(each)))))
        .max(comparing(Timing::cpu))
        .orElseThrow()
        .against(limit);
  }

  /** The limit applies to a fresh JVM, and grading may have timed a warm one. */
  private long freshMillis(SlowestCase timing) {
    if (!(judge.build(assignment.problem(), timing.example()) instanceof Build.Ready ready)) {
      throw new IllegalStateException(
          timing.example().name() + " was accepted but cannot run again");
    }
    try (JudgedSession session = assignment.open(ready.program())) {
      return session.runFresh(timing.testCase()).run().cpu().toMillis();
    }
  }
}
