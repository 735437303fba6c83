package tilejudge.site.web;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.site.web.SharedSite.FAILURES;
import static tilejudge.site.web.SharedSite.TEACHER;
import static tilejudge.site.web.SharedSite.inHours;
import static tilejudge.site.web.SharedSite.open;
import static tilejudge.site.web.SharedSite.set;
import static tilejudge.site.web.SharedSite.student;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tilejudge.grade.Fixtures;
import tilejudge.site.Doubling;
import tilejudge.site.Visitor;

/** What a student is told of an attempt, and what is kept from them. */
@Tag("slow")
class SecrecyTest {
  @AfterEach
  void nothingFailed() {
    assertThat(FAILURES).isEmpty();
  }

  @Test
  void howMuchIsToldGoesByTheStudentsOwnDeadline() {
    String pages = open("told", "Tom Told");
    SharedSite.Student tom = student("told", "Tom Told");
    String attempt =
        tom.browser()
            .does(
                "/assignments/told/submit", "code", Doubling.program("System.out.println(n / 0);"));
    Visitor.until(() -> tom.browser().get(attempt).text().contains("Try this input"));

    set(pages, "due", inHours(1), "toldBefore", "VERDICT");
    assertThat(tom.browser().get(attempt).text())
        .contains("told more")
        .doesNotContain("Try this input");
    set(pages, "due", inHours(-1), "toldBefore", "VERDICT");
    assertThat(tom.browser().get(attempt).text())
        .contains("Try this input")
        .doesNotContain("told more");
    TEACHER.does(pages + "people/" + tom.person() + "/extension", "extension", inHours(1));
    assertThat(tom.browser().get(attempt).text()).doesNotContain("Try this input");
  }

  @Test
  void aProgramCannotSayWhatTheSecretCasesAre() {
    String pages = open("secrets", "Sly Student");
    SharedSite.Student sly = student("secrets", "Sly Student");
    List<String> seen = new ArrayList<>();
    for (String crashes : List.of("n % 2 == 0", "true")) {
      String id =
          sly.script()
              .submit(
                  "secrets",
                  Doubling.program(
                      "System.err.println(n); System.out.println(n); if (n > 9 && "
                          + crashes
                          + ") throw new Error(\"\" + n);"));
      Visitor.until(
          () ->
              sly.browser()
                  .get("/attempts/" + id + "/progress")
                  .json()
                  .get("stage")
                  .asText()
                  .equals("done"));
      Visitor.Reply page = sly.browser().get("/attempts/" + id);
      assertThat(
              page.text()
                  + sly.script().verdictOf(id)
                  + sly.browser().get("/assignments/secrets").text())
          .doesNotContain("77001000", "154002000");
      seen.add(page.find("(?s)(<b>secret</b>.*?)</section>"));
    }

    assertThat(seen.get(0))
        .isEqualTo(seen.get(1))
        .contains("0 of 2 passed")
        .doesNotContain("wrong answer", "run time error");
    assertThat(TEACHER.get(pages + "people/" + sly.person()).text()).contains("7700100002");
  }

  @Test
  void aMadeUpLineSaysNothingOfASecretCase() {
    open("lines", "Lin Liar");
    assertThat(
            explained(
                "lines",
                student("lines", "Lin Liar"),
                "java",
                Doubling.program(
                    "var e = new ArithmeticException(); e.setStackTrace(new StackTraceElement[] {new StackTraceElement(\"Main\", \"main\", \"Main.java\", (int) (n / 100))}); if (n > 9) throw e; System.out.println(6);")))
        .contains("The program stops with ArithmeticException")
        .doesNotContain("77001000");
  }

  @Test
  void aMadeUpErrorSaysNothingOfASecretCase() {
    Fixtures.requireOsSandbox();
    open("errors", "Erin Error");
    assertThat(
            explained(
                "errors",
                student("errors", "Erin Error"),
                "python",
                "n = input()\nif n != '3': raise type('E' + n, (Exception,), {})()\nprint(6)\n"))
        .doesNotContain("77001000")
        .contains("with an error");
  }

  /** The page of pasted code, once it has a diagnosis. */
  private static String explained(
      String assignment, SharedSite.Student student, String language, String code) {
    String page =
        student
            .browser()
            .does("/assignments/" + assignment + "/submit", "language", language, "code", code);
    Visitor.until(() -> student.browser().get(page).text().contains("card diagnosis"));
    return student.browser().get(page).text();
  }
}
