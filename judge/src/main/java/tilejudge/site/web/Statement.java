package tilejudge.site.web;

import com.google.common.html.HtmlEscapers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import tilejudge.files.TextFiles;
import tilejudge.limits.Size;
import tilejudge.problem.Problem;
import tilejudge.problem.ProblemFiles;

/** A problem's statement as HTML. Its author's own HTML stays text, and comments are left out. */
final class Statement {
  private static final Pattern COMMENT = Pattern.compile("(?s)<!--.*?-->");
  private static final Size LARGEST = Size.megabytes(1);
  private static final List<Extension> TABLES = List.of(TablesExtension.create());
  private static final Pattern PICTURE =
      Pattern.compile(
          "(?i)(?:\\./)?(?!(?:data/)?secret/)((?:\\w[\\w .-]*/)*\\w[\\w .-]*\\.(png|jpe?g|gif|webp|svg))");

  private Statement() {}

  /** Empty if the problem has none that a page can hold. LaTeX is shown as it was written. */
  static String html(Problem problem) {
    Optional<Path> markdown = file(problem, ".md");
    if (markdown.isEmpty()) {
      return file(problem, ".tex")
          .map(
              tex ->
                  "<pre><code>"
                      + HtmlEscapers.htmlEscaper().escape(TextFiles.read(tex, LARGEST))
                      + "</code></pre>")
          .orElse("");
    }
    Node document =
        Parser.builder().extensions(TABLES).build().parse(TextFiles.read(markdown.get(), LARGEST));
    // The page has the title already.
    if (document.getFirstChild() instanceof Heading title && title.getLevel() == 1) {
      title.unlink();
    }
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(HtmlBlock html) {
            html.setLiteral(COMMENT.matcher(html.getLiteral()).replaceAll(""));
            if (html.getLiteral().isBlank()) {
              html.unlink();
            }
          }

          @Override
          public void visit(HtmlInline html) {
            html.setLiteral(COMMENT.matcher(html.getLiteral()).replaceAll(""));
          }
        });
    return HtmlRenderer.builder()
        .extensions(TABLES)
        .escapeHtml(true)
        .sanitizeUrls(true)
        .attributeProviderFactory(
            unused ->
                (node, tag, attributes) -> {
                  if (node instanceof Image image) {
                    attributes.put("src", embedded(markdown.get(), image.getDestination()));
                  }
                })
        .build()
        .render(document);
  }

  /** Whether the statement's HTML has this text as a block of its own. */
  static boolean shows(String html, String text) {
    return html.contains(
        "<code>" + HtmlEscapers.htmlEscaper().escape(text.stripTrailing()) + "\n</code></pre>");
  }

  /** The English one, if there are several. */
  static Optional<Path> file(Problem problem, String ending) {
    return ProblemFiles.statementFiles(problem.folder()).stream()
        .filter(file -> file.toString().endsWith(ending))
        .min(Comparator.comparing(file -> !file.toString().endsWith(".en" + ending)));
  }

  /** Only a picture beside the statement is shown, so that a page loads nothing from elsewhere. */
  private static String embedded(Path statement, String destination) {
    Matcher picture = PICTURE.matcher(destination);
    try {
      if (picture.matches()
          && Files.size(statement.resolveSibling(picture.group(1))) <= LARGEST.bytes()) {
        String type =
            picture
                .group(2)
                .toLowerCase(Locale.ROOT)
                .replace("jpg", "jpeg")
                .replace("svg", "svg+xml");
        return "data:image/"
            + type
            + ";base64,"
            + Base64.getEncoder()
                .encodeToString(Files.readAllBytes(statement.resolveSibling(picture.group(1))));
      }
      return "data:,";
    } catch (IOException missing) {
      return "data:,";
    }
  }
}
