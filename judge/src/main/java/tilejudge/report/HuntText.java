package tilejudge.report;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilejudge.author.hunt.FoundCases;
import tilejudge.author.hunt.HuntResult;
import tilejudge.kind.Diagnosis;
import tilejudge.language.Build;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Words;
import tilejudge.verdict.CaseResult;
import tilejudge.verdict.Headline;
import tilejudge.verdict.Verdict;

/** What {@code hunt} prints. A program that is hunted in alone gets more detail. */
public final class HuntText {
  private static final int LONGEST_OUTPUT = 300;

  private HuntText() {}

  public static String of(String name, HuntResult outcome, String noun, boolean alone) {
    HuntResult.Find find = outcome.find();
    if (find != null) {
      return Printable.line(name) + ": " + failure(find, alone);
    }
    String boards = "%,d %s".formatted(outcome.passed(), noun + (outcome.passed() == 1 ? "" : "s"));
    String text =
        Printable.line(name)
            + (outcome.complete() ? ": right on all " : ": no failure in ")
            + boards
            + "\n";
    return outcome.unsteady() == 0
        ? text
        : text
            + "  It failed on "
            + Words.count(outcome.unsteady(), noun)
            + " and then passed in a fresh process, so it may not always do the same.\n";
  }

  private static String failure(HuntResult.Find find, boolean alone) {
    CaseResult result = find.result();
    Diagnosis diagnosis = find.diagnosis();
    String heading =
        verdict(result.verdict())
            + ", confirmed in a fresh process"
            + (diagnosis != null && diagnosis.namesABug() && !alone
                ? ": " + Printable.line(String.join(", ", diagnosis.faults()))
                : "")
            + "\n";
    String output = Printable.head(result.output() == null ? "" : result.output(), LONGEST_OUTPUT);
    String board =
        DiagnosisText.example(
                Printable.head(find.testCase().input(), LONGEST_OUTPUT),
                Printable.head(find.testCase().answer(), LONGEST_OUTPUT),
                output)
            + Stream.of(result.message(), result.forTeacher())
                .filter(Objects::nonNull)
                .map(text -> Printable.block(text).indent(2))
                .collect(Collectors.joining());
    String fix =
        find.fix() == null
            ? ""
            : alone
                ? "\n" + FixText.of(find.fix())
                : "  " + Printable.line(find.fix().sentence()) + "\n";
    if (diagnosis == null || !alone) {
      return heading + board + fix;
    }
    boolean sameBoard = diagnosis.input().equals(find.testCase().input().stripTrailing());
    return heading + (sameBoard ? "" : board) + "\n" + DiagnosisText.of(diagnosis) + fix;
  }

  public static String notRun(String name, Build.Refused rejected, boolean alone) {
    String message = Printable.block(rejected.message());
    return Printable.line(name)
        + ": not run, "
        + verdict(Verdict.of(rejected))
        + "\n"
        + (alone ? message : Headline.of(message)).indent(2);
  }

  private static String verdict(Verdict verdict) {
    return Colours.forResults().verdictAndMeaning(verdict);
  }

  public static String filed(FoundCases.Filed filed) {
    return (filed.isNew() ? "  Added as " : "  The problem already has this input, as ")
        + Printable.line(filed.name())
        + ".\n";
  }

  /** Empty for one program and no new case. */
  public static String summary(
      int programs, int failing, int notRun, int added, String noun, Path problem) {
    String counts =
        programs == 1
            ? ""
            : "\nFound a failing %s in %d of %s%s.\n"
                .formatted(
                    noun,
                    failing,
                    Words.count(programs, "program"),
                    notRun == 0 ? "" : "; " + notRun + " could not be run");
    return added == 0
        ? counts
        : counts
            + "Added "
            + Words.count(added, "case")
            + " to "
            + Printable.line(problem.toString())
            + ". Grade the whole class again, so that everyone meets the same cases.\n";
  }
}
