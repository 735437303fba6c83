package tilejudge.language.c;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import tilejudge.language.Crash;
import tilejudge.language.SourceLine;
import tilejudge.language.ZeroedRun;
import tilejudge.language.process.Builder;
import tilejudge.language.process.Executable;
import tilejudge.limits.Limits;

/** The other builds of one program. Each is made when it is first asked for. */
final class Rebuilds implements Builder.Investigator {
  /** The build whose local variables start at zero, and those that the compiler warned of. */
  record Zeroed(Executable program, List<ZeroedRun.Variable> suspects) {}

  /** A warning, the lines that it quotes, and its note. The quotation marks go by the locale. */
  private static final Pattern UNSET =
      Pattern.compile(
          ": warning: .(\\w{1,40}). (?:is|may be) used uninitialized.*+\\n(?:.*+\\n){0,8}?"
              + "(?:[^:\\n]*/)?([^:/\\n]++):(\\d{1,9}):\\d++: note: .\\1. (?:was )?declared here");

  private final Supplier<Optional<Executable>> sanitized;
  private final Supplier<Optional<Zeroed>> zeroed;

  Rebuilds(Supplier<Optional<Executable>> sanitized, Supplier<Optional<Zeroed>> zeroed) {
    this.sanitized = Suppliers.memoize(sanitized::get);
    this.zeroed = Suppliers.memoize(zeroed::get);
  }

  @Override
  public Optional<Crash> faultOn(String input, Limits limits) {
    return sanitized.get().flatMap(program -> Sanitizers.run(program, input, limits));
  }

  @Override
  public Optional<ZeroedRun> runZeroed(String input, Limits limits) {
    return zeroed
        .get()
        .map(built -> new ZeroedRun(built.program.runOnce(input, limits), built.suspects));
  }

  static List<ZeroedRun.Variable> suspectsIn(String warnings) {
    return UNSET
        .matcher(warnings)
        .results()
        .map(
            found ->
                new ZeroedRun.Variable(
                    found.group(1),
                    new SourceLine(found.group(2), Integer.parseInt(found.group(3)))))
        .distinct()
        .toList();
  }
}
