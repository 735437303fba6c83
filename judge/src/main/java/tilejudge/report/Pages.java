package tilejudge.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.net.URLEncoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tilejudge.explain.StudentView;
import tilejudge.files.SafeNames;
import tilejudge.files.Template;

/**
 * The HTML pages of one run. Each carries its own style and script, and a policy that lets it load
 * nothing else. A page depends on its content alone, so an unchanged one need not be rewritten.
 */
public final class Pages {
  static final String INDEX = "index.html";

  /** What goes into a page's {@code style} and {@code script} elements; no other script may run. */
  public record Assets(String style, String script, String scriptHash) {}

  private final TemplateEngine engine = TemplateEngine.createPrecompiled(ContentType.Html);
  private final Assets classAssets = assets("class");
  private final Assets studentAssets = assets("student");
  private final Map<String, String> fileNames = new HashMap<>();
  private final Results results;

  Pages(Results results) {
    this.results = results;

    SafeNames names = new SafeNames();
    results.submissions().forEach(s -> fileNames.put(s.name(), names.claim(s.name())));
  }

  /** Names the student's two pages and folder of sources. */
  String fileName(StudentResult student) {
    return Objects.requireNonNull(fileNames.get(student.name()));
  }

  /** The last part of the address of either of the student's pages. */
  public String link(StudentResult student) {
    return URLEncoder.encode(fileName(student), UTF_8).replace("+", "%20") + ".html";
  }

  byte[] index(List<String> notices) {
    return render(
        "index.jte",
        Map.of(
            "assets", classAssets,
            "results", results,
            "overview", new Overview(results),
            "pages", this,
            "notices", notices));
  }

  /** The teacher's page about the student at this place in the results. */
  byte[] student(int index) {
    return render(
        "student.jte",
        Map.of("assets", studentAssets, "results", results, "index", index, "pages", this));
  }

  /** The template is handed no classmate and no secret, so it cannot show one. */
  byte[] feedback(StudentResult student) {
    Results own = results.forStudent(student, StudentView.afterGrading(results.rules().feedback()));
    return render("feedback.jte", Map.of("assets", studentAssets, "results", own));
  }

  private byte[] render(String template, Map<String, Object> parameters) {
    StringOutput html = new StringOutput(1 << 15);
    engine.render(template, parameters, html);
    return html.toString().getBytes(UTF_8);
  }

  private static Assets assets(String kind) {
    String script = Template.text(Pages.class, kind + ".js");
    byte[] hash = Hashing.sha256().hashString(script, UTF_8).asBytes();
    return new Assets(
        Template.text(Pages.class, "page.css") + Template.text(Pages.class, kind + ".css"),
        script,
        "sha256-" + Base64.getEncoder().encodeToString(hash));
  }
}
