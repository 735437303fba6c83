import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import tilejudge.grade.AssignmentGrader;
import tilejudge.grade.GradedSubmission;
import tilejudge.grade.GradingService;
import tilejudge.language.BuildSettings;
import tilejudge.language.Language;
import tilejudge.language.Languages;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchains;
import tilejudge.language.edit.Variants;
import tilejudge.problem.Problem;
import tilejudge.problem.Problems;
import tilejudge.problem.TestCase;
import tilejudge.submission.Submission;

/** The row that times single fixes, one at a time, in a judge that is already running. */
record FixRows(Workbench bench, long seed) {
  private static final int INPUTS_A_CANDIDATE = 2;
  private static final long STEPS_A_TRIAL = 5_000;

  String fix() throws Exception {
    Problem temperatures = temperatures();
    Toolchains toolchains = Toolchains.start();
    try (GradingService judge =
        new GradingService(GradingService.Settings.defaults(), toolchains)) {
      List<GradedSubmission> small = graded(judge, temperatures, "first-year");
      Problem puzzle = Problems.load(bench.problem());
      return "small programs: %s, %,.0f candidates a second; plain BFS: %s"
          .formatted(
              timeFixes(judge, temperatures, small),
              candidatesASecond(toolchains, temperatures, small),
              timeFixes(judge, puzzle, graded(judge, puzzle, "bfs")));
    }
  }

  /** The first-year task, described by a solution. */
  private Problem temperatures() throws Exception {
    Path folder = Files.createDirectories(bench.newPath());
    Files.copy(
        Workbench.programs("bench/programs/untuned/first-year").get(0),
        folder.resolve("Main.java"));
    Files.writeString(
        folder.resolve("problem.yaml"),
        """
        formatVersion: 1
        solution: Main.java
        input: |
          n in 1..100
          n integers in -20..40
        """);
    bench.tilejudge("generate", "--problem", folder, "--seed", seed);
    return Problems.load(folder);
  }

  private static List<GradedSubmission> graded(GradingService judge, Problem problem, String folder)
      throws Exception {
    List<Submission> wrong = new ArrayList<>();
    for (Map.Entry<Path, String> slip : Slips.made().entrySet()) {
      if (slip.getKey().getParent().endsWith(folder)) {
        wrong.add(Submission.of("wrong", List.of(new SourceFile("Main.java", slip.getValue()))));
      }
    }
    return judge.gradeAll(judge.assign(problem), wrong, () -> {});
  }

  /** A program that gets no fix counts with the time of its whole search. */
  private static String timeFixes(
      GradingService judge, Problem problem, List<GradedSubmission> wrong) {
    AssignmentGrader grader = judge.graderFor(judge.assign(problem));
    List<Double> seconds = new ArrayList<>();
    int fixed = 0;
    for (GradedSubmission each : wrong) {
      long start = System.nanoTime();
      fixed += grader.fix(each).join().fix() == null ? 0 : 1;
      seconds.add((System.nanoTime() - start) / 1e9);
    }
    Collections.sort(seconds);
    return "%d of %d fixed, median %.2f s (at most %.2f s)"
        .formatted(fixed, wrong.size(), seconds.get(seconds.size() / 2), Collections.max(seconds));
  }

  /**
   * Each program's slips are listed, compiled, and run on two cases, as most need to be refuted.
   */
  private static double candidatesASecond(
      Toolchains toolchains, Problem problem, List<GradedSubmission> wrong) {
    long start = System.nanoTime();
    long candidates = 0;
    for (GradedSubmission each : wrong) {
      List<SourceFile> sources = each.submission().sources();
      Language java = Languages.of(sources);
      try (var editor =
          toolchains
              .of(java)
              .workbench(
                  Objects.requireNonNull(each.program()),
                  BuildSettings.of(problem.settings(), java, false))
              .orElseThrow()) {
        Iterator<Variants> programs =
            editor.compile(sources, editor.slips(sources, Set.of()).edits());
        while (programs.hasNext()) {
          Variants variants = programs.next();
          candidates += variants.edits().size();
          for (TestCase input : problem.cases().subList(0, INPUTS_A_CANDIDATE)) {
            variants.run(
                variants.edits().stream().map(List::of).toList(), input.input(), STEPS_A_TRIAL);
          }
        }
      }
    }
    return candidates / ((System.nanoTime() - start) / 1e9);
  }
}
