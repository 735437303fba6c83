package tilejudge.language;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * The latest results of one teacher's program, by the texts that it was given. It is asked much the
 * same for every student of a class. Thread-safe.
 */
public final class RememberedResults<T> {
  private static final int MOST_CHARACTERS = 8_000_000;
  private static final int CHARACTERS_AN_ENTRY = 100;

  private final Cache<List<String>, T> results;

  /** {@code length} gives the characters that a result holds. */
  public RememberedResults(ToIntFunction<T> length) {
    results =
        CacheBuilder.newBuilder()
            .maximumWeight(MOST_CHARACTERS)
            .<List<String>, T>weigher(
                (texts, result) ->
                    CHARACTERS_AN_ENTRY
                        + texts.stream().mapToInt(String::length).sum()
                        + length.applyAsInt(result))
            .build();
  }

  public T of(List<String> texts, Supplier<T> run) {
    return ifAny(texts, () -> Optional.of(run.get())).orElseThrow();
  }

  /** For a run that may give no result, and is then tried again next time. */
  public Optional<T> ifAny(List<String> texts, Supplier<Optional<T>> run) {
    T known = results.getIfPresent(texts);
    if (known != null) {
      return Optional.of(known);
    }
    Optional<T> made = run.get();
    made.ifPresent(result -> results.put(texts, result));
    return made;
  }
}
