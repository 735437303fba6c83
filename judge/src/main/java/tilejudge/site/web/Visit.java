package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.site.course.Refusal;
import tilejudge.site.store.Person;

/** One request and its answer. Forms work as plain pages, and the site's script asks for JSON. */
final class Visit {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Context context;
  private final Views views;
  private @Nullable Person person;
  private String formToken = "";
  private String client = "";
  private Form form = Form.EMPTY;
  private Instant arrived = Instant.now();

  Visit(Context context, Views views) {
    this.context = context;
    this.views = views;
  }

  void identify(@Nullable Person who, String token, String address) {
    person = who;
    formToken = token;
    client = address;
  }

  /** A request has arrived when its last byte has, so none can be held open past a deadline. */
  void receive(Form body) {
    form = body;
    arrived = Instant.now();
  }

  /** Whether the browser says that another site's page led to this. */
  static boolean isFromElsewhere(Context context) {
    return List.of("cross-site", "same-site")
        .contains(String.valueOf(context.header("Sec-Fetch-Site")));
  }

  Context context() {
    return context;
  }

  Optional<Person> visitor() {
    return Optional.ofNullable(person);
  }

  /** On a route that lets no stranger in. */
  Person person() {
    return Objects.requireNonNull(person);
  }

  /** The same for all requests from one network address. */
  String client() {
    return client;
  }

  Form form() {
    return form;
  }

  Instant arrived() {
    return arrived;
  }

  String path(String name) {
    return context.pathParam(name);
  }

  long pathNumber(String name) {
    if (!path(name).matches("\\d{1,18}")) {
      throw Refusal.notFound();
    }
    return Long.parseLong(path(name));
  }

  boolean wantsJson() {
    return context.path().startsWith("/api/")
        || "application/json".equals(context.header("Accept"));
  }

  String render(String template, Map<String, ?> parameters) {
    return views.render(
        template,
        new Frame(
            person, formToken, views.assetVersion(), Notice.named(context.queryParam("done"))),
        parameters);
  }

  void page(String template, Map<String, ?> parameters) {
    StrictPage page = StrictPage.of(render(template, parameters));
    context
        .header("Content-Security-Policy", page.policy())
        .contentType("text/html; charset=utf-8")
        .result(page.html().getBytes(UTF_8));
  }

  void json(Map<String, ?> value) {
    try {
      context.contentType("application/json").result(JSON.writeValueAsBytes(value));
    } catch (JsonProcessingException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** Marks the answer as a file to save. */
  Context download(String name, String type) {
    return context
        .contentType(type)
        .header("Content-Disposition", "attachment; filename=\"" + name + "\"");
  }

  void goTo(String path) {
    if (wantsJson()) {
      json(Map.of("location", path));
    } else {
      context.redirect(path, HttpStatus.SEE_OTHER);
    }
  }

  void goTo(String path, Notice notice) {
    goTo(path + "?done=" + notice.key());
  }

  void setStatus(Refusal refusal) {
    context.status(refusal.reason().status());
    if (context.req().getContentLengthLong() > 0) {
      // The server drops a connection whose body it left unread, so the client must not reuse it.
      context.header("Connection", "close");
    }
    if (!refusal.retryAfter().isZero()) {
      context.header("Retry-After", Long.toString(refusal.retryAfter().toSeconds()));
    } else if (refusal.reason() == Refusal.Reason.NOT_SIGNED_IN) {
      context.header("WWW-Authenticate", "Bearer");
    }
  }

  /** A page that refuses a form gives back what was typed in it. */
  void refuse(Refusal refusal) {
    setStatus(refusal);
    context.removeHeader("Content-Disposition");
    if (wantsJson()) {
      json(Map.of("error", String.valueOf(refusal.getMessage())));
    } else {
      List<String> typed =
          Stream.of("code", "input", "answer", "names", "comment")
              .map(form::text)
              .filter(text -> !text.isBlank())
              .toList();
      page("refusal", Map.of("refusal", refusal, "typed", typed));
    }
  }
}
