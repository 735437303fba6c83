package tilejudge.site.web;

import static tilejudge.site.web.Route.Access.SCRIPT;
import static tilejudge.site.web.Route.Access.STUDENT;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.FeedbackRules.Level;
import tilejudge.report.LiveReport;
import tilejudge.report.Results;
import tilejudge.report.StudentResult;
import tilejudge.site.course.Course;
import tilejudge.site.course.Standing;
import tilejudge.site.queue.GradingQueue;
import tilejudge.site.queue.Progress;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.StoredAssignment;
import tilejudge.site.web.Lookup.OwnAttempt;
import tilejudge.terminal.Words;

/** One attempt, for its student: as it is graded, and afterwards. */
final class AttemptRoutes {
  private final Course course;
  private final GradingQueue queue;
  private final Lookup lookup;

  AttemptRoutes(Course course, GradingQueue queue) {
    this.course = course;
    this.queue = queue;
    this.lookup = new Lookup(course.store());
  }

  List<Route> routes() {
    return List.of(
        Route.get("/attempts/{attempt}", STUDENT, this::show),
        Route.get("/attempts/{attempt}/progress", STUDENT, this::progress),
        Route.get("/api/submissions/{attempt}", SCRIPT, this::state));
  }

  /** One that has just been finished is still running to a visit that read it before that. */
  private Stage stage(OwnAttempt own) {
    Attempt attempt = own.attempt();
    if (!attempt.isWaiting(own.assignment())) {
      return List.of(Stage.EXPLAINING, Stage.FIXING, Stage.DONE).get(attempt.searches());
    }
    return queue.progressOf(attempt).isPresent()
            || !course.store().attempts().get(attempt.id()).isWaiting(own.assignment())
        ? Stage.RUNNING
        : Stage.QUEUED;
  }

  /** A student who will not be told the bug, or its line, is not kept waiting for it. */
  private Stage shownStage(Visit visit, OwnAttempt own) {
    Stage stage = stage(own);
    Level needed = stage == Stage.FIXING ? Level.LINE : Level.INPUT;
    if (stage.hasVerdict() && told(visit, own).compareTo(needed) < 0) {
      return Stage.DONE;
    }
    queue.watch(own.assignment(), own.attempt());
    return stage;
  }

  private static Level told(Visit visit, OwnAttempt own) {
    return own.assignment().terms().told(visit.arrived(), own.student());
  }

  private void show(Visit visit) {
    OwnAttempt own = lookup.ownAttempt(visit);
    StoredAssignment assignment = own.assignment();
    Attempt attempt = own.attempt();
    StudentCard card = StudentCard.of(course, assignment, own.student());
    Stage stage = shownStage(visit, own);
    Map<String, Object> page =
        new HashMap<>(Map.of("card", card, "attempt", attempt, "stage", stage));
    if (!stage.hasVerdict()) {
      page.put("groups", course.problems().of(assignment).groups());
      visit.page("waiting", page);
      return;
    }
    StudentResult result = course.standings().resultOf(assignment, card.standing(), attempt);
    LiveReport report = course.standings().blank(assignment);
    String heading = "Attempt " + card.standing().numberOf(attempt);
    Results now = report.forStudent(heading, result, told(visit, own));
    Level later = assignment.terms().toldAfter();
    page.put("own", new OwnResult(now));
    page.put(
        "moreLater",
        assignment.terms().due() != null
            && told(visit, own).compareTo(later) < 0
            && (attempt.searches() < Attempt.SEARCHES
                || !report
                    .forStudent(heading, result, later)
                    .submissions()
                    .equals(now.submissions())));
    visit.page("attempt", page);
  }

  private void progress(Visit visit) {
    OwnAttempt own = lookup.ownAttempt(visit);
    visit.json(
        Map.of(
            "stage",
            shownStage(visit, own).key(),
            "marks",
            queue.progressOf(own.attempt()).map(Progress::marks).orElse(List.of())));
  }

  private void state(Visit visit) {
    OwnAttempt own = lookup.ownAttempt(visit);
    Attempt attempt = own.attempt();
    Stage stage = stage(own);
    Map<String, @Nullable Object> reply = new LinkedHashMap<>();
    reply.put("id", attempt.publicId());
    reply.put("state", (stage.hasVerdict() ? Stage.DONE : stage).key());
    reply.put("verdict", null);
    reply.put("score", null);
    if (stage.hasVerdict()) {
      Standing standing = course.standings().of(own.assignment(), own.student());
      Double score = standing.score(attempt);
      reply.put("verdict", attempt.verdict());
      reply.put("score", score == null ? null : new BigDecimal(Words.number(score, 6)));
      reply.put("late", standing.lateness(attempt).isLate());
    }
    visit.json(reply);
  }
}
