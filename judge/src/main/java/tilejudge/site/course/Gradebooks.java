package tilejudge.site.course;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.files.DiskNames;
import tilejudge.files.UnusableInputException;
import tilejudge.gradebook.Gradebook;
import tilejudge.gradebook.Lateness;
import tilejudge.gradebook.Student;
import tilejudge.report.Overview;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Exports;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoreException;
import tilejudge.site.store.StoredAssignment;
import tilejudge.terminal.Words;

/** Fills the gradebook that the teacher has given for an assignment. */
public final class Gradebooks {
  /**
   * What a download of the gradebook would hold.
   *
   * @param column null until it is certain, when the notices say why it is not
   */
  public record Preview(
      String fileName,
      List<String> columns,
      @Nullable String column,
      boolean replacesTyped,
      List<String> notices) {}

  private final Store store;

  public Gradebooks(Store store) {
    this.store = store;
  }

  /** Whether it is plainly Canvas's gradebook or Moodle's worksheet, and not just a roster. */
  public static boolean isGradebook(Path file) {
    return Stream.concat(Stream.of("Grade"), Gradebook.columnsOf(file).stream())
        .anyMatch(column -> fits(file, column));
  }

  private static boolean fits(Path file, String column) {
    try {
      return !new Gradebook(file, column).column().isEmpty();
    } catch (UnusableInputException unfit) {
      return false;
    }
  }

  /** Keeps the chosen column if the new file has it. */
  public void put(StoredAssignment assignment, Path file) {
    if (!isGradebook(file)) {
      throw new UnusableInputException(
          file
              + " is not Canvas's gradebook with an assignment in it, nor Moodle's grading worksheet for an assignment graded in points; export one of those");
    }
    try {
      store.exports().put(assignment.id(), DiskNames.of(file), Files.readAllBytes(file));
    } catch (IOException e) {
      throw new StoreException(e);
    }
    String column = store.exports().of(assignment.id()).map(Exports.Export::column).orElse(null);
    if (column != null && !fits(file, column)) {
      store.exports().choose(assignment.id(), null, false);
    }
  }

  /** The lateness of downloaded work, by each student's label. */
  Map<String, Lateness> lateness(StoredAssignment assignment, List<Enrolment> students) {
    List<Student> named =
        students.stream()
            .map(
                each ->
                    new Student(
                        each.label(), each.identity().site(), each.identity().id(), null, ""))
            .toList();
    try {
      return store
          .exports()
          .of(assignment.id())
          .map(export -> read(export, file -> new Gradebook(file, export.column())).lateness(named))
          .orElse(Map.of());
    } catch (UnusableInputException noColumnYet) {
      return Map.of();
    }
  }

  public Optional<Preview> preview(ClassReport report) {
    return store
        .exports()
        .of(report.assignment().id())
        .map(
            export -> {
              List<String> columns = read(export, Gradebook::columnsOf);
              try {
                Gradebook gradebook = read(export, file -> new Gradebook(file, export.column()));
                return new Preview(
                    export.fileName(),
                    columns,
                    gradebook.column(),
                    export.replacesTyped(),
                    notices(report, fill(gradebook, export, report)));
              } catch (UnusableInputException unclear) {
                return new Preview(
                    export.fileName(),
                    columns,
                    null,
                    false,
                    List.of(
                        inSiteWords(
                            String.valueOf(unclear.getMessage())
                                .replaceFirst(
                                    "(?s); (give --column|export the).*",
                                    ". Choose the column to fill."))));
              }
            });
  }

  /** Remembers the grades, so as to know them in a later export. */
  public byte[] download(ClassReport report) {
    long assignment = report.assignment().id();
    Exports.Export export =
        store
            .exports()
            .of(assignment)
            .orElseThrow(
                () ->
                    Refusal.unusable("There is no gradebook yet. Upload one on the Grades page."));
    Gradebook.Filled filled =
        fill(read(export, file -> new Gradebook(file, export.column())), export, report);
    store.exports().setWritten(assignment, export.written().followedBy(filled.written()));
    return filled.sheet().bytes();
  }

  private static Gradebook.Filled fill(
      Gradebook gradebook, Exports.Export export, ClassReport report) {
    List<Student> students =
        report.rows().stream()
            .filter(row -> row.standing().student().status() == Enrolment.Status.LISTED)
            .map(ClassReport.Row::result)
            .map(each -> new Student(each.name(), each.site(), each.id(), each.score(), ""))
            .toList();
    return gradebook.fill(
        students,
        report.results().rules().maxScore(),
        new Gradebook.Rules(export.written(), export.replacesTyped(), false));
  }

  private static List<String> notices(ClassReport report, Gradebook.Filled filled) {
    List<String> notices =
        new ArrayList<>(filled.notices().stream().map(Gradebooks::inSiteWords).toList());
    list(
        notices,
        "Joined with the class code, so left out until you confirm them",
        report,
        row -> row.standing().student().status() == Enrolment.Status.JOINED);
    list(
        notices,
        "Review these before you upload",
        report,
        row -> row.result().score() != null && Overview.isToReview(row.result()));
    return notices;
  }

  private static void list(
      List<String> notices, String heading, ClassReport report, Predicate<ClassReport.Row> test) {
    List<String> names =
        report.rows().stream().filter(test).map(row -> row.result().name()).toList();
    if (!names.isEmpty()) {
      notices.add(heading + " (" + names.size() + "): " + String.join("; ", names));
    }
  }

  private static String inSiteWords(String notice) {
    return Words.capitalized(
        notice
            .replaceFirst("^Gradebook: ", "")
            .replace("--replace-grades", "the box above")
            .replace("--column", "the column")
            .replace("this run", "the site"));
  }

  /** From memory, so that pages can still be read when the disk is full. */
  private static <T> T read(Exports.Export export, Function<Path, T> reader) {
    try (FileSystem memory = Jimfs.newFileSystem(Configuration.unix())) {
      return reader.apply(Files.write(memory.getPath(export.fileName()), export.content()));
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }
}
