package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ConcurrentHashMultiset;
import com.google.common.collect.Multiset;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilejudge.site.course.Course;
import tilejudge.site.course.Refusal;
import tilejudge.site.store.People;
import tilejudge.site.store.Person;

/** Every request passes here, and gets to its route only if it is allowed to. */
final class Gate {
  /** A body that is sent slowly holds a thread. */
  private static final int MOST_POSTS_AT_ONCE = 32;

  private final Address address;
  private final Course course;
  private final Sessions sessions;
  private final RateLimit studentPosts = new RateLimit(120, "requests that send something");
  private final Multiset<Object> posting = ConcurrentHashMultiset.create();

  Gate(Address address, Course course, Sessions sessions) {
    this.address = address;
    this.course = course;
    this.sessions = sessions;
  }

  /** For every answer, whether or not a route gives it. */
  void protect(Context context) {
    context
        .header("Content-Security-Policy", StrictPage.PLAIN_POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("X-Frame-Options", "DENY")
        .header("Referrer-Policy", "same-origin")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .header("Cross-Origin-Opener-Policy", "same-origin")
        .header("Cache-Control", "no-store");
    if (address.isHttps()) {
      context.header("Strict-Transport-Security", "max-age=31536000");
    }
    if (!address.answersTo(Objects.requireNonNullElse(context.header("Host"), ""))) {
      throw new Refusal(
          Refusal.Reason.WRONG_HOST,
          "This site does not go by that name. If it should, start it with --url.");
    }
  }

  /** Sets who is asking and what they sent, or refuses. Nothing is read from a stranger. */
  void admit(Route route, Visit visit) {
    Context context = visit.context();
    boolean script = route.access() == Route.Access.SCRIPT;
    Person person = (script ? bearer(context) : sessions.holder(context)).orElse(null);
    visit.identify(
        person,
        sessions.formToken(context),
        address.client(context.req().getRemoteAddr(), context.header("X-Forwarded-For")));
    requireAccess(route.access(), person);
    if (!route.method().equals(HandlerType.POST)) {
      return;
    }
    if (!script) {
      requireOwnPage(context);
    }
    if (person != null && !person.isTeacher()) {
      studentPosts.take(person.id());
    }
    Object sender = person == null ? visit.client() : person.id();
    try {
      if (posting.add(sender, 1) >= MOST_POSTS_AT_ONCE) {
        throw Refusal.tooOften("Too much is being sent at once.", Duration.ZERO);
      }
      visit.receive(Form.read(context, route.largest(), course.data().scratch()));
    } finally {
      posting.remove(sender);
    }
    if (!script
        && person != null
        && !MessageDigest.isEqual(
            visit.form().text("csrf").getBytes(UTF_8),
            sessions.formToken(context).getBytes(UTF_8))) {
      throw new Refusal(
          Refusal.Reason.FORBIDDEN,
          "This page is from before you last signed in. Reload it, and try again.");
    }
  }

  private Optional<Person> bearer(Context context) {
    return Optional.ofNullable(context.header("Authorization"))
        .filter(header -> header.regionMatches(true, 0, "Bearer ", 0, 7))
        .flatMap(
            header ->
                course.store().people().holderOf(header.substring(7).strip(), People.Token.LINK));
  }

  private static void requireAccess(Route.Access access, @Nullable Person person) {
    if (access == Route.Access.ANYONE) {
      return;
    } else if (person == null) {
      throw new Refusal(
          Refusal.Reason.NOT_SIGNED_IN,
          access == Route.Access.SCRIPT
              ? "Send your token as \"Authorization: Bearer <token>\"."
              : "You are not signed in. Open your sign-in link.");
    } else if (access != Route.Access.SIGNED_IN
        && person.isTeacher() != (access == Route.Access.TEACHER)) {
      throw new Refusal(
          Refusal.Reason.FORBIDDEN,
          person.isTeacher()
              ? "This is for students. To see it, open a student's link in a private window."
              : "This is for the teacher.");
    }
  }

  private void requireOwnPage(Context context) {
    String origin = context.header("Origin");
    if (Visit.isFromElsewhere(context)
        || (origin != null
            && !address.isOwnOrigin(origin, String.valueOf(context.header("Host"))))) {
      throw new Refusal(
          Refusal.Reason.FORBIDDEN, "That was sent from another site's page, so it is not done.");
    }
  }
}
