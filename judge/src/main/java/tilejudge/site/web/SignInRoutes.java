package tilejudge.site.web;

import static tilejudge.site.web.Route.Access.ANYONE;
import static tilejudge.site.web.Route.Access.SIGNED_IN;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tilejudge.site.course.Course;
import tilejudge.site.course.Refusal;
import tilejudge.site.course.SignInLinks;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.People;
import tilejudge.site.store.Person;
import tilejudge.site.store.StoredAssignment;

/** Coming in, by a link or a class code, and going out. */
final class SignInRoutes {
  private final Course course;
  private final Sessions sessions;
  private final RateLimit wrongCodes = new RateLimit(10, "wrong class codes");
  private final RateLimit joins = new RateLimit(120, "students joining from one address");
  private final RateLimit signIns = new RateLimit(60, "sign-ins");

  SignInRoutes(Course course, Sessions sessions) {
    this.course = course;
    this.sessions = sessions;
  }

  List<Route> routes() {
    return List.of(
        Route.get("/", ANYONE, this::home),
        Route.get(SignInLinks.PATH + "{token}", ANYONE, this::openLink),
        Route.post(SignInLinks.PATH + "{token}", ANYONE, visit -> signIn(visit, holder(visit))),
        Route.post("/join", ANYONE, this::join),
        Route.post("/sign-out", SIGNED_IN, this::signOut));
  }

  private void home(Visit visit) {
    Person person = visit.visitor().orElse(null);
    if (person == null) {
      visit.page("welcome", Map.of());
    } else if (person.isTeacher()) {
      visit.goTo("/teach");
    } else {
      visit.page(
          "home",
          Map.of(
              "cards",
              placesOf(person)
                  .map(own -> StudentCard.of(course, assignmentOf(own), own))
                  .toList()));
    }
  }

  /** The newest assignment's first. */
  private Stream<Enrolment> placesOf(Person student) {
    return course.store().enrolments().of(student.id()).stream().filter(Enrolment::isActive);
  }

  private StoredAssignment assignmentOf(Enrolment student) {
    return course.store().assignments().get(student.assignment());
  }

  private Person holder(Visit visit) {
    return course
        .store()
        .people()
        .holderOf(visit.path("token"), People.Token.LINK)
        .orElseThrow(
            () ->
                new Refusal(
                    Refusal.Reason.NOT_SIGNED_IN,
                    "This link is incomplete, or has been replaced. A student gets a new one from the teacher; the teacher's is printed each time the site starts."));
  }

  /** Another site's page could otherwise move someone into a classmate's account unawares. */
  private void openLink(Visit visit) {
    Person holder = holder(visit);
    if (Visit.isFromElsewhere(visit.context())
        && visit.visitor().filter(other -> other.id() != holder.id()).isPresent()) {
      visit.page("changeAccount", Map.of("holder", holder));
    } else {
      signIn(visit, holder);
    }
  }

  private void signIn(Visit visit, Person holder) {
    if (visit.visitor().filter(holder::equals).isEmpty()) {
      signIns.take(holder.id());
      sessions.begin(visit.context(), holder.id());
    }
    List<Enrolment> own = placesOf(holder).toList();
    visit.goTo(own.size() == 1 ? Links.student(assignmentOf(own.get(0))) : "/");
  }

  private void join(Visit visit) {
    wrongCodes.take(visit.client());
    StoredAssignment assignment =
        course
            .store()
            .assignments()
            .withClassCode(visit.form().text("classCode"))
            .orElseThrow(
                () ->
                    new Refusal(
                        Refusal.Reason.FORBIDDEN,
                        "No class has that code. Check it, or ask your teacher."));
    wrongCodes.giveBack(visit.client());
    joins.take(visit.client());
    if (visit.visitor().isEmpty()) {
      sessions.begin(visit.context(), course.rosters().join(assignment, visit.form().text("name")));
    } else if (visit.person().isTeacher()) {
      throw new Refusal(
          Refusal.Reason.FORBIDDEN, "You are signed in as the teacher. Join in a private window.");
    } else {
      course.rosters().join(assignment, visit.person());
    }
    visit.goTo(Links.student(assignment));
  }

  /** Drafts go too, since the computer may be a shared one. */
  private void signOut(Visit visit) {
    sessions.end(visit.context());
    visit.context().header("Clear-Site-Data", "\"storage\"");
    visit.goTo("/");
  }
}
