package tilejudge.language.c;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilejudge.language.Crash;
import tilejudge.language.process.Meanings;

/** Reads what GCC's sanitizers print. */
final class SanitizerReport {
  private static final Pattern FINDING =
      Pattern.compile(
          ": runtime error: (.{1,300})|==ERROR: AddressSanitizer: (?:attempting )?([\\w-]+)");
  private static final Pattern LIBRARY_CHECK =
      Pattern.compile(
          "Assertion '(.{1,200})' failed|throwing an instance of '(.{1,200})'(?:\n +what\\(\\): +(.{1,300}))?");
  private static final Pattern ACCESS = Pattern.compile("(READ|WRITE) of size");
  private static final Pattern VARIABLE =
      Pattern.compile(
          "global variable '([^']{1,80})'|'([^']{1,80})'(?: \\(line \\d+\\))? <== Memory access");
  private static final String OUT_OF_RANGE = "index out of range";
  private static final String UNDEFINED = "undefined behaviour";
  private static final List<Map.Entry<Pattern, String>> UNDEFINED_BY_WORDS =
      List.of(
          Map.entry(Pattern.compile("index -?\\d+ out of bounds|insufficient space"), OUT_OF_RANGE),
          Map.entry(Pattern.compile("without returning a value"), "missing return"),
          Map.entry(Pattern.compile("division by zero"), "division by zero"),
          Map.entry(Pattern.compile("null pointer of type"), "null pointer"));
  private static final int CONTEXT = 2000;

  private SanitizerReport() {}

  /**
   * The first finding in a file under {@code folder}. Arithmetic comes last, since many a hash
   * overflows and does no harm.
   */
  static Optional<Crash> likeliestFault(String report, String folder) {
    Pattern place = Pattern.compile(Pattern.quote(folder) + "(?:[^:\n]*/)?([^:/\n]+):(\\d{1,9})");
    List<MatchResult> findings = FINDING.matcher(report).results().limit(100).toList();
    List<Crash> faults = new ArrayList<>();
    for (int i = 0; i < findings.size(); i++) {
      MatchResult finding = findings.get(i);
      int start = lineStart(report, finding.start());
      int end =
          i + 1 < findings.size()
              ? lineStart(report, findings.get(i + 1).start())
              : report.length();
      String text = report.substring(start, Math.max(start, end));
      Matcher where = place.matcher(text);
      if (where.find()) {
        Words words =
            finding.group(1) != null
                ? undefined(finding.group(1))
                : ofAddress(
                    finding.group(2), report.substring(Math.max(0, start - CONTEXT), start), text);
        faults.add(
            Meanings.crash(
                words.name, words.message, where.group(1), Integer.parseInt(where.group(2))));
      }
    }
    return faults.stream()
        .min(Comparator.comparing(fault -> fault.message().matches(".*(overflow: |shift ).*")));
  }

  private static int lineStart(String text, int at) {
    return text.lastIndexOf('\n', at) + 1;
  }

  private record Words(String name, String message) {}

  /** Addresses differ from run to run, and tell a student nothing. */
  private static Words undefined(String message) {
    String name =
        UNDEFINED_BY_WORDS.stream()
            .filter(kind -> kind.getKey().matcher(message).find())
            .map(Map.Entry::getValue)
            .findFirst()
            .orElse(UNDEFINED);
    return new Words(name, message.replaceAll(" (?:address )?0x\\p{XDigit}+", " an address"));
  }

  private static Words ofAddress(String kind, String before, String text) {
    Matcher access = ACCESS.matcher(text);
    String verb = !access.find() ? "uses" : access.group(1).equals("READ") ? "reads" : "writes";
    if (kind.endsWith("buffer-overflow") || kind.endsWith("buffer-underflow")) {
      Matcher variable = VARIABLE.matcher(text);
      String array =
          variable.find()
              ? "'" + Objects.requireNonNullElse(variable.group(1), variable.group(2)) + "'"
              : "an array";
      return new Words(OUT_OF_RANGE, verb + " outside " + array);
    }
    return switch (kind) {
      case "ABRT" -> ofAbort(before);
      case "SEGV", "BUS" -> new Words("invalid address", "");
      case "stack-overflow" -> new Words("stack overflow", "");
      case "heap-use-after-free" -> new Words("use after free", verb + " memory that was freed");
      default -> new Words(kind.replace('-', ' '), "");
    };
  }

  private static Words ofAbort(String before) {
    Matcher check = LIBRARY_CHECK.matcher(before);
    if (!check.find()) {
      return new Words("abort", "an assert failed, or the program called abort");
    } else if (check.group(1) == null) {
      return new Words(check.group(2), Objects.requireNonNullElse(check.group(3), ""));
    } else if (check.group(1).contains("empty")) {
      return new Words("empty container", "");
    }
    return check.group(1).contains("size()")
        ? new Words(OUT_OF_RANGE, "an index is outside its string, vector or array")
        : new Words(UNDEFINED, "the standard library requires " + check.group(1));
  }
}
