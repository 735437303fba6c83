package tilejudge.kind;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.language.SourceLine;

/**
 * A named bug and a small input that shows it, for any kind of problem. Stored in {@code
 * results.json} as it stands. The input may be a secret, so the fault, the summary, the explanation
 * and the evidence must say nothing of it; all else is withheld with it.
 *
 * @param fault a short name that all programs with this bug share, such as {@code row-wrap}
 * @param input the failing input, without the final line break
 * @param explanation the cause and the fix, for the student
 * @param summary what the name means, in a line
 * @param evidence what the diagnosis rests on
 * @param remark what more there is to say of the run on this input, such as its exception
 * @param place the line where it goes wrong, if a run shows one
 * @param facts the kind's own fields, for scripts: strings, integers, and lists and maps of them
 * @param otherBugs the program's further bugs, each with its own input and none of its own
 * @param secret whether the input is a case that the student may not see
 */
public record Diagnosis(
    String fault,
    String input,
    String expected,
    String output,
    String explanation,
    @Nullable String summary,
    @Nullable String evidence,
    @Nullable String remark,
    @Nullable Picture picture,
    @Nullable SourceLine place,
    @JsonAnyGetter @JsonAnySetter Map<String, Object> facts,
    @JsonInclude(Include.NON_EMPTY) @JsonSetter(nulls = Nulls.AS_EMPTY) List<Diagnosis> otherBugs,
    @JsonInclude(Include.NON_DEFAULT) boolean secret) {
  /** The fault of a program that fits no known bug. */
  public static final String UNKNOWN = "unknown";

  /** The least that a kind can supply. */
  public Diagnosis(String fault, String input, String expected, String output, String explanation) {
    this(
        fault,
        input,
        expected,
        output,
        explanation,
        null,
        null,
        null,
        null,
        null,
        Map.of(),
        List.of(),
        false);
  }

  /** This bug, then the others. */
  public List<Diagnosis> bugs() {
    return Stream.concat(Stream.of(this), otherBugs.stream()).toList();
  }

  /** Each bug's name, once. */
  public List<String> faults() {
    return bugs().stream().map(Diagnosis::fault).distinct().toList();
  }

  public boolean namesABug() {
    return !fault.equals(UNKNOWN);
  }

  /** The same input and facts, under the name and words of {@code cause}. */
  public Diagnosis withCause(Diagnosis cause, @Nullable SourceLine line) {
    return withCause(cause.fault, cause.explanation, cause.summary, cause.evidence, line);
  }

  /** The same input and facts, under another name and other words. */
  public Diagnosis withCause(
      String otherFault,
      String otherExplanation,
      @Nullable String otherSummary,
      @Nullable String otherEvidence,
      @Nullable SourceLine line) {
    return new Diagnosis(
        otherFault,
        input,
        expected,
        output,
        otherExplanation,
        otherSummary,
        otherEvidence,
        remark,
        picture,
        line,
        facts,
        otherBugs,
        secret);
  }

  /** With each bug marked as secret unless its input may be shown. */
  public Diagnosis markingSecrets(Predicate<String> mayShow) {
    return with(
        otherBugs.stream().map(bug -> bug.markingSecrets(mayShow)).toList(), !mayShow.test(input));
  }

  /** Without any secret input, or anything that is made from one. */
  public Diagnosis withoutSecrets() {
    List<Diagnosis> others = otherBugs.stream().map(Diagnosis::withoutSecrets).toList();
    return secret
        ? new Diagnosis(
            fault,
            "",
            "",
            "",
            explanation,
            summary,
            evidence,
            null,
            null,
            place,
            Map.of(),
            others,
            true)
        : with(others, false);
  }

  /** Whether the input is a secret that has been taken out. */
  public boolean withholdsInput() {
    return secret && input.isEmpty();
  }

  private Diagnosis with(List<Diagnosis> others, boolean isSecret) {
    return new Diagnosis(
        fault,
        input,
        expected,
        output,
        explanation,
        summary,
        evidence,
        remark,
        picture,
        place,
        facts,
        others,
        isSecret);
  }
}
