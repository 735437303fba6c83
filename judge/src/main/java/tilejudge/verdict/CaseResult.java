package tilejudge.verdict;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.TestCase;

/**
 * How a submission did on one case. The texts are cut to a few kilobytes. All but {@code
 * forStudent} are null for an accepted case, and can reveal the case.
 *
 * @param cpuMillis in steps of 10 on Linux; null if the case was not run
 * @param peakMemoryKilobytes the resident size of a fresh process; null where it was not measured
 * @param message what went wrong: the checker's objection, the exception and frame, or the limit
 * @param outputCut whether the program printed more than {@code output} holds
 * @param forStudent a checker's {@code teammessage.txt}: for the student, even on a secret case. On
 *     a rejection, {@code message} says the same
 * @param forTeacher a checker's {@code judgemessage.txt}, which is in no other field: show it in
 *     the teacher's views, and never to a student, even on a sample
 */
public record CaseResult(
    String name,
    Verdict verdict,
    @Nullable Long cpuMillis,
    @Nullable Long peakMemoryKilobytes,
    @Nullable String message,
    @Nullable String output,
    @Nullable String stderr,
    @JsonInclude(Include.NON_DEFAULT) boolean outputCut,
    @JsonInclude(Include.NON_NULL) @Nullable String forStudent,
    @JsonInclude(Include.NON_NULL) @Nullable String forTeacher) {
  public CaseResult(
      String name,
      Verdict verdict,
      @Nullable Long cpuMillis,
      @Nullable Long peakMemoryKilobytes,
      @Nullable String message,
      @Nullable String output,
      @Nullable String stderr) {
    this(name, verdict, cpuMillis, peakMemoryKilobytes, message, output, stderr, false, null, null);
  }

  public static CaseResult skipped(TestCase testCase) {
    return new CaseResult(testCase.name(), Verdict.SKIP, null, null, null, null, null);
  }

  /** Just the verdict, the time and what is meant for the student, under any name. */
  public CaseResult withoutTexts(String shownName) {
    return new CaseResult(
        shownName, verdict, cpuMillis, null, null, null, null, false, forStudent, null);
  }

  /** All that a student may see of an open case. */
  public CaseResult withoutTeachersText() {
    return new CaseResult(
        name,
        verdict,
        cpuMillis,
        peakMemoryKilobytes,
        message,
        output,
        stderr,
        outputCut,
        forStudent,
        null);
  }

  int characters() {
    return Stream.of(message, output, stderr, forTeacher)
        .filter(Objects::nonNull)
        .mapToInt(String::length)
        .sum();
  }
}
