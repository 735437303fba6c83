package tilejudge.explain;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.kind.Diagnosis;
import tilejudge.language.Crash;
import tilejudge.language.SourceLine;
import tilejudge.terminal.Printable;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Verdict;

/** What can be said of a failure for any kind of problem. Only the remark speaks of the input. */
final class FailureWording {
  /** Longer ones are not for reading, and would swell every report. */
  private static final int LONGEST_INPUT = 20_000;

  private static final int LONGEST_TEXT = 300;

  private record Cause(String fault, @Nullable String summary, String explanation) {}

  private FailureWording() {}

  static Diagnosis of(Failure failure, Optional<OutputMistake> mistake) {
    CaseResult result = failure.result();
    Cause cause =
        switch (result.verdict()) {
          case RE -> crash(failure);
          case TLE, MLE, OLE -> limit(result.verdict(), failure.growth());
          default ->
              mistake
                  .map(each -> new Cause(each.fault(), each.summary, each.explanation))
                  .orElse(
                      new Cause(
                          Diagnosis.UNKNOWN,
                          null,
                          "The output is wrong, in no way that has a name. Work out the right answer by hand, then follow the program until it differs."));
        };
    String input = failure.testCase().input().stripTrailing();
    String remark =
        (result.verdict() == Verdict.WA
                ? ""
                : result.verdict() == Verdict.RE
                    ? "On this input it stops with: "
                    : "On this input it ")
            + shortened(requireNonNullElse(result.message(), "")).replaceAll("\\s+", " ")
            + (input.length() > LONGEST_INPUT
                ? " (Only the start of the input's %,d characters is given.)"
                    .formatted(input.length())
                : "");
    Crash crash = failure.crash();
    return new Diagnosis(
        cause.fault,
        Printable.head(input, LONGEST_INPUT),
        shortened(failure.testCase().answer()),
        shortened(requireNonNullElse(result.output(), "")),
        cause.explanation,
        cause.summary,
        null,
        remark.isEmpty() ? null : remark,
        null,
        crash == null || crash.line() == 0 ? null : new SourceLine(crash.file(), crash.line()),
        Map.of(),
        List.of(),
        failure.secret());
  }

  /** An empty script runs, where an empty file in another language does not compile. */
  static Diagnosis ofEmptySource(Diagnosis found) {
    return found.withCause(
        "empty-file",
        "The file that was handed in is empty. It may not have been saved, or its upload may have failed.",
        "is an empty file",
        null,
        null);
  }

  /**
   * Adds what the sanitizers found. Its particulars are given only for the diagnosis's own input.
   */
  static Diagnosis withFault(Diagnosis found, Crash fault, boolean onItsInput) {
    String sentence =
        "Run again with the compiler's checks%s, the program shows a fault at line %d of %s: %s. %s"
            .formatted(
                onItsInput ? "" : " on another input",
                fault.line(),
                fault.file(),
                mayName(fault, found.secret() || !onItsInput) ? fault.exception() : "an error",
                fault.meaning());
    String remark = found.remark();
    if (onItsInput && !fault.message().isEmpty()) {
      remark =
          (remark == null ? "" : remark + (remark.endsWith(".") ? " " : ". "))
              + "At line "
              + fault.line()
              + ": "
              + shortened(fault.message())
              + ".";
    }
    boolean names = !found.namesABug();
    return new Diagnosis(
        names ? "undefined-behaviour" : found.fault(),
        found.input(),
        found.expected(),
        found.output(),
        (names ? sentence : found.explanation() + " " + sentence).strip(),
        names
            ? "does what the language forbids, such as using an index out of range"
            : found.summary(),
        found.evidence(),
        remark,
        found.picture(),
        new SourceLine(fault.file(), fault.line()),
        found.facts(),
        found.otherBugs(),
        found.secret());
  }

  /** A program can make up an error's name from its input, so only a known one is safe to tell. */
  private static boolean mayName(Crash crash, boolean inputMayBeSecret) {
    return !inputMayBeSecret || !crash.meaning().isEmpty();
  }

  private static String shortened(String text) {
    // A first line keeps its indentation, as the lines under it do.
    return Printable.head(text.stripTrailing().replaceFirst("\\A\\s*\n", ""), LONGEST_TEXT);
  }

  private static Cause crash(Failure failure) {
    Crash crash = failure.crash();
    if (crash == null) {
      return new Cause(
          "crash",
          "stops with an error",
          "The program does not end normally. It must reach its end, or exit with code 0.");
    }
    String place = crash.line() == 0 ? "" : " at line " + crash.line() + " of " + crash.file();
    return new Cause(
        "crash",
        "stops with an error",
        ("The program stops"
                + place
                + " with "
                + (mayName(crash, failure.secret()) ? crash.shortName() : "an error")
                + ". "
                + crash.meaning())
            .strip());
  }

  private static Cause limit(Verdict verdict, Failure.Growth growth) {
    String resource =
        verdict == Verdict.TLE ? "time" : verdict == Verdict.MLE ? "memory" : "output";
    String fault =
        verdict == Verdict.TLE
            ? "too-slow"
            : verdict == Verdict.MLE ? "too-much-memory" : "too-much-output";
    String loop =
        "a loop or a search that never ends: a state that is not marked as visited, a counter that does not move, or a wait for input that never comes.";
    return switch (growth) {
      case SUDDEN ->
          verdict == Verdict.MLE
              ? new Cause(
                  fault,
                  "passes the limit on memory",
                  "The program runs out of memory on a small input, so this is no matter of the input's size. Look for an array that is far too large, or for "
                      + loop)
              : new Cause(
                  "endless",
                  "seems never to end",
                  "The program passes the limit on "
                      + resource
                      + " on a small input, and no smaller one that was tried keeps it busy. That points to "
                      + loop);
      case STEADY ->
          new Cause(
              fault,
              "needs more " + resource + " than the limit as inputs grow",
              "The program ends on smaller inputs, but its work grows too fast with their size. Look for work that is done again and again, or for a quicker method or data structure.");
      case UNKNOWN ->
          new Cause(
              resource + "-limit",
              "passes the limit on " + resource,
              "The program passes the limit on "
                  + resource
                  + ". The runs do not show whether it would ever end, so look both for work that grows fast with the input and for "
                  + loop);
    };
  }
}
