package tilejudge.report;

import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;
import tilejudge.files.UnusableInputException;
import tilejudge.gradebook.LateRule;

/**
 * {@code --late} and {@code --due}, checked. Manifests store this, so fields may be added, never
 * renamed.
 */
public record LateChoice(String rule, @Nullable String due) {
  /** Null if neither is given. */
  public static @Nullable LateChoice of(@Nullable String rule, @Nullable String due) {
    if (rule == null) {
      if (due != null) {
        throw new UnusableInputException("--due is the deadline for --late, which is missing");
      }
      return null;
    }
    LateChoice choice =
        new LateChoice(
            LateRule.parse(rule).written(), due == null ? null : due.strip().replace(' ', 'T'));
    try {
      choice.deadline();
    } catch (DateTimeParseException unclear) {
      throw new UnusableInputException(
          "--due: \"" + due + "\" is not a date and a time like 2026-03-01T23:59", unclear);
    }
    return choice;
  }

  boolean hasRule() {
    return LateRule.parse(rule).percent() > 0;
  }

  @Nullable LocalDateTime deadline() {
    return due == null ? null : LocalDateTime.parse(due);
  }
}
