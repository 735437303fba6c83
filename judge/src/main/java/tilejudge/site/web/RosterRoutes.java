package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tilejudge.site.web.Route.Access.TEACHER;

import com.google.common.base.Splitter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tilejudge.limits.Size;
import tilejudge.site.course.Course;
import tilejudge.site.course.Refusal;
import tilejudge.site.course.Upload;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Secrets;
import tilejudge.site.store.StoredAssignment;

/** Who is in an assignment, and how they come in. */
final class RosterRoutes {
  static final Size LARGEST_SHEET = Size.megabytes(16);

  private final Course course;
  private final Lookup lookup;

  RosterRoutes(Course course) {
    this.course = course;
    this.lookup = new Lookup(course.store());
  }

  List<Route> routes() {
    String roster = ReportRoutes.PAGES + "roster";
    String person = ReportRoutes.PAGES + "people/{person}";
    return List.of(
        Route.get(roster, TEACHER, this::show),
        Route.post(roster, TEACHER, this::load).taking(LARGEST_SHEET),
        Route.post(roster + "/code", TEACHER, this::changeCode),
        Route.post(roster + "/confirm", TEACHER, this::confirm),
        Route.get(
            ReportRoutes.PAGES + "sign-in-links.csv",
            TEACHER,
            visit ->
                visit
                    .download("sign-in-links.csv", GradeRoutes.CSV)
                    .result(course.links().sheetOf(lookup.assignment(visit)))),
        Route.post(person + "/link", TEACHER, this::link),
        Route.post(person + "/extension", TEACHER, this::extend),
        Route.post(person + "/membership", TEACHER, this::removeOrRestore));
  }

  private void show(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    visit.page(
        "roster",
        Map.of(
            "assignment",
            assignment,
            "standings",
            course.standings().in(assignment),
            "origin",
            course.links().origin()));
  }

  private void load(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    Form form = visit.form();
    List<Upload> lists = new ArrayList<>(form.uploads("file"));
    if (!form.text("names").isBlank()) {
      lists.add(Upload.of("The list", form.text("names").getBytes(UTF_8)));
    }
    if (lists.isEmpty()) {
      throw Refusal.unusable("Choose an export, or type the names.");
    }
    lists.forEach(list -> course.uploads().read(list, file -> course.loadRoster(assignment, file)));
    course.links().update();
    visit.goTo(Links.teacher(assignment, "roster"), Notice.ROSTER);
  }

  private void changeCode(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    course
        .store()
        .assignments()
        .setClassCode(
            assignment.id(), visit.form().text("close").isEmpty() ? Secrets.classCode() : null);
    visit.goTo(Links.teacher(assignment, "roster"));
  }

  /** Only those whom the teacher's page listed, and nobody who has joined since. */
  private void confirm(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    Set<String> seen = Set.copyOf(Splitter.on(' ').splitToList(visit.form().text("people")));
    course.rosters().confirm(assignment, person -> seen.contains(person.toString()));
    visit.goTo(Links.teacher(assignment, "roster"), Notice.SAVED);
  }

  private void link(Visit visit) {
    Enrolment student = lookup.student(visit);
    boolean renew = !visit.form().text("renew").isEmpty();
    if (!student.isActive()) {
      throw Refusal.unusable(student.label() + " is removed. Restore them first.");
    } else if (renew) {
      course.links().renew(student.person());
    }
    visit.page(
        "link",
        Map.of(
            "heading",
            "Sign-in link for " + student.label(),
            "link",
            course.links().linkOf(student),
            "back",
            Links.person(lookup.assignment(visit), student),
            "advice",
            (renew ? "Their old link no longer works, and they are signed out everywhere. " : "")
                + "Whoever has this link is this student, so send it to them alone."));
  }

  private void extend(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    Enrolment student = lookup.student(visit);
    Instant due = assignment.terms().due();
    Instant until = visit.form().time("extension", assignment.terms().zone());
    if (until != null && (due == null || !until.isAfter(due))) {
      throw Refusal.unusable(
          due == null
              ? "The assignment has no deadline to extend. Set one in Settings."
              : "An extension must be later than the deadline, "
                  + SiteWords.time(due, assignment.terms())
                  + ".");
    }
    course.store().enrolments().setExtension(student, until);
    visit.goTo(Links.person(assignment, student), Notice.SAVED);
  }

  private void removeOrRestore(Visit visit) {
    Enrolment student = lookup.student(visit);
    course
        .store()
        .enrolments()
        .setStatus(student, student.status().with(visit.form().text("remove").isEmpty()));
    course.links().update();
    visit.goTo(Links.person(lookup.assignment(visit), student), Notice.SAVED);
  }
}
