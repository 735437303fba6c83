package tilejudge.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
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
  /** How to judge. */
  public record Settings(int jobs, boolean freshJvm, boolean cache) {
    public static Settings defaults() {
      return new Settings(Runtime.getRuntime().availableProcessors(), false, false);
    }

    public Settings withCache(boolean used) {
      return new Settings(jobs, freshJvm, used);
    }
  }

  private final Settings settings;
  private final Walls walls;
  private final Preparation preparation;

  /** The judge takes over the walls, and closes them. */
  public Judge(Settings settings, Walls walls) {
    this.settings = settings;
    this.walls = walls;
    this.preparation = new Preparation(walls, settings);
  }

  public static Judge open(Settings settings) {
    return new Judge(settings, Walls.all());
  }

  public int jobs() {
    return settings.jobs();
  }

  /** The walls that stand, as {@code results.json} names them. */
  public List<String> isolation() {
    return whyNoOsSandbox().isEmpty() ? List.of("api-guard", "os-sandbox") : List.of("api-guard");
  }

  public Optional<String> whyNoOsSandbox() {
    return preparation.whyNoOsSandbox();
  }

  public List<Grade> gradeAll(
      Assignment assignment, List<Submission> submissions, Runnable onEachDone) {
    FollowUp<Void> none =
        new FollowUp<>(Void.class, (grade, session) -> Optional.empty(), note -> {});
    return gradeAll(assignment, submissions, none, onEachDone).stream().map(Graded::grade).toList();
  }

  /** Grades in parallel, and gives the results in the submissions' order. */
  public <T> List<Graded<T>> gradeAll(
      Assignment assignment,
      List<Submission> submissions,
      FollowUp<T> followUp,
      Runnable onEachDone) {
    String method = isolation() + " " + settings.freshJvm();
    Optional<ResultCache<T>> cache =
        (settings.cache() ? UserCache.folder("results") : Optional.<Path>empty())
            .map(folder -> new ResultCache<>(folder, assignment, followUp.type(), method));
    ExecutorService threads = Executors.newFixedThreadPool(settings.jobs());
    try {
      // A task that is added later runs only once no submission is left waiting for a thread.
      Batch<T> batch = new Batch<>(assignment, followUp, cache, new Spare(threads, jobs() - 1));
      List<CompletableFuture<Graded<T>>> started = new ArrayList<>();
      for (Submission submission : submissions) {
        Supplier<Graded<T>> work =
            () -> {
              Graded<T> graded =
                  batch.recall(submission).orElseGet(() -> gradeOne(batch, submission));
              onEachDone.run();
              return graded;
            };
        started.add(CompletableFuture.supplyAsync(work, threads));
      }
      preparation.expect(assignment.problem().limits());
      List<Graded<T>> results = started.stream().map(Futures::await).toList();
      cache.ifPresent(used -> used.trimTo(ResultCache.LARGEST));
      return results;
    } finally {
      threads.shutdownNow();
    }
  }

  /** What all the submissions of one call share. */
  private record Batch<T>(
      Assignment assignment, FollowUp<T> followUp, Optional<ResultCache<T>> cache, Spare spare) {
    Optional<Graded<T>> recall(Submission submission) {
      return cacheFor(submission).flatMap(earlier -> earlier.get(submission));
    }

    Graded<T> keep(Graded<T> graded) {
      cacheFor(graded.submission()).ifPresent(later -> later.put(graded));
      return graded;
    }

    /** Entries are keyed by sources, which a refused submission lacks. */
    private Optional<ResultCache<T>> cacheFor(Submission submission) {
      return cache.filter(any -> submission.refusal() == null);
    }
  }

  /** The result is kept in the cache unless the judge failed at any part of it. */
  private <T> Graded<T> gradeOne(Batch<T> batch, Submission submission) {
    Problem problem = batch.assignment.problem();
    Grade grade = null;
    try {
      Program program = prepareOrThrow(problem, submission);
      if (!(program instanceof Program.Ready ready)) {
        return batch.keep(
            new Graded<>(submission, Scores.of(problem, (Program.Rejected) program), null));
      }
      try (Session session = ready.open()) {
        grade = Grading.grade(batch.assignment, session, ready, batch.spare);
        T finding = batch.followUp.examine().apply(grade, session).orElse(null);
        return batch.keep(new Graded<>(submission, grade, finding));
      }
    } catch (RuntimeException failure) {
      if (grade == null) {
        return new Graded<>(submission, Scores.of(problem, judgeError(failure)), null);
      }
      batch
          .followUp
          .notes()
          .accept(
              submission.name()
                  + " is graded, but the search for its bug failed: "
                  + causeOf(failure));
      return new Graded<>(submission, grade, null);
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
        : preparation.prepare(submission.sources(), problem.javaRelease(), problem.limits());
  }

  /** What only the user can put right stops the run. Any other failure costs one submission. */
  private static Program.Rejected judgeError(RuntimeException failure) {
    if (failure instanceof UnusableInputException) {
      throw failure;
    }
    return new Program.Rejected(
        Verdict.JE, "The judge failed, which says nothing about this program: " + causeOf(failure));
  }

  /** Other exceptions' messages could quote a secret case. */
  private static String causeOf(RuntimeException failure) {
    return failure instanceof SandboxException
        ? String.valueOf(failure.getMessage())
        : failure.getClass().getName()
            + " at "
            + Arrays.stream(failure.getStackTrace()).findFirst().orElse(null);
  }

  /** Whether the sources compile together into one program with one clear {@code main}. */
  public boolean isOneProgram(Problem problem, List<SourceFile> sources) {
    return preparation.compile(sources, problem.javaRelease()) instanceof Compilation.Compiled;
  }

  /** Compiles a checker that speaks the Kattis protocol, or refuses it as unusable input. */
  public Checker customChecker(List<SourceFile> sources, List<String> flags) {
    return preparation.checker(sources, flags);
  }

  @Override
  public void close() {
    walls.close();
  }
}
