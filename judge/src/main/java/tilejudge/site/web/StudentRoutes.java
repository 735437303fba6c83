package tilejudge.site.web;

import static tilejudge.site.web.Route.Access.SCRIPT;
import static tilejudge.site.web.Route.Access.STUDENT;

import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Language;
import tilejudge.language.Languages;
import tilejudge.language.SourceFile;
import tilejudge.problem.Problem;
import tilejudge.problem.TestCase;
import tilejudge.site.course.Course;
import tilejudge.site.course.OpenProblems;
import tilejudge.site.course.Refusal;
import tilejudge.site.course.Uploads;
import tilejudge.site.queue.GradingQueue;
import tilejudge.site.queue.OwnInputRun;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.StoredAssignment;
import tilejudge.submission.Submission;

/** An assignment's page, and the two ways to send it code. */
final class StudentRoutes {
  private static final int LONGEST_INPUT = 64_000;
  private static final int MOST_SAMPLES = 5;

  private final Course course;
  private final GradingQueue queue;
  private final Lookup lookup;
  private final RateLimit trials = new RateLimit(30, "runs on your own input");
  private final Map<Long, String> statements = new ConcurrentHashMap<>();

  StudentRoutes(Course course, GradingQueue queue) {
    this.course = course;
    this.queue = queue;
    this.lookup = new Lookup(course.store());
  }

  List<Route> routes() {
    String page = "/assignments/{assignment}";
    return List.of(
        Route.get(page, STUDENT, this::show),
        Route.get(page + "/statement.pdf", STUDENT, this::pdf),
        Route.post(
                page + "/submit",
                STUDENT,
                keepingTheForm(visit -> visit.goTo(Links.attempt(accept(visit)))))
            .taking(Uploads.LARGEST_ATTEMPT),
        Route.post(page + "/run", STUDENT, keepingTheForm(this::run))
            .taking(Uploads.LARGEST_ATTEMPT),
        Route.post("/api" + page + "/submissions", SCRIPT, this::acceptFromScript)
            .taking(Uploads.LARGEST_ATTEMPT));
  }

  /**
   * The form begins with the last attempt, or the one that the address names, if it is one file.
   */
  private void show(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    List<Attempt> attempts = course.store().attempts().of(lookup.own(visit, assignment.id()));
    String from = visit.context().queryParam("from");
    List<SourceFile> sources =
        attempts.stream()
            .filter(each -> from == null || each.publicId().equals(from))
            .reduce((earlier, later) -> later)
            .map(attempt -> course.store().attempts().work(attempt).sources())
            .filter(files -> files.size() == 1)
            .orElse(List.of());
    Problem problem = course.problems().of(assignment);
    String sample =
        problem.cases().stream()
            .filter(TestCase::sample)
            .map(TestCase::input)
            .filter(input -> input.length() < 2000)
            .findFirst()
            .orElse("");
    page(
        visit,
        new Editor(
            sources.isEmpty() ? "" : sources.get(0).text(),
            Languages.of(sources).name(),
            languagesOf(problem),
            sample,
            "",
            null));
  }

  private void page(Visit visit, Editor editor) {
    StoredAssignment assignment = lookup.assignment(visit);
    Problem problem = course.problems().of(assignment);
    String statement =
        statements.computeIfAbsent(assignment.id(), unused -> Statement.html(problem));
    List<TestCase> samples =
        problem.cases().stream().filter(TestCase::sample).limit(MOST_SAMPLES).toList();
    boolean repeats = samples.stream().allMatch(each -> Statement.shows(statement, each.input()));
    visit.page(
        "assignment",
        Map.of(
            "card",
            StudentCard.of(course, assignment, lookup.own(visit, assignment.id())),
            "statement",
            statement,
            "hasPdf",
            Statement.file(problem, ".pdf").isPresent(),
            "samples",
            repeats ? List.of() : samples,
            "rules",
            course.standings().blank(assignment).of(List.of()).rules(),
            "editor",
            editor));
  }

  private static List<Language> languagesOf(Problem problem) {
    List<String> allowed = problem.settings().build().languages();
    return Languages.all().stream()
        .filter(each -> allowed.isEmpty() || allowed.contains(each.name()))
        .toList();
  }

  private Editor typed(Visit visit, String refusal, @Nullable OwnInputRun trial) {
    Form form = visit.form();
    return new Editor(
        form.text("code"),
        form.text("language"),
        languagesOf(course.problems().of(lookup.assignment(visit))),
        form.text("input"),
        refusal,
        trial);
  }

  /** Without the site's script, a refusal is the same page again, with what was typed in it. */
  private Route.Action keepingTheForm(Route.Action action) {
    return visit -> {
      lookup.own(visit, lookup.assignment(visit).id());
      try {
        action.answer(visit);
      } catch (Refusal refusal) {
        if (visit.wantsJson()) {
          throw refusal;
        }
        visit.setStatus(refusal);
        page(visit, typed(visit, String.valueOf(refusal.getMessage()), null));
      }
    };
  }

  private void pdf(Visit visit) throws IOException {
    StoredAssignment assignment = lookup.assignment(visit);
    lookup.own(visit, assignment.id());
    Path file =
        Statement.file(course.problems().of(assignment), ".pdf").orElseThrow(Refusal::notFound);
    visit.download("statement.pdf", "application/pdf").result(Files.readAllBytes(file));
  }

  private void acceptFromScript(Visit visit) {
    Attempt attempt = accept(visit);
    visit
        .context()
        .status(HttpStatus.ACCEPTED)
        .header("Location", "/api/submissions/" + attempt.publicId());
    visit.json(Map.of("id", attempt.publicId()));
  }

  private Attempt accept(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    return queue.accept(
        assignment, lookup.own(visit, assignment.id()), work(visit, assignment), visit.arrived());
  }

  /** The files if there are any, or else the pasted code. */
  private Submission work(Visit visit, StoredAssignment assignment) {
    Form form = visit.form();
    String code = form.text("code").replace("\r\n", "\n");
    if (!form.uploads("file").isEmpty() || code.isBlank()) {
      if (form.uploads("file").isEmpty() && !form.text("file").isEmpty()) {
        throw Refusal.unusable(
            "Each part named \"file\" needs a file name, which tells its language.");
      }
      return course.uploads().attempt(form.uploads("file"), form.encoding());
    }
    List<Language> languages = languagesOf(course.problems().of(assignment));
    Language language =
        languages.stream()
            .filter(each -> each.name().equals(form.text("language")))
            .findFirst()
            .orElse(languages.get(0));
    return Submission.of(
        "attempt", List.of(new SourceFile("Main" + language.sourceRules().extension(), code)));
  }

  private void run(Visit visit) {
    StoredAssignment assignment = lookup.assignment(visit);
    String input = OpenProblems.withLastLineBreak(visit.form().text("input"));
    if (input.length() > LONGEST_INPUT) {
      throw new Refusal(
          Refusal.Reason.TOO_LARGE,
          "Your own input may have at most " + LONGEST_INPUT + " characters.");
    }
    trials.take(visit.person().id());
    CompletableFuture<OwnInputRun> started =
        queue.tryOut(
            assignment, lookup.own(visit, assignment.id()), work(visit, assignment), input);
    visit
        .context()
        .future(
            () ->
                started.thenAccept(
                    trial -> {
                      if (visit.wantsJson()) {
                        visit.json(Map.of("html", visit.render("trial", Map.of("trial", trial))));
                      } else {
                        page(visit, typed(visit, "", trial));
                      }
                    }));
  }
}
