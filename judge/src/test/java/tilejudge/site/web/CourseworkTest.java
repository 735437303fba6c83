package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.site.web.SharedSite.COURSE;
import static tilejudge.site.web.SharedSite.FAILURES;
import static tilejudge.site.web.SharedSite.TEACHER;
import static tilejudge.site.web.SharedSite.grades;
import static tilejudge.site.web.SharedSite.inHours;
import static tilejudge.site.web.SharedSite.open;
import static tilejudge.site.web.SharedSite.origin;
import static tilejudge.site.web.SharedSite.set;
import static tilejudge.site.web.SharedSite.student;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilejudge.grade.Fixtures;
import tilejudge.site.Doubling;
import tilejudge.site.Visitor;
import tilejudge.site.queue.Allowance;

/** Attempts, terms and grades, through HTTP. */
@Tag("slow")
class CourseworkTest {
  private static final String CANVAS =
      """
      Student,ID,SIS Login ID,Section,Essay (7),Doubling (8)
      "    Points Possible",,,,5,10
      "Knuth, Don",11,dk,A,4,
      "Hopper, Grace",12,gh,A,3,EX
      "Turing, Alan",13,at,A,2,
      """;

  @AfterEach
  void nothingFailed() {
    assertThat(FAILURES).isEmpty();
  }

  @Test
  void termsDecideWhatCounts() {
    String pages = open("terms", "Tess Terms");
    SharedSite.Student tess = student("terms", "Tess Terms");
    String person = pages + "people/" + tess.person();
    String first = tess.script().submit("terms", Doubling.RIGHT);
    assertThat(
            tess.script().verdictOf(tess.script().submit("terms", Doubling.HALF_RIGHT)).toString())
        .contains("\"verdict\":\"WA\",\"score\":50");
    assertThat(grades(pages)).singleElement().asString().startsWith("Tess Terms,,100,100,AC,,");

    set(pages, "counts", "last");
    assertThat(grades(pages).get(0)).startsWith("Tess Terms,,50,100,WA,,");

    set(pages, "due", inHours(-30), "late", "deduct", "percent", "12,5", "per", "DAY");
    assertThat(grades(pages).get(0)).startsWith("Tess Terms,,75,100,AC,late,");
    assertThat(tess.script().verdictOf(first).get("score").asInt()).isEqualTo(75);
    TEACHER.does(person + "/override", "deduction", "5", "comment", "Untidy <b>");
    assertThat(tess.browser().get("/assignments/terms").text())
        .contains("<b>70</b>", "Untidy &lt;b&gt;", "25 off");

    set(pages, "due", inHours(-30), "late", "refuse");
    Visitor.Reply refused =
        tess.browser().post("/assignments/terms/submit", "code", "// my <work>");
    assertThat(refused.status()).isEqualTo(403);
    assertThat(refused.text()).contains("late work is not taken", "// my &lt;work&gt;</textarea>");
    TEACHER.does(person + "/extension", "extension", inHours(2));
    tess.browser().does("/assignments/terms/submit", "code", Doubling.RIGHT);
    assertThat(grades(pages).get(0)).startsWith("Tess Terms,,95,100,AC,,");
  }

  @Test
  void anAddedCaseRegradesEveryAttemptAndKeepsOverrides() {
    String pages = open("added", "Abe Added", "Sue Set", "Ann Absent");
    student("added", "Abe Added")
        .script()
        .submit("added", Doubling.program("System.out.println(Math.abs(2 * n));"));
    SharedSite.Student sue = student("added", "Sue Set");
    sue.script().submit("added", Doubling.HALF_RIGHT);
    TEACHER.does(pages + "people/" + sue.person() + "/override", "score", "88");
    TEACHER.does(
        pages + "people/" + student("added", "Ann Absent").person() + "/override", "score", "1");
    assertThat(grades(pages).get(0)).startsWith("Abe Added,,100,");

    assertThat(TEACHER.post(pages + "cases", "group", "secret", "input", "-4").text())
        .contains("cannot work out answers", "-4</textarea>");
    TEACHER.does(pages + "cases", "group", "secret", "input", "-4", "answer", "-8");
    assertThat(TEACHER.get(pages + "index.html").status()).isEqualTo(200);
    assertThat(grades(pages))
        .map(row -> row.replaceFirst(",100,.*", ""))
        .containsExactly("Abe Added,,66.67", "Ann Absent,,1", "Sue Set,,88");

    TEACHER.does(TEACHER.get(pages + "cases").find("action=\"([^\"]+/remove)\""));
    assertThat(grades(pages).get(0)).startsWith("Abe Added,,100,");
  }

  @Test
  void aDroppedDownloadFillsTheGradebookOfItsRoster() {
    String pages = open("canvas");
    TEACHER.does(pages + "roster", "file=export.csv", CANVAS);
    set(pages, "due", inHours(-1), "late", "deduct", "percent", "20", "per", "ONCE");
    byte[] download =
        Doubling.zip(
            Map.of(
                "knuthdon_LATE_11_901_Main.java",
                Doubling.RIGHT,
                "hoppergrace_12_902_Main.java",
                Doubling.RIGHT,
                "turingalan_13_903_essay.pdf",
                "%PDF"));
    assertThat(TEACHER.does(pages + "download", "file=submissions.zip", download))
        .endsWith("taken");
    assertThat(TEACHER.does(pages + "download", "file=submissions.zip", download))
        .endsWith("nothing_new");
    assertThat(grades(pages))
        .map(row -> row.replaceFirst("(AC|NS).*", "$1"))
        .containsExactly(
            "\"Hopper, Grace\",12,100,100,AC",
            "\"Knuth, Don\",11,80,100,AC",
            "\"Turing, Alan\",13,,100,NS");

    assertThat(TEACHER.get(pages + "grades").text()).contains("Choose the column to fill");
    TEACHER.does(pages + "gradebook/column", "column", "Doubling (8)");
    String filled = TEACHER.get(pages + "gradebook-filled.csv").text();
    assertThat(filled).contains(",11,dk,A,4,8\n", ",12,gh,A,3,EX\n", ",13,at,A,2,\n");

    set(pages, "due", inHours(-1), "late", "deduct", "percent", "20", "per", "DAY");
    TEACHER.does(pages + "gradebook", "file=again.csv", filled);
    assertThat(grades(pages).get(1)).contains("does not say how late");
    assertThat(TEACHER.get(pages + "gradebook-filled.csv").text()).contains(",11,dk,A,4,10\n");
    assertThat(
            TEACHER.get(pages + "results.json").json().at("/submissions/0/sources/0/text").asText())
        .isEqualTo(Doubling.RIGHT);
  }

  @Test
  void whoeverJoinedIsInTheGradebookOnlyOnceConfirmed() {
    String pages = open("joined");
    TEACHER.does(pages + "gradebook", "file=export.csv", CANVAS);
    TEACHER.does(pages + "gradebook/column", "column", "Doubling (8)");
    TEACHER.does(pages + "roster/code");
    new Visitor(origin())
        .does(
            "/join",
            "classCode",
            TEACHER.get(pages + "roster").find("<code>([A-Z0-9-]+)</code>"),
            "name",
            "Alan Turing");
    SharedSite.Student alan = student("joined", "Alan Turing");
    alan.script().verdictOf(alan.script().submit("joined", Doubling.RIGHT));
    assertThat(TEACHER.get(pages + "gradebook-filled.csv").text()).contains(",13,at,A,2,\n");
    TEACHER.does(pages + "roster/confirm", "people", alan.person());
    assertThat(TEACHER.get(pages + "gradebook-filled.csv").text()).contains(",13,at,A,2,10\n");
  }

  @Test
  void uploadsAreReadAsTheCommandLineReadsThemOrRefused() {
    String pages = open("uploads", "Una Uploads");
    Visitor una = student("uploads", "Una Uploads").script();
    String address = "/api/assignments/uploads/submissions";
    List<Visitor.Reply> taken =
        List.of(
            una.post(
                address,
                "file=../../Main.java",
                Doubling.program("System.out.println(Twice.of(n));"),
                "file=Twice.java",
                "class Twice { static long of(long n) { return 2 * n; } }"),
            una.post(
                address,
                "file=pröject.zip",
                Doubling.zip(Map.of("project/src/Main.java", "\ufeff" + Doubling.RIGHT))));
    taken.forEach(
        reply ->
            assertThat(una.verdictOf(reply.json().path("id").asText()).get("verdict").asText())
                .isEqualTo("AC"));

    assertThat(una.post(address, "file=essay.pdf", "%PDF").text())
        .contains("essay.pdf")
        .doesNotContain("scratch");
    assertThat(una.post(address, "file=A.java", "class A {}", "file=A.java", "class B {}").status())
        .isEqualTo(400);
    assertThat(
            una.post(
                    address,
                    "file=big.zip",
                    Doubling.zip(Map.of("Main.java", " ".repeat(2 << 20) + Doubling.RIGHT)))
                .status())
        .isEqualTo(413);
    assertThat(
            una.send(
                    una.request(address)
                        .header("Content-Type", "multipart/form-data; boundary=x")
                        .POST(HttpRequest.BodyPublishers.ofString("--x\r\nnonsense")))
                .status())
        .isEqualTo(400);
    assertThat(TEACHER.post("/teach", "file=broken.zip", "not a zip").text())
        .contains("broken.zip")
        .doesNotContain("scratch");
    assertThat(TEACHER.post(pages + "download", "file=broken.zip", "not a zip").status())
        .isEqualTo(400);
    assertThat(TEACHER.post(pages + "gradebook", "file=names.csv", "name\nUna").status())
        .isEqualTo(400);
  }

  @Test
  void sourcesAreReadInTheEncodingThatIsNamed() {
    String pages = open("encoded", "Li Wei");
    String code = Doubling.program("long 两倍 = 2 * n; System.out.println(两倍);");
    byte[] gbk = code.getBytes(Charset.forName("GBK"));
    SharedSite.Student li = student("encoded", "Li Wei");
    String address = "/api/assignments/encoded/submissions";
    String unnamed = li.script().post(address, "file=Main.java", gbk).json().get("id").asText();
    assertThat(li.script().verdictOf(unnamed).get("verdict").asText()).isEqualTo("UD");
    assertThat(li.browser().get("/attempts/" + unnamed).text())
        .contains("choose its encoding")
        .doesNotContain("--encoding");
    assertThat(li.script().post(address, "file=Main.java", gbk, "encoding", "Klingon").status())
        .isEqualTo(400);
    String named =
        li.browser().does("/assignments/encoded/submit", "file=Main.java", gbk, "encoding", "GBK");
    assertThat(
            li.browser().get("/assignments/encoded?from=" + named.replaceFirst(".*/", "")).text())
        .contains("两倍");

    byte[] download =
        Doubling.zipOfBytes(
            Map.of(
                "wangfang_31_901_Main.java",
                gbk,
                "zhangmin_32_902_Main.java",
                code.getBytes(UTF_8)));
    assertThat(
            TEACHER
                .post(
                    pages + "download",
                    "file=class.zip",
                    download,
                    "encoding",
                    "GBK",
                    "student",
                    "nobody")
                .status())
        .isEqualTo(400);
    TEACHER.does(
        pages + "download", "file=class.zip", download, "encoding", "GBK", "student", "31");
    assertThat(grades(pages)).hasSize(2).allMatch(row -> row.contains(",AC,"));
  }

  @Test
  void aLargeUploadLeavesNothingBehind() {
    String pages = open("tidy");
    assertThat(TEACHER.post(pages + "download", "file=large.zip", new byte[3 << 20]).status())
        .isEqualTo(400);
    Visitor.until(
        () ->
            Stream.of(COURSE.data().scratch().toFile().list())
                .allMatch(name -> name.startsWith("problem-")));
  }

  @Test
  void tooLargeABodyIsRefusedWithOrWithoutItsLength() throws IOException {
    open("large", "Lars Large");
    String head =
        "POST /api/assignments/large/submissions HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=x\r\nAuthorization: Bearer "
            + student("large", "Lars Large").link().replaceFirst(".*/", "")
            + "\r\n";
    String part =
        "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"Main.java\"\r\n\r\n"
            + "a".repeat(1_120_000);
    for (String rest :
        List.of(
            "Content-Length: 900000000\r\n\r\n--x",
            "Transfer-Encoding: chunked\r\n\r\n"
                + Integer.toHexString(part.length())
                + "\r\n"
                + part
                + "\r\n")) {
      try (Socket socket = new Socket("127.0.0.1", URI.create(origin()).getPort())) {
        socket.getOutputStream().write((head + rest).getBytes(UTF_8));
        assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
            .isEqualTo("HTTP/1.1 413");
      }
    }
  }

  @Test
  void oneStudentsRateIsLimitedAndNobodyElses() {
    open("eager", "Eve Eager", "Cy Calm");
    Visitor eve = student("eager", "Eve Eager").script();
    Visitor.Reply refused =
        Stream.generate(
                () ->
                    eve.post(
                        "/api/assignments/eager/submissions", "file=Main.java", "class Main {"))
            .limit(Allowance.A_MINUTE + 1)
            .filter(reply -> reply.status() != 202)
            .findFirst()
            .orElseThrow();
    assertThat(refused.status()).isEqualTo(429);
    assertThat(refused.header("Retry-After")).matches("\\d+");
    student("eager", "Cy Calm").script().submit("eager", "class Main {");
  }

  @Test
  void pastedCodeIsInTheLanguageThatWasChosen() {
    Fixtures.requireOsSandbox();
    String pages = open("pasted", "Py Thon");
    student("pasted", "Py Thon")
        .browser()
        .does(
            "/assignments/pasted/submit",
            "language",
            "python",
            "code",
            "print(2 * int(input()))\r\n");
    assertThat(grades(pages).get(0)).startsWith("Py Thon,,100,100,AC");
  }

  @Test
  void aRunOnOwnInputIsNoAttempt() {
    String pages = open("trial", "Tri Al");
    assertThat(
            student("trial", "Tri Al")
                .browser()
                .post("/assignments/trial/run", "code", Doubling.RIGHT, "input", "2100")
                .text())
        .contains("<code>4200</code>", "nextLong");
    assertThat(grades(pages)).isEmpty();
  }
}
