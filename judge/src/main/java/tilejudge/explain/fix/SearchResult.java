package tilejudge.explain.fix;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.Diagnosis;
import tilejudge.language.edit.Slip;

/**
 * What a search found.
 *
 * @param diagnosis the one that it was given, set right by the fix or given a line
 */
public record SearchResult(@Nullable Fix fix, @Nullable Diagnosis diagnosis) {
  /**
   * For the names that state a cause, the slips that bear it out. Others only say what was seen.
   */
  private static final Map<String, Set<Slip>> CAUSES =
      Map.of(
          Diagnosis.UNKNOWN,
          Set.of(),
          Slip.ROW_WRAP.label(),
          EnumSet.of(
              Slip.ROW_WRAP,
              Slip.MISSING_CONDITION,
              Slip.BOUNDARY,
              Slip.OFF_BY_ONE,
              Slip.COMPARISON),
          Slip.WRAP_AROUND.label(),
          EnumSet.of(Slip.WRAP_AROUND, Slip.ROW_WRAP, Slip.MISSING_CONDITION, Slip.FORMULA));

  /**
   * A name is inferred from outputs and a fix is proved, so where they disagree, or there is none,
   * the fix wins.
   */
  static SearchResult of(Fix fix, @Nullable Diagnosis diagnosis) {
    Set<Slip> expected = diagnosis == null ? null : CAUSES.get(diagnosis.fault());
    List<Slip> found =
        Stream.of(Slip.values()).filter(slip -> fix.slips().contains(slip.label())).toList();
    if (diagnosis == null || expected == null || !Collections.disjoint(expected, found)) {
      return new SearchResult(fix, diagnosis);
    }
    Slip slip = found.get(0);
    return new SearchResult(
        fix,
        diagnosis.withCause(
            slip.label(),
            "Somewhere in the program, "
                + slip.words()
                + ". Follow it on a small input to where it goes astray.",
            slip.words(),
            "A change of that kind makes the program pass every case.",
            diagnosis.place()));
  }
}
