package tilejudge.grade;

import org.jspecify.annotations.Nullable;

/**
 * How a submission did on one case. The texts are null for an accepted case, and are cut to a few
 * kilobytes. All three can reveal the case, so none from a secret case may reach a student.
 *
 * @param cpuMillis in steps of 10 on Linux; null if the case was not run
 * @param peakMemoryKilobytes the resident size of a fresh JVM; null where it was not measured
 * @param message what went wrong: the checker's objection, the exception and frame, or the limit
 */
public record CaseResult(
    String name,
    Verdict verdict,
    @Nullable Long cpuMillis,
    @Nullable Long peakMemoryKilobytes,
    @Nullable String message,
    @Nullable String output,
    @Nullable String stderr) {}
