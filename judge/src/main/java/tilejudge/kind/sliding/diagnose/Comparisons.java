package tilejudge.kind.sliding.diagnose;

import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import tilejudge.kind.sliding.diagnose.Claim.Model;
import tilejudge.kind.sliding.fault.Distances;
import tilejudge.reference.MoveRule;

/**
 * Compares one program's claims with move rules, each pair once. Every new claim has hundreds of
 * rules fitted again to the earlier ones.
 */
final class Comparisons {
  private final Map<MoveRule, Map<Claim, Model>> known = new HashMap<>();

  /** The search behind the result is large, and lives only as long as it does. */
  Function<Claim, Model> with(MoveRule rule) {
    Supplier<Distances> model = Suppliers.memoize(() -> new Distances(rule));
    Map<Claim, Model> outcomes = known.computeIfAbsent(rule, any -> new IdentityHashMap<>(2));
    return claim -> outcomes.computeIfAbsent(claim, any -> claim.against(model.get()));
  }
}
