package tilejudge.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;

/** Drives the pages in a real browser, from files, as a teacher opens them. */
class BrowserTest {
  private static final String HOSTILE =
      "z\"'></title></script></pre><img src=planted.png onerror=alert(1)><script>alert(2)</script>#?%";

  @TempDir static Path folder;
  private static ChromeDriver browser;

  @BeforeAll
  static void publishAndStart() throws IOException {
    new Classroom()
        .scoring(100, "ada#412")
        .scoring(20, "bob")
        .withoutSource("cy")
        .scoring(5, "José")
        .saying(HOSTILE)
        .publishTo(folder.resolve("out"));
    browser = Chromium.start();
    browser.get("about:blank");
    browser.manage().logs().get("performance");
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.quit();
    }
  }

  @AfterEach
  void nothingButPagesWasRequestedAndNoScriptFailed() throws IOException {
    List<String> requested = new ArrayList<>();
    for (LogEntry entry : browser.manage().logs().get("performance")) {
      JsonNode event = new ObjectMapper().readTree(entry.getMessage()).path("message");
      if (event.path("method").asText().equals("Network.requestWillBeSent")) {
        requested.add(event.at("/params/request/url").asText());
      }
    }
    assertThat(requested).isNotEmpty().allMatch(url -> url.matches("file:.*\\.html|data:,"));
    assertThat(browser.manage().logs().get("browser")).isEmpty();
  }

  private static void open(String page) {
    browser.get(folder.resolve("out").toUri() + page);
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> shown() {
    return browser.findElements(By.cssSelector("tbody th a")).stream()
        .filter(WebElement::isDisplayed)
        .map(link -> link.getText().replace(HOSTILE, "hostile"))
        .toList();
  }

  private static void press(CharSequence... keys) {
    new Actions(browser).sendKeys(keys).perform();
  }

  @Test
  void sortsByNumberWithTheUnscoredLast() {
    open("index.html");
    find("thead th:nth-child(2) button").sendKeys(Keys.ENTER);
    assertThat(shown()).containsExactly("hostile", "José", "bob", "ada", "cy");
    press(Keys.ENTER);
    assertThat(shown()).containsExactly("ada", "bob", "José", "hostile", "cy");
    find("thead th:first-child").click();
    assertThat(shown()).containsExactly("ada", "bob", "cy", "José", "hostile");
  }

  @Test
  void searchesNamesIdsAndBugs() {
    open("index.html");
    press("/", "jose");
    assertThat(shown()).containsExactly("José");
    Map.of("412", "ada", "ROW-wrap", "bob")
        .forEach(
            (words, student) -> {
              find("#search").clear();
              find("#search").sendKeys(words);
              assertThat(shown()).containsExactly(student);
            });
    press(" nobody");
    assertThat(find("#nobody").isDisplayed()).isTrue();
  }

  @Test
  void filtersByVerdictBugScoreAndCase() {
    open("index.html");
    find("option[value=NS]").click();
    assertThat(shown()).containsExactly("cy");
    find("#bugs button").click();
    assertThat(shown()).containsExactly("bob");
    find("#scores button").click();
    assertThat(shown()).containsExactly("José", "hostile");
    find("#hardest button").click();
    assertThat(shown()).containsExactly("bob", "José", "hostile");
    assertThat(find("#shown").getText()).isEqualTo("3 of 5");
    press(Keys.ENTER);
    assertThat(shown()).hasSize(5);
  }

  @Test
  void aMarkNamesItsCase() {
    open("index.html");
    WebElement streak = find("tbody tr:nth-child(2) .strip .WA");
    new Actions(browser).scrollToElement(streak).moveToElement(streak, 5, 0).perform();
    assertThat(streak.getDomAttribute("title")).isEqualTo("secret/hard/2-SECRET: WA");
  }

  @Test
  void stepsThroughADiagnosisFromTheIllegalMove() {
    open("feedback/bob.html");
    assertThat(find("#caption").getText())
        .isEqualTo("Move 1 of 2: illegal\nBlank from cell 2 to cell 3");
    assertThat(find("#stage.marked .moved").getText()).isEqualTo("3");
    press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT);
    assertThat(find("#stage:not(.marked)").getAccessibleName())
        .isEqualTo("Board: 1 2 3 4 blank 5 6 7 8");
    find("#film button").click();
    assertThat(find("#caption b").getText()).isEqualTo("Start");
    find("#forward").click();
    assertThat(find("#film [aria-current]").getText()).endsWith("1: illegal");
  }

  @Test
  void aHostileNameStaysTextOnEveryPage() {
    open("index.html");
    assertThat(browser.findElements(By.tagName("img"))).isEmpty();
    find("tbody tr:last-child a").click();
    for (String next : List.of("Feedback page", "")) {
      assertThat(browser.getTitle()).contains(HOSTILE);
      for (String place : List.of("h1", "#message pre", ".explanation", ".listing code")) {
        assertThat(find(place).getText()).isEqualTo(HOSTILE);
      }
      assertThat(browser.findElements(By.cssSelector("img, script"))).hasSize(1);
      if (!next.isEmpty()) {
        browser.findElement(By.linkText(next)).click();
      }
    }
    assertThat(browser.getCurrentUrl()).contains("/feedback/");
  }

  @ParameterizedTest
  @ValueSource(strings = {"index.html", "students/bob.html", "feedback/Jos%C3%A9.html"})
  void fitsAPhoneAndFollowsTheDarkScheme(String page) {
    open(page);
    String light = find("body").getCssValue("background-color");
    try {
      browser.executeCdpCommand(
          "Emulation.setDeviceMetricsOverride",
          Map.of("width", 360, "height", 740, "deviceScaleFactor", 1, "mobile", true));
      browser.executeCdpCommand(
          "Emulation.setEmulatedMedia",
          Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
      assertThat(browser.executeScript("return document.documentElement.scrollWidth"))
          .isEqualTo(360L);
      assertThat(find("body").getCssValue("background-color")).isNotEqualTo(light);
    } finally {
      browser.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
      browser.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("features", List.of()));
    }
  }
}
