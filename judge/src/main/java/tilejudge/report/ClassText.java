package tilejudge.report;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Words;

/** A class's results for the terminal. */
final class ClassText {
  private static final int NAME_WIDTH = 64;
  private static final int NOTE_WIDTH = 60;
  private static final int LONGEST_REASON = 1000;

  private final Results results;
  private final Overview overview;
  private final Colours colours;

  ClassText(Results results, Colours colours) {
    this.results = results;
    this.overview = new Overview(results);
    this.colours = colours;
  }

  String text() {
    return table() + "\n" + totals() + toReview() + overrides() + leftOut() + bugs() + fixes();
  }

  private String table() {
    Columns table = new Columns(2, 3, 4);
    table.add(
        Stream.of("Student", "Verdict", "Score", "Passed", "Slowest", "Notes")
            .map(colours::bold)
            .toArray(String[]::new));
    boolean mixed = overview.mixesLanguages();
    for (StudentResult student : results.submissions()) {
      table.add(
          name(student),
          colours.verdict(student.verdict()),
          student.score() == null ? "-" : Words.number(student.score()),
          student.ran() ? student.passed() + "/" + student.cases().size() : "-",
          student.ran() ? StudentWords.slowest(student) : "-",
          Printable.head(Printable.line(notes(student, mixed)), NOTE_WIDTH));
    }
    return table.text("");
  }

  private static String notes(StudentResult student, boolean withLanguage) {
    String cause = String.join(", ", StudentWords.faults(student));
    if (cause.isEmpty() && student.score() != null) {
      cause =
          student
              .firstFailure()
              .map(failure -> "fails " + failure.name())
              .orElse(student.headline());
    }
    return String.join(
        "; ",
        Stream.of(
                withLanguage ? StudentWords.language(student.language()) : "",
                Overview.isToReview(student) ? "to review" : "",
                student.late() ? "late" : "",
                StudentWords.override(student, true).isEmpty() ? "" : "overridden",
                ClassFixes.note(student),
                cause)
            .filter(note -> !note.isEmpty())
            .toList());
  }

  private String totals() {
    String scores =
        overview.mean() == null
            ? ""
            : ", mean %s and median %s out of %s"
                .formatted(
                    Words.number(overview.mean()),
                    Words.number(overview.median()),
                    Words.number(results.rules().maxScore()));
    return "%s: %s, %d accepted%s\n"
        .formatted(
            Printable.line(results.problem()),
            Words.count(results.submissions().size(), "submission"),
            overview.accepted(),
            scores);
  }

  private String toReview() {
    Columns lines = new Columns();
    for (StudentResult student : overview.toReview()) {
      lines.add(
          name(student),
          colours.verdict(student.verdict()),
          student.score() == null ? "no score" : StudentWords.points(student.score()),
          Printable.head(Printable.line(StudentWords.reviewReason(student)), LONGEST_REASON));
    }
    return section("To review", lines);
  }

  private String overrides() {
    Columns lines = new Columns();
    for (StudentResult student : results.submissions()) {
      String change = StudentWords.override(student, true);
      if (!change.isEmpty()) {
        lines.add(name(student), change);
      }
    }
    return section("Overridden", lines);
  }

  private String leftOut() {
    Columns lines = new Columns();
    for (StudentResult student : overview.withFilesLeftOut()) {
      String program = Printable.line(StudentWords.program(student));
      lines.add(name(student), Printable.head(program, LONGEST_REASON));
    }
    return section("Graded with files left out", lines);
  }

  private String bugs() {
    Columns lines = new Columns(0);
    for (Overview.Bug bug : overview.bugs()) {
      lines.add("" + bug.students().size(), Printable.line(bug.fault()), names(bug.students()));
    }
    return section("Bugs by kind", lines);
  }

  private String fixes() {
    Columns near = new Columns();
    for (StudentResult student : overview.fixes().oneLineFromRight()) {
      String sentence = Objects.requireNonNull(student.fix()).sentence();
      near.add(name(student), Printable.head(Printable.line(sentence), LONGEST_REASON));
    }
    Columns kinds = new Columns(0);
    for (ClassFixes.Kind kind : overview.fixes().kinds()) {
      String shared =
          kind.commonest().isEmpty() ? "" : " (" + Printable.line(kind.commonest()) + ")";
      kinds.add(
          "" + kind.students().size(),
          Printable.line(kind.slip()),
          names(kind.students()) + shared);
    }
    return section(ClassFixes.ONE_LINE, near) + section("Fixes by kind", kinds);
  }

  /** As many as fit in a column, and how many more there are. */
  private static String names(List<StudentResult> students) {
    List<String> names = students.stream().map(ClassText::name).toList();
    int shown = 1;
    while (shown < names.size() && Words.list(names, shown + 1).length() <= NOTE_WIDTH) {
      shown++;
    }
    return Words.list(names, shown);
  }

  private String section(String heading, Columns lines) {
    String text = lines.text("  ");
    return text.isEmpty() ? "" : "\n" + colours.bold(heading) + "\n" + text;
  }

  private static String name(StudentResult student) {
    return Printable.head(Printable.line(student.name()), NAME_WIDTH);
  }
}
