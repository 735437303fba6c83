package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.site.web.SharedSite.COURSE;
import static tilejudge.site.web.SharedSite.FAILURES;
import static tilejudge.site.web.SharedSite.SERVER;
import static tilejudge.site.web.SharedSite.TEACHER;
import static tilejudge.site.web.SharedSite.TEACHERS_LINK;
import static tilejudge.site.web.SharedSite.open;
import static tilejudge.site.web.SharedSite.origin;
import static tilejudge.site.web.SharedSite.student;

import io.javalin.http.HandlerType;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilejudge.site.Doubling;
import tilejudge.site.Visitor;

/** Who gets in where. */
@Tag("slow")
class AccessTest {
  /** All that is not the teacher's. A new route must be put here, or it must keep students out. */
  private static final Set<String> OPEN =
      Set.of("/", "/assets/{name}", "/sign-in/{token}", "/join");

  private static final Set<String> OWN_ATTEMPT =
      Set.of("/attempts/{attempt}", "/attempts/{attempt}/progress", "/api/submissions/{attempt}");
  private static final Set<String> ENROLLED =
      Set.of(
          "/assignments/{assignment}",
          "/assignments/{assignment}/statement.pdf",
          "/assignments/{assignment}/submit",
          "/assignments/{assignment}/run",
          "/api/assignments/{assignment}/submissions");

  private static String pages;
  private static SharedSite.Student owner;
  private static SharedSite.Student classmate;
  private static String attempt;

  @BeforeAll
  static void openOne() {
    pages = open("access", "Olive Owner", "Cal Classmate");
    owner = student("access", "Olive Owner");
    classmate = student("access", "Cal Classmate");
    attempt = owner.script().submit("access", Doubling.RIGHT + "// <i style=\"--n:7\">");
    owner.script().verdictOf(attempt);
  }

  @AfterEach
  void nothingFailed() {
    assertThat(FAILURES).isEmpty();
  }

  private static Visitor.Reply ask(Visitor who, Route route, Object... fields) {
    String path =
        route
            .path()
            .replace("{assignment}", "access")
            .replace("{attempt}", attempt)
            .replace("{person}", "" + owner.person())
            .replace("{file}", "Olive%20Owner.html")
            .replace("{case}", "1");
    return route.method().equals(HandlerType.GET) ? who.get(path) : who.post(path, fields);
  }

  private static Visitor as(SharedSite.Student student, Route route) {
    return route.path().startsWith("/api/") ? student.script() : student.browser();
  }

  private static List<Route> guarded() {
    return SERVER.routes().stream().filter(route -> !OPEN.contains(route.path())).toList();
  }

  @Test
  void everyRouteChecksWhoIsAsking() {
    open("elsewhere", "Otto Outsider");
    SharedSite.Student outsider = student("elsewhere", "Otto Outsider");
    assertThat(guarded()).hasSizeGreaterThan(30);
    for (Route route : guarded()) {
      String path = route.path();
      assertThat(ask(new Visitor(origin()), route).status())
          .as("a stranger at " + path)
          .isEqualTo(401);
      if (path.equals("/sign-out")) {
        continue;
      }
      boolean students = OWN_ATTEMPT.contains(path) || ENROLLED.contains(path);
      int allowed =
          path.endsWith(".pdf") ? 404 : route.method().equals(HandlerType.GET) ? 200 : 400;
      assertThat(ask(as(owner, route), route).status())
          .as("the owner at " + path)
          .isEqualTo(students ? allowed : 403);
      assertThat(ask(as(classmate, route), route).status())
          .as("a classmate at " + path)
          .isEqualTo(ENROLLED.contains(path) ? allowed : students ? 404 : 403);
      assertThat(ask(as(outsider, route), route).status())
          .as("an outsider at " + path)
          .isEqualTo(students ? 404 : 403);
      if (!students && route.method().equals(HandlerType.GET)) {
        assertThat(ask(TEACHER, route).status())
            .as("the teacher at " + path)
            .isIn(path.endsWith("filled.csv") ? List.of(400) : List.of(200, 303));
      }
    }
  }

  @Test
  void aCookieIsNoTokenAndATokenIsNoCookie() {
    assertThat(owner.browser().get("/api/submissions/" + attempt).status()).isEqualTo(401);
    assertThat(owner.script().get("/attempts/" + attempt).status()).isEqualTo(401);
  }

  @Test
  void everyFormNeedsItsTokenAndThisSitesPage() {
    for (Route route : guarded()) {
      if (route.method().equals(HandlerType.POST) && !route.path().startsWith("/api/")) {
        Visitor who = ENROLLED.contains(route.path()) ? owner.browser() : TEACHER;
        assertThat(ask(who, route, "csrf", "0".repeat(64)).status())
            .as(route.path())
            .isEqualTo(403);
        assertThat(ask(who.with("Origin", "http://localhost:1"), route).status())
            .as(route.path())
            .isEqualTo(403);
        assertThat(ask(who.with("Sec-Fetch-Site", "same-site"), route).status())
            .as(route.path())
            .isEqualTo(403);
      }
    }
    assertThat(new Visitor(origin()).with("Origin", "null").post("/join").text())
        .contains("another site");
  }

  @Test
  void anotherNameForThisMachineIsRefused() throws IOException {
    try (Socket socket = new Socket("127.0.0.1", URI.create(origin()).getPort())) {
      socket
          .getOutputStream()
          .write(
              "GET / HTTP/1.1\r\nHost: other.example\r\nConnection: close\r\n\r\n".getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 421")
          .doesNotContain("Join");
    }
  }

  @Test
  void cookiesAndPagesAreLockedDown() {
    assertThat(new Visitor(origin()).get(URI.create(owner.link()).getPath()).header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Lax");
    for (String path : List.of("/", "/attempts/" + attempt, "/nowhere", "/teach")) {
      Visitor.Reply reply = owner.browser().get(path);
      assertThat(reply.header("Content-Security-Policy"))
          .as(path)
          .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
          .doesNotContain("unsafe");
      assertThat(reply.text()).as(path).doesNotContainPattern("<[^<>]* style=");
      assertThat(reply.header("Cache-Control")).isEqualTo("no-store");
    }
    assertThat(owner.browser().get("/attempts/" + attempt).text())
        .as("a student's own text")
        .contains("&lt;i style=\"--n:7\"&gt;")
        .doesNotContain("{--n:7}");
    assertThat(owner.browser().get("/nowhere").status()).isEqualTo(404);
    assertThat(owner.browser().get("/assignments/access").text())
        .contains("<em>twice</em>", "&lt;script&gt;")
        .doesNotContain("javascript:", " note ");
  }

  @Test
  void aReplacedLinkAndItsSessionsStopWorking() {
    String own = open("revoked", "Rae Revoked");
    SharedSite.Student before = student("revoked", "Rae Revoked");
    String link =
        TEACHER
            .post(own + "people/" + before.person() + "/link", "renew", "yes")
            .find("<code>(http[^<]+)");

    assertThat(before.browser().get("/assignments/revoked").status()).isEqualTo(401);
    assertThat(before.script().get("/api/submissions/none").status()).isEqualTo(401);
    assertThat(new Visitor(origin()).get(URI.create(before.link()).getPath()).status())
        .isEqualTo(401);
    assertThat(TEACHER.get(own + "sign-in-links.csv").text())
        .contains(link)
        .doesNotContain(before.link());
    Visitor after = new Visitor(origin()).signIn(link);
    TEACHER.does(own + "people/" + before.person() + "/membership", "remove", "yes");
    assertThat(after.get("/assignments/revoked").status()).isEqualTo(404);
    TEACHER.does(own + "people/" + before.person() + "/membership");
    Visitor stolenCookie = after.with("X-Copy", "yes");
    assertThat(stolenCookie.get("/assignments/revoked").status()).isEqualTo(200);
    after.does("/sign-out");
    assertThat(stolenCookie.get("/assignments/revoked").status()).isEqualTo(401);
  }

  @Test
  void noTokenIsStoredAndTheLinksAreTheOwnersAlone() throws IOException {
    String backup = new String(TEACHER.get("/backup").bytes(), StandardCharsets.ISO_8859_1);
    assertThat(backup)
        .contains("Olive Owner")
        .doesNotContain(
            owner.link().replaceFirst(".*/", ""), TEACHERS_LINK.replaceFirst(".*/", ""));
    for (Path file : List.of(COURSE.data().links(), COURSE.data().database())) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void aLinkOnAnotherSiteDoesNotChangeAccountsUnasked() {
    Visitor.Reply reply =
        owner
            .browser()
            .with("Sec-Fetch-Site", "cross-site")
            .get(URI.create(classmate.link()).getPath());
    assertThat(reply.text()).contains("This link is for", "Cal Classmate");
    assertThat(reply.header("Set-Cookie")).isEmpty();
  }

  @Test
  void aClassCodeTakesNobodysPlace() {
    TEACHER.does(pages + "roster/code");
    String code = TEACHER.get(pages + "roster").find("<code>([A-Z0-9-]+)</code>");
    for (String name :
        List.of("Olive Owner", " olive  OWNER", "Owner, Olive", "Olive\u200b Owner")) {
      assertThat(new Visitor(origin()).post("/join", "classCode", code, "name", name).status())
          .as(name)
          .isEqualTo(409);
    }
    Visitor early = new Visitor(origin());
    early.does(
        "/join", "classCode", code.toLowerCase(Locale.ROOT).replace('-', ' '), "name", "Lee Later");
    TEACHER.does(pages + "roster", "names", "Lee Later");
    SharedSite.Student listed = student("access", "Lee Later (2)");
    assertThat(early.get("/attempts/" + listed.script().submit("access", Doubling.RIGHT)).status())
        .isEqualTo(404);
    TEACHER.does(pages + "roster/code", "close", "yes");
    assertThat(new Visitor(origin()).post("/join", "classCode", code, "name", "Tom Tardy").status())
        .isEqualTo(403);
  }
}
