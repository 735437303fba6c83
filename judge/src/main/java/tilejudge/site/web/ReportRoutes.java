package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tilejudge.site.web.Route.Access.TEACHER;

import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tilejudge.gradebook.OverridesFile;
import tilejudge.limits.Size;
import tilejudge.report.LiveReport;
import tilejudge.report.Pages;
import tilejudge.report.StudentResult;
import tilejudge.site.course.ClassReport;
import tilejudge.site.course.Course;
import tilejudge.site.course.Refusal;
import tilejudge.site.course.Standing;
import tilejudge.site.queue.GradingQueue;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.Attempts;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.StoredAssignment;

/** The teacher's live report: the class, each student, and downloads dropped on it. */
final class ReportRoutes {
  static final String PAGES = "/teach/{assignment}/";

  private static final Size LARGEST_DOWNLOAD = Size.megabytes(512);
  private static final int LONGEST_COMMENT = 10_000;

  private final Course course;
  private final GradingQueue queue;
  private final Lookup lookup;

  ReportRoutes(Course course, GradingQueue queue) {
    this.course = course;
    this.queue = queue;
    this.lookup = new Lookup(course.store());
  }

  List<Route> routes() {
    return List.of(
        Route.get(
            "/teach/{assignment}",
            TEACHER,
            visit -> visit.goTo(Links.report(lookup.assignment(visit)))),
        Route.get(PAGES + "index.html", TEACHER, this::showClass),
        Route.get(PAGES + "progress", TEACHER, this::progress),
        Route.get(PAGES + "students/{file}", TEACHER, this::showListed),
        Route.get(
            PAGES + "people/{person}", TEACHER, visit -> showStudent(visit, lookup.student(visit))),
        Route.post(PAGES + "people/{person}/override", TEACHER, this::override),
        Route.post(PAGES + "download", TEACHER, this::takeDownload).taking(LARGEST_DOWNLOAD));
  }

  private void showClass(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    // Read first, so that a result that comes in between is asked for again.
    Attempts.Tally tally = course.store().attempts().tally(assignment);
    ClassReport report = course.standings().outline(assignment);
    visit.page(
        "report",
        Map.of(
            "report",
            report,
            "tally",
            tally,
            "overview",
            LiveReport.overview(report.results()),
            "pages",
            LiveReport.pages(report.results())));
  }

  private void progress(Visit visit) {
    Attempts.Tally tally = course.store().attempts().tally(lookup.assignment(visit));
    visit.json(Map.of("stamp", tally.stamp(), "waiting", tally.waiting()));
  }

  /** By the name that the reports' templates link to. */
  private void showListed(Visit visit) {
    ClassReport report = course.standings().outline(lookup.assignment(visit));
    Pages pages = LiveReport.pages(report.results());
    showStudent(
        visit,
        report.rows().stream()
            .filter(
                row ->
                    URLDecoder.decode(pages.link(row.result()), UTF_8).equals(visit.path("file")))
            .findFirst()
            .orElseThrow(Refusal::notFound)
            .standing()
            .student());
  }

  private void showStudent(Visit visit, Enrolment student) {
    StoredAssignment assignment = lookup.assignment(visit);
    Standing standing = course.standings().of(assignment, student);
    Optional<Attempt> shown =
        standing.attempts().stream()
            .filter(
                each ->
                    each.hasResult()
                        && each.publicId().equals(visit.context().queryParam("attempt")))
            .findFirst()
            .or(standing::counted);
    shown.ifPresent(attempt -> queue.watch(assignment, attempt));
    List<StudentResult> result =
        shown
            .map(attempt -> course.standings().resultOf(assignment, standing, attempt))
            .or(() -> course.standings().counted(assignment, standing))
            .stream()
            .toList();
    List<Enrolment> everyone = course.store().enrolments().in(assignment.id());
    int place = everyone.stream().map(Enrolment::person).toList().indexOf(student.person());
    visit.page(
        "person",
        Map.of(
            "assignment",
            assignment,
            "standing",
            standing,
            "searching",
            shown.filter(attempt -> attempt.searches() < Attempt.SEARCHES).isPresent(),
            "shown",
            shown.map(Attempt::id).orElse(0L),
            "results",
            course.standings().blank(assignment).of(result),
            "previous",
            place > 0 ? Links.person(assignment, everyone.get(place - 1)) : "",
            "next",
            place + 1 < everyone.size() ? Links.person(assignment, everyone.get(place + 1)) : ""));
  }

  private void override(Visit visit) {
    Form form = visit.form();
    Enrolment student = lookup.student(visit);
    String comment = form.text("comment").replace("\r\n", "\n").strip();
    if (comment.length() > LONGEST_COMMENT) {
      throw Refusal.unusable("A comment may have at most " + LONGEST_COMMENT + " characters.");
    }
    course
        .store()
        .enrolments()
        .setOverride(
            student,
            new OverridesFile.Change(
                form.points("score"),
                form.points("deduction"),
                comment.isEmpty() ? null : comment));
    visit.goTo(Links.person(lookup.assignment(visit), student), Notice.SAVED);
  }

  private void takeDownload(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    Form form = visit.form();
    int added =
        course
            .uploads()
            .read(
                form.upload("file"),
                zip ->
                    course
                        .downloads()
                        .take(assignment, zip, form.encoding(), form.text("student").strip()));
    queue.resume(assignment.id());
    visit.goTo(Links.report(assignment), added > 0 ? Notice.TAKEN : Notice.NOTHING_NEW);
  }
}
