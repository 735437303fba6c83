package tilejudge.site.web;

import com.google.common.collect.ImmutableMap;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Run;
import tilejudge.problem.FeedbackRules;
import tilejudge.site.store.Terms;
import tilejudge.terminal.Words;

/** Times and terms, as the pages word them. Nothing here is escaped. */
public final class SiteWords {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm", Locale.ENGLISH);
  private static final DateTimeFormatter SHORT_TIME =
      DateTimeFormatter.ofPattern("d MMM, HH:mm", Locale.ENGLISH);
  private static final DateTimeFormatter ZONE = DateTimeFormatter.ofPattern("zzz", Locale.ENGLISH);

  /** Those that a form offers, with where each is met. A script may name any that Java knows. */
  public static final ImmutableMap<String, String> ENCODINGS =
      ImmutableMap.of(
          "UTF-8",
          "nearly always",
          "windows-1252",
          "Western European",
          "windows-1250",
          "Central European",
          "windows-1251",
          "Cyrillic",
          "windows-1254",
          "Turkish",
          "GBK",
          "Simplified Chinese",
          "Big5",
          "Traditional Chinese",
          "Shift_JIS",
          "Japanese",
          "EUC-KR",
          "Korean",
          "UTF-16LE",
          "with no byte-order mark");

  private SiteWords() {}

  public static String time(Instant time, Terms terms) {
    return TIME.format(time.atZone(terms.zone())) + " " + ZONE.format(time.atZone(terms.zone()));
  }

  public static String shortTime(Instant time, Terms terms) {
    return SHORT_TIME.format(time.atZone(terms.zone()));
  }

  /** As a form's field takes it; empty for null. */
  public static String field(@Nullable Instant time, Terms terms) {
    return time == null ? "" : time.atZone(terms.zone()).toLocalDateTime().toString();
  }

  public static String due(@Nullable Instant due, Terms terms) {
    return due == null ? "No deadline" : "Due " + time(due, terms);
  }

  public static String lateWork(Terms terms) {
    if (terms.refusesLate()) {
      return "Late work is not taken";
    }
    return terms.lateRule().percent() == 0
        ? "Late work is marked as late"
        : "Late work loses " + terms.lateRule().describe();
  }

  public static String counting(Terms terms) {
    return "The " + (terms.lastCounts() ? "last" : "best") + " attempt counts";
  }

  public static String told(FeedbackRules.Level level) {
    return switch (level) {
      case VERDICT -> "The verdict and the score";
      case INPUT -> "Also a failing input, and the bug's name";
      case LINE -> "Also the line at fault";
      case FIX -> "Also the fix";
    };
  }

  /** The places' zones, and the one that is in use. */
  public static List<String> zones(Terms terms) {
    return Stream.concat(
            Stream.of("UTC", terms.zone().getId()),
            ZoneId.getAvailableZoneIds().stream().filter(id -> id.matches("(?!Etc|SystemV).*/.*")))
        .distinct()
        .sorted()
        .toList();
  }

  public static String ending(Run run) {
    return switch (run.ending()) {
      case FINISHED -> "Finished in " + Words.time(run.cpu().toMillis());
      case CRASHED -> "Crashed";
      case OUT_OF_TIME -> "Stopped at the time limit";
      case OUT_OF_MEMORY -> "Ran out of memory";
      case TOO_MUCH_OUTPUT -> "Stopped for printing too much";
    };
  }
}
