package tilejudge.site.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import java.util.Base64;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A page with the content security policy that it is served under, which allows no inline script
 * and no style attribute. The reports' templates hand numbers to their style sheet in such
 * attributes, so here those become the rules of one style element, allowed by its hash.
 */
record StrictPage(String html, String policy) {
  /** For any answer that is not a page. */
  static final String PLAIN_POLICY = policy("");

  /** Only a template can write this, since a visitor's {@code >} is escaped. */
  private static final Pattern NUMBERS = Pattern.compile(" style=\"(--[-a-z\\d:;%.]+)\">");

  static StrictPage of(String rendered) {
    Set<String> declarations = new TreeSet<>();
    StringBuilder html = new StringBuilder(rendered.length() + rendered.length() / 8);
    int copied = 0;
    for (Matcher found = NUMBERS.matcher(rendered); found.find(); copied = found.end()) {
      String numbers = found.group(1);
      declarations.add(numbers);
      html.append(rendered.substring(copied, found.start()));
      html.append(" data-numbers=\"").append(numbers).append("\">");
    }
    if (declarations.isEmpty()) {
      return new StrictPage(rendered, PLAIN_POLICY);
    }
    String rules =
        declarations.stream()
            .map(each -> "[data-numbers=\"" + each + "\"]{" + each + "}")
            .collect(Collectors.joining());
    html.append(rendered.substring(copied))
        .insert(html.indexOf("</head>"), "<style>" + rules + "</style>\n");
    byte[] hash = Hashing.sha256().hashString(rules, UTF_8).asBytes();
    return new StrictPage(
        html.toString(), policy(" 'sha256-" + Base64.getEncoder().encodeToString(hash) + "'"));
  }

  private static String policy(String moreStyles) {
    return "default-src 'none'; script-src 'self'; style-src 'self'"
        + moreStyles
        + "; img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
  }
}
