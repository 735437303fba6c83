package tilejudge.site.course;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.gradebook.Lateness;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Terms;

/**
 * One student's attempts at an assignment, and which of them counts.
 *
 * @param attempts the earliest first
 * @param stated what the gradebook says of the lateness of the student's downloaded work
 */
public record Standing(
    Enrolment student, Terms terms, double maxScore, List<Attempt> attempts, Lateness stated) {
  public Lateness lateness(Attempt attempt) {
    return switch (attempt.origin()) {
      case SITE, DOWNLOAD_WITH_TIME -> terms.latenessAt(attempt.arrived(), student);
      case DOWNLOAD -> stated;
      case DOWNLOAD_MARKED_LATE -> Lateness.UNMEASURED;
    };
  }

  /** The judge's score less the late deduction; null if the judge gave none. */
  public @Nullable Double score(Attempt attempt) {
    Double judged = attempt.score();
    return judged == null
        ? null
        : Math.max(0, judged - terms.lateRule().deduction(lateness(attempt), maxScore));
  }

  /** Among those with a result. Of equal scores, the best is the last that was on time. */
  public Optional<Attempt> counted() {
    Comparator<Attempt> merit =
        Comparator.comparing((Attempt each) -> Objects.requireNonNullElse(score(each), -1.0))
            .thenComparing(each -> !lateness(each).isLate());
    return attempts.stream()
        .filter(Attempt::hasResult)
        .reduce(
            (earlier, later) ->
                terms.lastCounts() || merit.compare(later, earlier) >= 0 ? later : earlier);
  }

  /** An attempt that the judge could not score, and that might beat the one that counts. */
  public Optional<Attempt> unscoredRival() {
    Double best = counted().map(this::score).orElse(null);
    return terms.lastCounts() || best == null
        ? Optional.empty()
        : attempts.stream()
            .filter(each -> each.hasResult() && each.score() == null)
            .filter(each -> maxScore - terms.lateRule().deduction(lateness(each), maxScore) > best)
            .reduce((earlier, later) -> later);
  }

  /** Whether it is the latest attempt or the one that counts, which someone is sure to look at. */
  public boolean isProminent(Attempt attempt) {
    return attempts.get(attempts.size() - 1).id() == attempt.id()
        || counted().filter(each -> each.id() == attempt.id()).isPresent();
  }

  /** From 1. */
  public int numberOf(Attempt attempt) {
    return attempts.stream().map(Attempt::id).toList().indexOf(attempt.id()) + 1;
  }

  public List<Attempt> latestFirst() {
    return Lists.reverse(attempts);
  }
}
