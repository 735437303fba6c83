package tilejudge.explain;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.Diagnosis;
import tilejudge.language.Run;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceLine;
import tilejudge.language.ZeroedRun;
import tilejudge.problem.TestCase;
import tilejudge.verdict.JudgedSession;

/**
 * Names a bug by one change to the run that makes a failure go away.
 *
 * @param failed the input of the diagnosis, whole
 * @param limit the problem's, on CPU time
 */
record Reruns(JudgedSession session, TestCase failed, Duration limit, List<SourceFile> sources) {
  /** A program that prints what it finds in memory can be right by chance. */
  private static final int RUNS_TO_PASS = 3;

  private static final int MOST_NAMED = 3;

  /** A crash that has its line is not worth another build. */
  Optional<Diagnosis> rename(Diagnosis found) {
    return found.place() == null
        ? uninitialised(found).or(() -> lastLineBreak(found))
        : lastLineBreak(found);
  }

  /** Only if it passes with its variables set to zero. */
  private Optional<Diagnosis> uninitialised(Diagnosis found) {
    Supplier<Optional<ZeroedRun>> zeroed = () -> session.probeZeroed(failed.input(), budget());
    return zeroed
        .get()
        .filter(
            first ->
                session.passes(failed, first.run())
                    && isCuredBy(() -> zeroed.get().orElseThrow().run()))
        .map(first -> blaming(found, first.suspects()));
  }

  private Diagnosis blaming(Diagnosis found, List<ZeroedRun.Variable> suspects) {
    List<ZeroedRun.Variable> own =
        suspects.stream()
            .filter(each -> sources.stream().anyMatch(each.declared()::isIn))
            .limit(MOST_NAMED)
            .toList();
    String advice =
        own.isEmpty()
            ? "Look for a string with no '\\0' at its end, an array that is not wholly filled, or a variable that a read leaves unset, because its format does not fit the input or the input has run out."
            : "The compiler suspects "
                + own.stream()
                    .map(
                        each ->
                            "`%s`, declared on line %d of %s"
                                .formatted(
                                    each.name(), each.declared().line(), each.declared().file()))
                    .collect(Collectors.joining(", and "))
                + ".";
    return renamed(
        found,
        "uninitialised",
        "reads a variable before it is given a value",
        "The program reads a local variable or array before giving it a value, and gets whatever was in memory. "
            + advice,
        "Built so that all its variables start at zero, it passes the input that it failed.",
        own.isEmpty() ? null : own.get(0).declared());
  }

  /** Only if it passes without the line break that ends the input. */
  private Optional<Diagnosis> lastLineBreak(Diagnosis found) {
    String input = failed.input();
    if (!input.endsWith("\n")
        || !isCuredBy(() -> session.probe(input.substring(0, input.length() - 1), budget()))) {
      return Optional.empty();
    }
    String advice =
        "Every input ends with a line break, and the program takes that for data: one more character, or one more line. Skip it, or strip it from what is read.";
    return Optional.of(
        renamed(
            found,
            "last-line-break",
            "takes the line break that ends the input for data",
            found.place() == null ? advice : found.explanation() + " " + advice,
            "Without that line break, it passes the input that it failed.",
            found.place()));
  }

  /** Far enough below the limit that no slow program gets through by a quicker moment. */
  private Duration budget() {
    return limit.dividedBy(10);
  }

  /** The run without the change must fail under the same budget, or this shows nothing. */
  private boolean isCuredBy(Supplier<Run> changed) {
    return alwaysPasses(changed) && !alwaysPasses(() -> session.probe(failed.input(), budget()));
  }

  private boolean alwaysPasses(Supplier<Run> run) {
    return Stream.generate(run).limit(RUNS_TO_PASS).allMatch(each -> session.passes(failed, each));
  }

  /** What was inferred from the wrong outputs alone, such as a picture, is dropped. */
  private static Diagnosis renamed(
      Diagnosis found,
      String fault,
      String summary,
      String explanation,
      String evidence,
      @Nullable SourceLine place) {
    return new Diagnosis(
        fault,
        found.input(),
        found.expected(),
        found.output(),
        explanation,
        summary,
        evidence,
        found.remark(),
        null,
        place,
        Map.of(),
        List.of(),
        found.secret());
  }
}
