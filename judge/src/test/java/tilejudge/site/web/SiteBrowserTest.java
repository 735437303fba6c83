package tilejudge.site.web;

import static org.assertj.core.api.Assertions.assertThat;
import static tilejudge.site.web.SharedSite.COURSE;
import static tilejudge.site.web.SharedSite.FAILURES;
import static tilejudge.site.web.SharedSite.TEACHER;
import static tilejudge.site.web.SharedSite.TEACHERS_LINK;
import static tilejudge.site.web.SharedSite.grades;
import static tilejudge.site.web.SharedSite.inHours;
import static tilejudge.site.web.SharedSite.origin;
import static tilejudge.site.web.SharedSite.student;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import tilejudge.files.Installation;
import tilejudge.grade.Fixtures;
import tilejudge.problem.Problems;
import tilejudge.report.Chromium;
import tilejudge.site.Doubling;
import tilejudge.site.Visitor;
import tilejudge.site.store.Attempt;
import tilejudge.site.store.Enrolment;
import tilejudge.site.store.Store;
import tilejudge.site.store.StoredAssignment;

/** The teacher's and a student's whole jobs, in a real browser. */
@Tag("exhaustive")
class SiteBrowserTest {
  private static final String GRADEBOOK =
      """
      Student,ID,SIS Login ID,Section,Eight Puzzle (8)
      "    Points Possible",,,,10
      "Lovelace, Ada",21,ada,A,
      "Dijkstra, Edsger",22,ewd,A,
      "Liskov, Barbara",23,bl,A,
      """;

  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void start() {
    browser = Chromium.start();
    browser.executeCdpCommand(
        "Browser.setDownloadBehavior",
        Map.of("behavior", "allow", "downloadPath", folder.toString()));
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void fromOpeningAnAssignmentToItsGradebook() throws IOException {
    theTeacherOpensAnAssignment();
    String code = find(".class-code code").getText();
    String link =
        downloaded("Download their sign-in links", "sign-in-links.csv")
            .replaceFirst("(?s).*Lovelace, Ada\",([^,]+),.*", "$1");
    browser.manage().deleteAllCookies();
    aStudentJoinsAndUploads(code);
    aStudentFindsTheirBug(link);
    browser.get(TEACHERS_LINK);
    theTeacherWatchesAndGrades();

    assertThat(FAILURES).isEmpty();
    assertThat(browser.manage().logs().get("browser").getAll())
        .map(Object::toString)
        .allMatch(line -> line.matches(".*(status of 40|Clear-Site-Data).*"), "no script fails");
  }

  private static void theTeacherOpensAnAssignment() throws IOException {
    browser.get(TEACHERS_LINK);
    browser.findElements(By.cssSelector("[name=studentsOf] [value='']")).forEach(WebElement::click);
    look("course");
    press("Open the assignment");
    shows("#notice", "The assignment is open");
    StoredAssignment opened = COURSE.store().assignments().named("p1379").orElseThrow();
    assertThat(COURSE.problems().of(opened).cases())
        .hasSize(50)
        .isNotEqualTo(Problems.load("p1379").cases());

    choose("#roster", Files.writeString(folder.resolve("export.csv"), GRADEBOOK));
    press("Add them");
    shows("#people", "Liskov, Barbara");
    follow("Settings");
    browser.executeScript("document.querySelector('[name=due]').value = arguments[0]", inHours(48));
    type("[name=percent]", "many");
    press("Save");
    shows("[role=alert]", "\"many\" is not a number");
    type("[name=percent]", "15");
    press("Save");
    shows("#notice", "Saved");
    look("settings");
    follow("Report");
    look("report-empty");
    follow("Students");
    press("Make a class code");
    shows(".class-code", "Go to");
  }

  private static void aStudentJoinsAndUploads(String code) {
    browser.get(origin());
    look("welcome");
    find("[name=classCode]").sendKeys(code, Keys.TAB);
    browser.switchTo().activeElement().sendKeys("Jo Joiner", Keys.ENTER);
    shows(".statement", "Find the fewest moves");
    choose("#editor", example("accepted/astar-manhattan"));
    press("Submit");
    shows(".outcome", "Accepted");
    follow("Assignments");
    look("home");
    press("Sign out");
    shows("main", "Join with a class code");
  }

  private static void aStudentFindsTheirBug(String link) throws IOException {
    browser.get(link);
    shows(".facts", "Late work loses 15% for each day begun");
    String code =
        Files.readString(example("wrong_answer/row-wrap-astar").resolveSibling("EightPuzzle.java"));
    browser.executeScript("code.value = arguments[0]", code);
    find("#code").sendKeys("// mine");
    browser.navigate().refresh();
    choose("#editor", Files.writeString(folder.resolve("essay.pdf"), "%PDF"));
    press("Submit");
    shows("[role=alert]", "essay.pdf");
    assertThat(find("#code").getDomProperty("value"))
        .contains("// mine")
        .hasSize(code.length() + 7);
    press("Take the files away");
    type("#input", "123840765");
    press("Run");
    shows("#trial", "Yours prints\n1");
    look("assignment");

    find("#code").sendKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));
    shows(".diagnosis", "row-wrap");
    shows("#fix", "target");
    shows(".diagnosis .caption", "illegal");
    look("attempt");

    follow("Edit and submit again");
    assertThat(find("#code").getDomProperty("value")).contains("// mine");
    theCasesComeIn();
    browser.executeScript("document.querySelector('#attempts li:last-child a').click()");
    shows(".diagnosis", "row-wrap");
  }

  private static void theTeacherWatchesAndGrades() throws IOException {
    browser.get(origin() + "/teach/p1379");
    shows("#students", "Lovelace, Ada");
    student("p1379", "Dijkstra, Edsger")
        .script()
        .submit("p1379", Files.readString(example("accepted/astar-manhattan")));
    shows("#students", "Dijkstra, Edsger");
    byte[] zip =
        Doubling.zip(
            Map.of(
                "liskovbarbara_23_904_Main.java",
                Files.readString(example("compile_error/missing-import"))));
    choose("#download", Files.write(folder.resolve("submissions.zip"), zip));
    shows("#students", "Liskov, Barbara");
    look("report");
    assertThat(
            browser.executeScript(
                "return [...document.querySelectorAll('#students tbody tr:first-child .strip i')].reduce((sum, streak) => sum + Number(getComputedStyle(streak).getPropertyValue('--n')), 0)"))
        .as("the cases that the strips draw under the strict policy")
        .isEqualTo(50L);

    browser.executeScript("document.querySelector('#students a[href*=Lovelace]').click()");
    shows("h1", "Lovelace, Ada");
    type("[name=score]", "65");
    type("[name=comment]", "Nearly there.");
    press("Save the override");
    shows(".score", "65");
    browser.executeScript(
        "document.querySelector('[name=extension]').value = arguments[0]", inHours(96));
    press("Save the extension");
    Visitor.until(
        () ->
            TEACHER
                .get("/teach/p1379/roster")
                .text()
                .matches("(?s).*<td>\\d+ \\w+, [\\d:]+</td>.*"));
    browser.navigate().refresh();
    find("#attempts li:last-child a").click();
    shows(".diagnosis", "row-wrap");
    look("person");
    press("Show link");
    shows("#link", "/sign-in/");
    look("link");

    browser.get(origin() + "/teach/p1379/roster");
    look("roster");
    follow("Cases");
    type("#add-case [name=input]", "12345");
    press("Add it and regrade");
    shows("[role=alert]", "cannot be used");
    type("#add-case [name=input]", "123840765");
    press("Add it and regrade");
    shows("#added", "Answer\n1");
    look("cases");
    assertThat(grades("/teach/p1379/").get(0))
        .startsWith("\"Dijkstra, Edsger\",22,100,100,AC,,51,51");
    follow("Grades");
    look("grades");
    assertThat(downloaded("Download the filled gradebook", "gradebook-filled.csv"))
        .contains("ada,A,6.5\n", "ewd,A,10\n", "bl,A,0\n");
    browser.get(origin() + "/nowhere");
    look("refusal");
  }

  /**
   * While the test holds the store, no result can be written, so the page stays to be looked at.
   */
  private static void theCasesComeIn() throws IOException {
    Store store = COURSE.store();
    Enrolment ada = store.enrolments().of(student("p1379", "Lovelace, Ada").person()).get(0);
    Attempt attempt =
        store
            .attempts()
            .add(
                ada,
                Fixtures.source(Files.readString(example("accepted/astar-manhattan"))),
                Instant.now(),
                Attempt.Origin.SITE);
    store.changeAtomically(
        () -> {
          browser.get(origin() + Links.attempt(attempt));
          shows("#state", "50 of 50");
          assertThat(browser.findElements(By.cssSelector(".marks .AC"))).hasSize(50);
          look("waiting");
        });
    shows(".outcome", "Accepted");
  }

  private static Path example(String name) {
    return Installation.home().resolve("submissions/p1379/" + name + "/Main.java");
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static void type(String selector, String text) {
    find(selector).clear();
    find(selector).sendKeys(text);
  }

  /** By the keyboard. */
  private static void press(String button) {
    browser
        .findElement(By.xpath("//button[normalize-space() = '" + button + "']"))
        .sendKeys(Keys.ENTER);
  }

  private static void follow(String link) {
    browser.findElement(By.linkText(link)).click();
  }

  private static void choose(String form, Path file) {
    find(form + " [type=file]").sendKeys(file.toString());
  }

  private static String downloaded(String link, String name) throws IOException {
    follow(link);
    Visitor.until(() -> folder.resolve(name).toFile().length() > 0);
    return Files.readString(folder.resolve(name));
  }

  /** Waits for it, across the page's own reloads. */
  private static void shows(String selector, String text) {
    Visitor.until(
        () -> {
          try {
            return find(selector).getText().contains(text)
                && "complete".equals(browser.executeScript("return document.readyState"));
          } catch (WebDriverException notYet) {
            return false;
          }
        });
  }

  /**
   * Checks that the page fits a phone and labels its fields. With SITE_PICTURES, keeps pictures.
   */
  private static void look(String page) {
    assertThat(
            browser.executeScript(
                "return [...document.querySelectorAll('input:not([type=hidden]), select, textarea')].filter(e => !e.labels.length && !e.ariaLabel).map(e => e.name)"))
        .as(page)
        .isEqualTo(List.of());
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
    assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
        .as(page)
        .isLessThanOrEqualTo(360);
    keepPicture(page + "-phone", "light");
    browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
    keepPicture(page + "-dark", "dark");
    keepPicture(page + "-light", "light");
  }

  private static void keepPicture(String name, String scheme) {
    String pictures = System.getenv("SITE_PICTURES");
    if (pictures == null) {
      return;
    }
    browser.executeCdpCommand(
        "Emulation.setEmulatedMedia",
        Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    Object clip =
        browser.executeScript(
            "const page = document.documentElement; return {x: 0, y: 0, width: page.clientWidth, height: Math.min(2000, page.scrollHeight), scale: 1}");
    String data =
        (String)
            browser
                .executeCdpCommand(
                    "Page.captureScreenshot", Map.of("captureBeyondViewport", true, "clip", clip))
                .get("data");
    try {
      Files.write(Path.of(pictures, name + ".png"), Base64.getDecoder().decode(data));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
