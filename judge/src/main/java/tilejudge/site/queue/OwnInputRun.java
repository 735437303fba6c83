package tilejudge.site.queue;

import org.jspecify.annotations.Nullable;
import tilejudge.language.Run;
import tilejudge.verdict.Verdict;

/** What came of running a student's code on their own input. Nothing of it is kept. */
public sealed interface OwnInputRun {

  /** There was no program to run. */
  record NotBuilt(Verdict verdict, String message) implements OwnInputRun {}

  /**
   * It ran.
   *
   * @param inputFault why the problem would never give this input; null if it might
   */
  record Ran(Run run, @Nullable String inputFault) implements OwnInputRun {}
}
