package tilejudge.grade;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import tilejudge.explain.fix.SolutionSlips;
import tilejudge.files.UnusableInputException;
import tilejudge.files.UserCache;
import tilejudge.kind.Assignment;
import tilejudge.kind.CaseFaults;
import tilejudge.kind.Solved;
import tilejudge.language.Build;
import tilejudge.language.BuildSettings;
import tilejudge.language.Language;
import tilejudge.language.Languages;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.language.Toolchains;
import tilejudge.language.edit.Workbench;
import tilejudge.problem.BuildRules;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;
import tilejudge.problem.Tokens;
import tilejudge.submission.Submission;
import tilejudge.threads.Futures;

/**
 * Grades submissions on one bounded pool of threads, for every command. Each goes through the
 * {@link Pipeline}, unless its result is in the cache. Thread-safe.
 */
public final class GradingService implements AutoCloseable {
  /** How to grade. */
  public record Settings(int jobs, boolean freshOnly, boolean cache) {
    public static Settings defaults() {
      return new Settings(Runtime.getRuntime().availableProcessors(), false, false);
    }

    public Settings withCache(boolean used) {
      return new Settings(jobs, freshOnly, used);
    }
  }

  private final Settings settings;
  private final Toolchains toolchains;
  private final ExecutorService threads;

  /** The service takes over the toolchains, and closes them. */
  public GradingService(Settings settings, Toolchains toolchains) {
    this.settings = settings;
    this.toolchains = toolchains;
    toolchains.sandbox();
    threads =
        Executors.newFixedThreadPool(
            settings.jobs(),
            task -> {
              Thread thread = new Thread(task, "grading");
              thread.setDaemon(true);
              return thread;
            });
  }

  public static GradingService open(Settings settings) {
    return new GradingService(settings, Toolchains.start());
  }

  public int jobs() {
    return settings.jobs();
  }

  /** For other work that runs programs, so that no more than {@link #jobs} ever run at once. */
  public Executor threads() {
    return threads;
  }

  /** The walls that stand, as {@code results.json} names them. */
  public List<String> isolation() {
    return toolchains.walls();
  }

  public Optional<String> whyNoOsSandbox() {
    return toolchains.sandbox().whyNoOsSandbox();
  }

  /** Refuses, as unusable input, a problem that would be graded wrongly. */
  public Assignment assign(Problem problem) {
    Assignment assignment = assignOnTrust(problem);
    CaseFaults.refuseAny(assignment);
    return assignment;
  }

  /** The same, but without a look at the cases. */
  public Assignment assignOnTrust(Problem problem) {
    List<String> known = Languages.all().stream().map(Language::name).toList();
    BuildRules rules = problem.settings().build();
    for (String name : Iterables.concat(rules.languages(), rules.cpuByLanguage().keySet())) {
      if (!known.contains(name)) {
        throw new UnusableInputException(
            problem.folder().resolve(ProblemFiles.SETTINGS)
                + " names the language "
                + Tokens.quote(name)
                + "; use "
                + String.join(", ", known));
      }
    }
    return Assignment.of(problem, toolchains);
  }

  /** Grades in parallel, and gives the results in the submissions' order. */
  public List<GradedSubmission> gradeAll(
      Assignment assignment, List<Submission> submissions, Runnable onEachDone) {
    AssignmentGrader grader = graderFor(assignment);
    List<CompletableFuture<GradedSubmission>> started =
        submissions.stream().map(grader::grade).toList();
    try {
      submissions.stream()
          .map(each -> Languages.of(each.sources()))
          .distinct()
          .forEach(language -> expect(assignment.problem(), language));
      return awaitAll(started, onEachDone);
    } finally {
      started.forEach(each -> each.cancel(false));
    }
  }

  /**
   * Adds the fixes to what {@link #gradeAll} gave. Calls {@code beforeSearch} if any is not cached.
   */
  public List<GradedSubmission> fixAll(
      Assignment assignment,
      List<GradedSubmission> graded,
      Runnable beforeSearch,
      Runnable onEachDone) {
    if (graded.stream().noneMatch(Pipeline::mayHaveFix)) {
      return graded;
    }
    AssignmentGrader grader = graderFor(assignment);
    if (graded.stream().map(grader::withoutSearch).anyMatch(Optional::isEmpty)) {
      beforeSearch.run();
    }
    // A slow program's search is slow too, so it begins first.
    IdentityHashMap<GradedSubmission, CompletableFuture<GradedSubmission>> started =
        new IdentityHashMap<>();
    graded.stream()
        .sorted(Comparator.comparingLong(GradingService::cpuMillisOf).reversed())
        .forEachOrdered(each -> started.computeIfAbsent(each, grader::fix));
    return awaitAll(graded.stream().map(started::get).toList(), onEachDone);
  }

  private static long cpuMillisOf(GradedSubmission graded) {
    return graded.grade().cases().stream()
        .mapToLong(result -> Objects.requireNonNullElse(result.cpuMillis(), 0L))
        .sum();
  }

  private static List<GradedSubmission> awaitAll(
      List<CompletableFuture<GradedSubmission>> started, Runnable onEachDone) {
    return started.stream()
        .map(each -> each.whenComplete((result, failure) -> onEachDone.run()))
        .toList()
        .stream()
        .map(Futures::await)
        .toList();
  }

  /** Keep one for as long as the assignment is graded, since it shares work among submissions. */
  public AssignmentGrader graderFor(Assignment assignment) {
    Problem problem = assignment.problem();

    Pipeline pipeline =
        new Pipeline(
            assignment, each -> build(problem, each), editingFor(assignment), idleThreads());
    Optional<ResultCache> cache =
        (settings.cache() ? UserCache.folder("results") : Optional.<Path>empty())
            .map(folder -> new ResultCache(folder, assignment, this::method));
    cache.ifPresent(kept -> kept.trimTo(ResultCache.LARGEST));
    return new AssignmentGrader(problem, pipeline, cache, threads);
  }

  /** A task that is added later runs only once no submission is left waiting for a thread. */
  private IdleThreads idleThreads() {
    return new IdleThreads(threads, jobs() - 1);
  }

  private Editing editingFor(Assignment assignment) {
    Problem problem = assignment.problem();
    Function<ProgramInfo, Optional<Workbench>> workbenches =
        program ->
            Languages.all().stream()
                .filter(language -> language.name().equals(program.language()))
                .findFirst()
                .flatMap(
                    language ->
                        toolchains
                            .of(language)
                            .workbench(
                                program,
                                BuildSettings.of(
                                    problem.settings(), language, settings.freshOnly())));
    return new Editing(assignment, each -> build(problem, each), workbenches, idleThreads());
  }

  /**
   * Makes each common slip in the teacher's solution, to see which the cases miss. Empty if there
   * is no solution, or its language has no edits.
   */
  public Optional<SolutionSlips.Result> testCases(
      Assignment assignment, SolutionSlips.Purpose purpose) {
    List<SourceFile> solution = Solved.solutionOf(assignment.kind());
    Editing editing = editingFor(assignment);
    return !solution.isEmpty() && editing.build(solution) instanceof Build.Ready ready
        ? editing
            .with(
                solution,
                ready.info(),
                (sources, bench) ->
                    new SolutionSlips(assignment, sources, bench, editing).test(purpose))
            .flatMap(result -> result)
        : Optional.empty();
  }

  /** Gets ready for the next program in this language, such as by starting its process now. */
  public void expect(Problem problem, Language language) {
    toolchains
        .of(language)
        .expect(BuildSettings.of(problem.settings(), language, settings.freshOnly()), jobs());
  }

  /** Why this machine cannot run a submission's language, if it cannot. */
  public Optional<String> whyUnusable(Submission submission) {
    return toolchains.of(Languages.of(submission.sources())).whyUnusable();
  }

  /** Whatever about this service can change a submission's result. */
  private String method(Submission submission) {
    return isolation()
        + " "
        + settings.freshOnly()
        + " "
        + toolchains.of(Languages.of(submission.sources())).fingerprint();
  }

  public Build build(Problem problem, Submission submission) {
    Language language = Languages.of(submission.sources());
    List<String> allowed = problem.settings().build().languages();
    if (submission.refusal() != null) {
      return new Build.Refused(Build.Cause.NO_SOURCE, submission.refusal());
    } else if (!allowed.isEmpty() && !allowed.contains(language.name())) {
      return new Build.Refused(
          Build.Cause.NO_SOURCE,
          "The program is in "
              + language.sourceRules().title()
              + ", but this problem takes only "
              + String.join(", ", allowed)
              + ".");
    }
    try {
      return toolchains
          .of(language)
          .build(
              submission.sources(),
              BuildSettings.of(problem.settings(), language, settings.freshOnly()));
    } catch (RuntimeException failure) {
      return JudgeFailure.of(failure);
    }
  }

  /** Whether the sources make one program of several files, with one clear start. */
  public boolean isOneProgram(Problem problem, List<SourceFile> sources) {
    Build build = build(problem, Submission.of("all", sources));
    return build instanceof Build.Ready ready
        ? sources.size() - ready.info().leftOut().size() > 1
        : ((Build.Refused) build).cause() == Build.Cause.NEEDS_OS_SANDBOX;
  }

  @Override
  public void close() {
    threads.shutdownNow();
    toolchains.close();
  }
}
