package tilejudge.grade;

import com.google.common.base.Suppliers;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilejudge.kind.Assignment;
import tilejudge.kind.InputSpace;
import tilejudge.language.SourceFile;
import tilejudge.problem.TestCase;
import tilejudge.problem.Tokens;
import tilejudge.submission.Submission;
import tilejudge.terminal.Printable;
import tilejudge.verdict.Grade;
import tilejudge.verdict.JudgedRun;
import tilejudge.verdict.JudgedSession;
import tilejudge.verdict.Scores;
import tilejudge.verdict.Verdict;

/**
 * Tries a program that did well on a few cheap inputs that are not among the cases, since a table
 * of the cases' answers does well too. The inputs are drawn from a hash of its own source: the same
 * on every run, yet no program can hold them. Thread-safe.
 */
final class UnseenInputs {
  private static final int COUNT = 8;

  /**
   * For a program with a known bug, which may well fail a few in a row. It usually meets one or
   * two.
   */
  private static final int COUNT_IF_WRONG = 32;

  /** A tiny problem may have few inputs left over. */
  private static final int DRAWS_AN_INPUT = 10;

  /** The smaller sizes have few inputs, which a table could hold. */
  private static final int LARGEST_SIZES = 4;

  private static final String TABLE = " It may hold the cases' answers.";
  private static final int LONGEST_INPUT_SHOWN = 200;

  private final Assignment assignment;
  private final Supplier<InputSpace.Draws> draws;

  UnseenInputs(Assignment assignment) {
    this.assignment = assignment;
    List<TestCase> cases = assignment.problem().cases();
    draws = Suppliers.memoize(() -> inputs().draws(cases));
  }

  /**
   * An accepted program loses its score if it fails most, and is listed if it fails any. One that
   * passed only most of the cases has a bug anyway, so it must fail them all.
   */
  Grade test(Grade grade, Submission submission, JudgedSession session) {
    if (assignment.kind().inputs().isEmpty()
        || 2 * Scores.passed(grade.cases()) <= grade.cases().size()) {
      return grade;
    }
    return grade.verdict() == Verdict.AC
        ? ofAccepted(grade, submission, session)
        : ofWrong(grade, submission, session);
  }

  /** One input and its answer, for which a solution may first have to be built and started. */
  Stream<TestCase> firstFor(Submission submission) {
    return assignment.kind().inputs().isEmpty() ? Stream.empty() : drawFor(submission, 1, 1);
  }

  private Grade ofAccepted(Grade grade, Submission submission, JudgedSession session) {
    List<TestCase> unseen = drawFor(submission, COUNT, LARGEST_SIZES).toList();
    List<JudgedRun> failures =
        unseen.stream()
            .map(session::runConfirmingFailure)
            .filter(run -> !run.passed())
            .limit(unseen.size() / 2 + 1L)
            .toList();
    if (2 * failures.size() > unseen.size()) {
      return grade.undecided(passedBut(grade, "most", unseen.size(), failures) + TABLE);
    }
    return failures.isEmpty()
        ? grade
        : grade.listedToReview(
            passedBut(grade, Integer.toString(failures.size()), unseen.size(), failures));
  }

  /** It gets every small size, since an ordinary bug spares some of them. A table ends at once. */
  private Grade ofWrong(Grade grade, Submission submission, JudgedSession session) {
    List<JudgedRun> failures =
        drawFor(submission, COUNT_IF_WRONG, InputSpace.SMALL_SIZE)
            .map(session::run)
            .takeWhile(run -> !run.passed() && !run.result().verdict().isOverLimit())
            .toList();
    return failures.size() == COUNT_IF_WRONG
        ? grade.undecided(passedBut(grade, "all", failures.size(), failures) + TABLE)
        : grade;
  }

  /** Each is of one of the largest so many small {@code sizes}. */
  private Stream<TestCase> drawFor(Submission submission, int count, int sizes) {
    Random random =
        new Random(HexFormat.fromHexDigitsToLong(SourceFile.digest(submission.sources()), 0, 16));
    return Stream.generate(
            () -> draws.get().draw(InputSpace.SMALL_SIZE - random.nextInt(sizes), random))
        .limit((long) DRAWS_AN_INPUT * count)
        .flatMap(Optional::stream)
        .filter(input -> assignment.casesWith(input).isEmpty())
        .distinct()
        .limit(count)
        .flatMap(
            input ->
                inputs()
                    .quickAnswer(input)
                    .map(answer -> new TestCase("unseen", false, input, answer))
                    .stream());
  }

  private String passedBut(Grade grade, String howMany, int tried, List<JudgedRun> failures) {
    JudgedRun first = failures.get(0);
    return "The program passes %s, but fails %s of %d other %ss, such as %s (%s)."
        .formatted(
            grade.verdict() == Verdict.AC ? "every case" : "most cases",
            howMany,
            tried,
            inputs().noun(),
            Printable.head(
                String.join(" ", Tokens.of(first.testCase().input())), LONGEST_INPUT_SHOWN),
            first.result().verdict().meaning());
  }

  private InputSpace inputs() {
    return assignment.kind().inputs().orElseThrow();
  }
}
