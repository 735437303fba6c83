package tilejudge.grade;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import tilejudge.compile.Compilation;
import tilejudge.files.UnusableInputException;
import tilejudge.files.UserCache;
import tilejudge.intake.SourceFile;
import tilejudge.intake.Submission;
import tilejudge.problem.Checker;
import tilejudge.problem.Problem;
import tilejudge.sandbox.SandboxException;

/** Grades submissions. {@link #gradeOne} is the whole pipeline. Thread-safe. */
public final class Judge implements AutoCloseable {
  /**
   * How to judge.
   *
   * @param osSandbox whether to use the OS sandbox where the machine has one
   */
  public record Settings(int jobs, boolean freshJvm, boolean osSandbox, boolean cache) {
    public static Settings defaults() {
      return new Settings(Runtime.getRuntime().availableProcessors(), false, true, false);
    }

    public Settings withFreshJvm() {
      return new Settings(jobs, true, osSandbox, cache);
    }

    public Settings withGuardOnly() {
      return new Settings(jobs, freshJvm, false, cache);
    }

    public Settings withCache(boolean used) {
      return new Settings(jobs, freshJvm, osSandbox, used);
    }
  }

  private final Settings settings;
  private final Walls walls;
  private final CompletableFuture<Preparation> preparing;

  /**
   * Returns at once. The judge takes over the walls, which decide on the OS sandbox, and closes
   * them.
   */
  public Judge(Settings settings, Walls walls) {
    this.settings = settings;
    this.walls = walls;
    this.preparing = walls.raising().thenApply(raised -> new Preparation(raised, settings));
  }

  public static Judge open(Settings settings) {
    return new Judge(settings, new Walls(settings.osSandbox()));
  }

  public int jobs() {
    return settings.jobs();
  }

  /** The walls that stand, as {@code results.json} names them. */
  public List<String> isolation() {
    return whyNoOsSandbox().isEmpty() ? List.of("api-guard", "os-sandbox") : List.of("api-guard");
  }

  public Optional<String> whyNoOsSandbox() {
    return await(walls.raising()).sandbox().whyNoOsSandbox();
  }

  public List<Grade> gradeAll(
      Assignment assignment, List<Submission> submissions, Runnable onEachDone) {
    FollowUp<Void> none = new FollowUp<>(Void.class, (grade, session) -> Optional.empty());
    return gradeAll(assignment, submissions, none, onEachDone).stream().map(Graded::grade).toList();
  }

  /** Grades in parallel, and gives the results in the submissions' order. */
  public <T> List<Graded<T>> gradeAll(
      Assignment assignment,
      List<Submission> submissions,
      FollowUp<T> followUp,
      Runnable onEachDone) {
    preparation().expect(assignment.problem().limits());
    String method = isolation() + " " + settings.freshJvm();
    Optional<ResultCache<T>> cache =
        (settings.cache() ? UserCache.folder("results") : Optional.<Path>empty())
            .map(folder -> new ResultCache<>(folder, assignment, followUp.type(), method));
    List<Graded<T>> results =
        inParallel(
            submissions,
            submission -> {
              Optional<ResultCache<T>> its = cache.filter(any -> submission.refusal() == null);
              Graded<T> graded =
                  its.flatMap(earlier -> earlier.get(submission))
                      .orElseGet(
                          () ->
                              gradeOne(
                                  assignment,
                                  submission,
                                  followUp,
                                  done -> its.ifPresent(c -> c.put(done))));
              onEachDone.run();
              return graded;
            });
    cache.ifPresent(used -> used.trimTo(ResultCache.LARGEST));
    return results;
  }

  /** Hands the result to {@code keep}, unless the judge failed at any part of it. */
  private <T> Graded<T> gradeOne(
      Assignment assignment,
      Submission submission,
      FollowUp<T> followUp,
      Consumer<Graded<T>> keep) {
    Problem problem = assignment.problem();
    Graded<T> graded = null;
    try {
      Program program = prepareOrThrow(problem, submission);
      if (program instanceof Program.Rejected rejected) {
        graded = new Graded<>(submission, Scores.of(problem, rejected), null);
      } else {
        try (Session session = ((Program.Ready) program).open()) {
          graded = new Graded<>(submission, Grading.grade(assignment, session), null);
          graded = followUp.addTo(graded, session);
        }
      }
      keep.accept(graded);
      return graded;
    } catch (RuntimeException failure) {
      // A grade stands even if its follow-up fails.
      return graded != null
          ? graded
          : new Graded<>(submission, Scores.of(problem, judgeError(failure)), null);
    }
  }

  public Program prepare(Problem problem, Submission submission) {
    try {
      return prepareOrThrow(problem, submission);
    } catch (RuntimeException failure) {
      return judgeError(failure);
    }
  }

  private Program prepareOrThrow(Problem problem, Submission submission) {
    return submission.refusal() != null
        ? new Program.Rejected(Verdict.NS, submission.refusal())
        : preparation().prepare(submission.sources(), problem.javaRelease(), problem.limits());
  }

  /** What only the user can put right stops the run. Any other failure costs one submission. */
  private static Program.Rejected judgeError(RuntimeException failure) {
    if (failure instanceof UnusableInputException) {
      throw failure;
    }
    String cause =
        failure instanceof SandboxException
            ? failure.getMessage()
            : failure.getClass().getName()
                + " at "
                + Arrays.stream(failure.getStackTrace()).findFirst().orElse(null);
    return new Program.Rejected(
        Verdict.JE, "The judge failed, which says nothing about this program: " + cause);
  }

  /** Whether the sources compile together into one program with one clear {@code main}. */
  public boolean isOneProgram(Problem problem, List<SourceFile> sources) {
    return preparation().compile(sources, problem.javaRelease()) instanceof Compilation.Compiled;
  }

  /** Compiles a checker that speaks the Kattis protocol, or refuses it as unusable input. */
  public Checker customChecker(List<SourceFile> sources, List<String> flags) {
    return preparation().checker(sources, flags);
  }

  private Preparation preparation() {
    return await(preparing);
  }

  private <T> List<T> inParallel(List<Submission> submissions, Function<Submission, T> work) {
    ExecutorService threads = Executors.newFixedThreadPool(settings.jobs());
    try {
      List<CompletableFuture<T>> started =
          submissions.stream()
              .map(each -> CompletableFuture.supplyAsync(() -> work.apply(each), threads))
              .toList();
      return started.stream().map(Judge::await).toList();
    } finally {
      threads.shutdownNow();
    }
  }

  private static <T> T await(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  @Override
  public void close() {
    // Nothing may still be writing to the sandbox's folder when that is deleted.
    preparing.exceptionally(failure -> null).join();
    walls.close();
  }
}
