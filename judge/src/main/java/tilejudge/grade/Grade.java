package tilejudge.grade;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a submission did on a problem.
 *
 * @param score null if the verdict {@linkplain Verdict#needsReview needs review}
 * @param message the compiler's messages for {@code CE}, or the reason for {@code RF}, {@code NS}
 *     or {@code JE}; reveals no case
 * @param cases one for each of the problem's cases, in order; all {@code SKIP} if nothing ran
 */
public record Grade(
    Verdict verdict,
    @Nullable Double score,
    double maxScore,
    @Nullable String message,
    List<CaseResult> cases) {

  public Grade {
    cases = List.copyOf(cases);
  }
}
