package tilejudge.site.web;

import static tilejudge.site.web.Route.Access.SCRIPT;
import static tilejudge.site.web.Route.Access.STUDENT;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tilejudge.problem.FeedbackRules;
import tilejudge.report.Results;
import tilejudge.report.StudentResult;
import tilejudge.site.course.Course;
import tilejudge.site.course.Standing;
import tilejudge.site.queue.GradingQueue;
import tilejudge.site.queue.Progress;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.StoredAssignment;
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

  private StoredAssignment assignmentOf(Attempt attempt) {
    return course.store().assignments().get(attempt.assignment());
  }

  /** One that has just been finished is still running to a visit that read it before that. */
  private Stage stage(StoredAssignment assignment, Attempt attempt) {
    if (!attempt.isWaiting(assignment)) {
      return List.of(Stage.EXPLAINING, Stage.FIXING, Stage.DONE).get(attempt.searches());
    }
    return queue.progressOf(attempt).isPresent()
            || !course.store().attempts().get(attempt.id()).isWaiting(assignment)
        ? Stage.RUNNING
        : Stage.QUEUED;
  }

  /** A student who will not be told the bug, or its line, is not kept waiting for it. */
  private Stage shownStage(Visit visit, StoredAssignment assignment, Attempt attempt) {
    Stage stage = stage(assignment, attempt);
    FeedbackRules.Level needed =
        stage == Stage.FIXING ? FeedbackRules.Level.LINE : FeedbackRules.Level.INPUT;
    if (stage.hasVerdict() && told(visit, assignment).compareTo(needed) < 0) {
      return Stage.DONE;
    }
    queue.watch(assignment, attempt);
    return stage;
  }

  private FeedbackRules.Level told(Visit visit, StoredAssignment assignment) {
    return assignment.terms().told(visit.arrived(), lookup.own(visit, assignment.id()));
  }

  private void show(Visit visit) {
    Attempt attempt = lookup.ownAttempt(visit);
    StoredAssignment assignment = assignmentOf(attempt);
    StudentCard card = StudentCard.of(course, assignment, visit.person());
    Stage stage = shownStage(visit, assignment, attempt);

    if (!stage.hasVerdict()) {
      Map<String, Integer> sizes = new LinkedHashMap<>();
      course
          .problems()
          .of(assignment)
          .groups()
          .forEach(group -> sizes.put(group.name(), group.cases().size()));
      visit.page(
          "waiting", Map.of("card", card, "attempt", attempt, "stage", stage, "groups", sizes));
      return;
    }
    StudentResult result = course.standings().resultOf(assignment, card.standing(), attempt);
    Results shown =
        course
            .standings()
            .blank(assignment)
            .forStudent(
                "Attempt " + card.standing().numberOf(attempt), result, told(visit, assignment));
    boolean moreLater =
        assignment.terms().due() != null
            && result.firstFailure().isPresent()
            && told(visit, assignment).compareTo(assignment.terms().toldAfter()) < 0;
    visit.page(
        "attempt",
        Map.of(
            "card",
            card,
            "attempt",
            attempt,
            "stage",
            stage,
            "own",
            new OwnResult(shown),
            "moreLater",
            moreLater));
  }

  private void progress(Visit visit) {
    Attempt attempt = lookup.ownAttempt(visit);
    visit.json(
        Map.of(
            "stage",
            shownStage(visit, assignmentOf(attempt), attempt).key(),
            "marks",
            queue.progressOf(attempt).map(Progress::marks).orElse(List.of())));
  }

  private void state(Visit visit) {
    Attempt attempt = lookup.ownAttempt(visit);
    StoredAssignment assignment = assignmentOf(attempt);
    Stage stage = stage(assignment, attempt);
    Map<String, @Nullable Object> reply = new LinkedHashMap<>();
    reply.put("id", attempt.publicId());
    reply.put("state", (stage.hasVerdict() ? Stage.DONE : stage).key());
    reply.put("verdict", null);
    reply.put("score", null);
    if (stage.hasVerdict()) {
      Standing standing = course.standings().of(assignment, lookup.own(visit, assignment.id()));
      Double score = standing.score(attempt);
      reply.put("verdict", attempt.verdict());
      reply.put("score", score == null ? null : new BigDecimal(Words.number(score, 6)));
      reply.put("late", standing.lateness(attempt).isLate());
    }
    visit.json(reply);
  }
}
