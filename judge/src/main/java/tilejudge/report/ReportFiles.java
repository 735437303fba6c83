package tilejudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.files.AtomicFiles;
import tilejudge.files.OwnedFiles;
import tilejudge.files.SafeNames;
import tilejudge.gradebook.OverridesFile;
import tilejudge.gradebook.Sheet;
import tilejudge.language.SourceFile;

/** The files of one run's reports. The teacher may have typed in the spreadsheets among them. */
final class ReportFiles {
  static final String GRADEBOOK = "gradebook-filled.csv";

  /** Enough students to keep the cores busy, and few enough for their pages to fit in memory. */
  private static final int RENDERED_AT_ONCE = 32;

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record OwnPages(StudentResult student, byte[] forTeacher, byte[] forStudent) {}

  private final Path folder;
  private final OwnedFiles files;
  private final List<String> notices;
  private final List<String> earlierSheets;
  private final List<String> sheets = new ArrayList<>();

  /** Adds to {@code notices}, and shows them all in the index. */
  ReportFiles(Path folder, @Nullable Manifest earlier, OwnedFiles files, List<String> notices) {
    this.folder = folder;
    this.files = files;
    this.notices = notices;
    this.earlierSheets =
        earlier != null && earlier.sheets() != null
            ? earlier.sheets()
            : EarlierRun.storedResults(folder).stream()
                .map(results -> entry(GradesCsv.FILE, GradesCsv.of(results)))
                .toList();
  }

  /**
   * Without a gradebook, an earlier filled one stays.
   *
   * @param participants Moodle's ids of those who get each student's feedback, by name
   */
  void put(Results results, @Nullable Sheet gradebook, Map<String, List<String>> participants)
      throws IOException {
    if (gradebook != null) {
      putSheet(GRADEBOOK, gradebook.bytes());
    } else if (files.keep(GRADEBOOK)) {
      earlierSheets.stream().filter(entry -> entry.startsWith(GRADEBOOK)).forEach(sheets::add);
      notices.add(
          "Gradebook: %s holds an earlier run's grades, so do not upload it; give --problem and --gradebook to fill it again"
              .formatted(folder.resolve(GRADEBOOK)));
    }
    putSheet(GradesCsv.FILE, GradesCsv.of(results));
    Pages pages = new Pages(results);
    List<StudentResult> students = results.submissions();
    for (int first = 0; first < students.size(); first += RENDERED_AT_ONCE) {
      List<OwnPages> rendered =
          IntStream.range(first, Math.min(students.size(), first + RENDERED_AT_ONCE))
              .parallel()
              .mapToObj(
                  i ->
                      new OwnPages(
                          students.get(i), pages.student(i), pages.feedback(students.get(i))))
              .toList();
      for (OwnPages own : rendered) {
        String name = pages.fileName(own.student);
        files.put("students/" + name + ".html", own.forTeacher);
        files.put("feedback/" + name + ".html", own.forStudent);
        putSources(own.student, name);
      }
    }
    if (!participants.isEmpty()) {
      files.put(
          MoodleFeedback.FILE, out -> MoodleFeedback.write(results, participants, pages, out));
    }
    files.put(Pages.INDEX, pages.index(notices));
    files.put(ResultsJson.FILE, out -> ResultsJson.write(results, out));
  }

  /**
   * What the manifest knows the judge's own spreadsheets by. Until the end, either may be there.
   */
  List<String> sheetEntries(boolean finished) {
    return finished
        ? sheets
        : Stream.concat(earlierSheets.stream(), sheets.stream()).distinct().toList();
  }

  /** First saves a copy of what is there, unless that is known to be as the judge wrote it. */
  private void putSheet(String name, byte[] content) throws IOException {
    files.put(name, content);
    sheets.add(entry(name, content));
    Path file = folder.resolve(name);
    byte[] there = Files.isRegularFile(file) ? Files.readAllBytes(file) : content;
    if (!sheetEntries(false).contains(entry(name, there))) {
      Path copy;
      int number = 0;
      do {
        copy = folder.resolve(name.replace(".csv", "-saved-" + ++number + ".csv"));
      } while (Files.exists(copy, NOFOLLOW_LINKS));
      AtomicFiles.write(copy, there);
      notices.add(
          "%s may have held changes of yours, so it is saved as %s; put them in %s, which every run applies"
              .formatted(name, copy, OverridesFile.DEFAULT_NAME));
    }
  }

  private static String entry(String name, byte[] content) {
    return name + RunSummary.digestOf(new String(content, UTF_8));
  }

  /** In one flat folder, which both JPlag and MOSS take. */
  private void putSources(StudentResult student, String name) throws IOException {
    Map<String, SafeNames> names = new HashMap<>();
    for (SourceFile source : student.sources()) {
      String file = source.path().replaceFirst("(?s)^.*/", "");
      String stem = file.replaceFirst("\\.[\\w+]{1,8}$", "");
      String written = file.substring(stem.length());
      // To a compiler, .C is C++ and .c is not.
      String extension = written.equals(".C") ? ".cpp" : written.toLowerCase(Locale.ROOT);
      String unique = names.computeIfAbsent(extension, unused -> new SafeNames()).claim(stem);
      files.put("sources/" + name + "/" + unique + extension, source.text().getBytes(UTF_8));
    }
  }
}
