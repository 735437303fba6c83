package tilejudge.submission;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** When each student's last attempt was handed in, for the downloads that say. */
public final class HandInTimes {
  private static final DateTimeFormatter BLACKBOARD =
      DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss", Locale.ROOT);

  private HandInTimes() {}

  /** By the names that {@link Submissions#readClass} gives, in the download's own time zone. */
  public static Map<String, LocalDateTime> in(List<Path> paths) {
    Map<String, LocalDateTime> times = new HashMap<>();
    try (OpenInputs inputs = new OpenInputs()) {
      for (StudentAttempts student : Students.of(inputs.attemptsIn(paths))) {
        List<Optional<LocalDateTime>> each =
            student.attempts().stream().map(HandInTimes::of).toList();
        if (each.stream().allMatch(Optional::isPresent)) {
          times.put(
              student.name(), Collections.max(each.stream().map(Optional::orElseThrow).toList()));
        }
      }
    }
    return times;
  }

  private static Optional<LocalDateTime> of(Attempt attempt) {
    String text = attempt.time().text();
    if (attempt.owner().site() != Submission.Site.BLACKBOARD) {
      return WrittenTime.order(text)
          .map(seconds -> LocalDateTime.ofEpochSecond(seconds, 0, ZoneOffset.UTC));
    }
    try {
      return Optional.of(LocalDateTime.parse(text, BLACKBOARD));
    } catch (DateTimeParseException noSuchTime) {
      return Optional.empty();
    }
  }
}
