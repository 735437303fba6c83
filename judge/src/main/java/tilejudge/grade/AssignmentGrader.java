package tilejudge.grade;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import tilejudge.explain.fix.Fixer;
import tilejudge.explain.fix.SearchResult;
import tilejudge.language.ProgramInfo;
import tilejudge.problem.Problem;
import tilejudge.submission.Submission;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Scores;

/**
 * Queues one assignment's submissions on the service's pool. One whose future is cancelled stops
 * before its next case. A failure of the judge's costs only that submission. Thread-safe.
 */
public final class AssignmentGrader {
  private final Problem problem;
  private final Pipeline pipeline;
  private final Optional<ResultCache> cache;
  private final Executor threads;

  AssignmentGrader(
      Problem problem, Pipeline pipeline, Optional<ResultCache> cache, Executor threads) {
    this.problem = problem;
    this.pipeline = pipeline;
    this.cache = cache;
    this.threads = threads;
  }

  /** The whole pipeline, unless the result is in the cache. */
  public CompletableFuture<GradedSubmission> grade(Submission submission) {
    return queue(
        cancelled -> {
          Supplier<GradedSubmission> work =
              () -> guarded(submission, new Progress(cancelled, result -> {}), true);
          return cache.map(kept -> kept.recall(submission, work)).orElseGet(work);
        });
  }

  /**
   * The verdict and the score alone. {@code onCase} may be told of a case twice, from any thread.
   */
  public CompletableFuture<GradedSubmission> score(
      Submission submission, Consumer<CaseResult> onCase) {
    return queue(cancelled -> guarded(submission, new Progress(cancelled, onCase), false));
  }

  /** Adds the explanation to what {@link #score} gave. The grade stays as it is. */
  public CompletableFuture<GradedSubmission> explain(GradedSubmission scored) {
    return queue(cancelled -> pipeline.explain(scored));
  }

  /**
   * Adds the fix to what {@link #grade} or {@link #explain} gave, if one is found or is in the
   * cache. The grade stays as it is, but the diagnosis may be set right.
   */
  public CompletableFuture<GradedSubmission> fix(GradedSubmission graded) {
    return withoutSearch(graded)
        .map(CompletableFuture::completedFuture)
        .orElseGet(
            () ->
                queue(
                    cancelled -> {
                      GradedSubmission fixed = pipeline.fix(graded, cancelled);
                      if (fixed.note() == null) {
                        cache.ifPresent(kept -> kept.putFixed(fixed));
                      }
                      return fixed;
                    }));
  }

  /** The same for a failure that grading did not see. It runs on the caller's thread. */
  public SearchResult fix(Fixer.Failing failing, ProgramInfo program) {
    return pipeline.fix(failing, program, () -> false);
  }

  /** What {@link #fix} would give, if that needs no search. */
  public Optional<GradedSubmission> withoutSearch(GradedSubmission graded) {
    return Pipeline.mayHaveFix(graded)
        ? cache.flatMap(kept -> kept.getFixed(graded))
        : Optional.of(graded);
  }

  private CompletableFuture<GradedSubmission> queue(
      Function<BooleanSupplier, GradedSubmission> work) {
    CompletableFuture<GradedSubmission> result = new CompletableFuture<>();
    return result.completeAsync(() -> work.apply(result::isCancelled), threads);
  }

  private GradedSubmission guarded(Submission submission, Progress progress, boolean explains) {
    try {
      return pipeline.grade(submission, progress, explains);
    } catch (RuntimeException failure) {
      return new GradedSubmission(submission, Scores.of(problem, JudgeFailure.of(failure)), null);
    }
  }
}
