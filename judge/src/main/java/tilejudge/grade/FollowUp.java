package tilejudge.grade;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * Work to do with each program that ran, while its JVM is still warm. It cannot change the grade.
 *
 * @param type what it finds, which is cached with the grade through Jackson
 * @param notes is told whose it was, and why, if {@code examine} throws; the grade then stands
 *     alone
 */
public record FollowUp<T>(
    Class<T> type, BiFunction<Grade, Session, Optional<T>> examine, Consumer<String> notes) {}
