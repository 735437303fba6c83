package tilejudge.grade;

import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Work to do with each program that ran, while its JVM is still warm. It cannot change the grade.
 *
 * @param type what it finds, which is cached with the grade through Jackson
 */
public record FollowUp<T>(Class<T> type, BiFunction<Grade, Session, Optional<T>> examine) {
  Graded<T> addTo(Graded<T> graded, Session session) {
    T finding = examine.apply(graded.grade(), session).orElse(null);
    return new Graded<>(graded.submission(), graded.grade(), finding);
  }
}
