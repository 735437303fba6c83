package tilejudge.export;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Markdown statement as LaTeX. Headings, code and bold are carried over, each item of a list
 * becomes a paragraph, and anything else stays the text that it was.
 */
final class Latex {
  private static final Pattern HEADING = Pattern.compile("(#{1,6}) +(.*)");
  private static final Pattern ITEM = Pattern.compile(" *(?:[-*+]|\\d+\\.) .*|\\|.*");
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");
  private static final Pattern BOLD = Pattern.compile("\\*\\*([^*{}]+)\\*\\*");

  private Latex() {}

  static String statement(String title, String markdown) {
    String name = title.replaceAll("\\s+", " ");
    StringBuilder tex = new StringBuilder("\\problemname{" + escape(name) + "}\n");
    if (!escape(name).equals(name)) {
      tex.append("%% plainproblemname: ").append(name).append('\n');
    }
    boolean verbatim = false;
    boolean first = true;
    for (String line : markdown.strip().lines().toList()) {
      Matcher heading = HEADING.matcher(line);
      if (line.startsWith("```")) {
        verbatim = !verbatim;
        tex.append(verbatim ? "\\begin{verbatim}" : "\\end{verbatim}");
      } else if (verbatim) {
        tex.append(line.replace("\\end{verbatim}", "\\end {verbatim}"));
      } else if (!heading.matches()) {
        tex.append(ITEM.matcher(line).matches() ? "\n" : "").append(inline(line));
      } else if (!first || heading.group(1).length() > 1) {
        tex.append("\\section*{").append(inline(heading.group(2))).append('}');
      }
      tex.append('\n');
      first = false;
    }
    return tex + (verbatim ? "\\end{verbatim}\n" : "");
  }

  private static String inline(String line) {
    return BOLD.matcher(CODE.matcher(escape(line)).replaceAll("\\\\texttt{$1}"))
        .replaceAll("\\\\textbf{$1}");
  }

  private static String escape(String text) {
    StringBuilder safe = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      safe.append(
          switch (c) {
            case '#', '$', '%', '&', '_', '{', '}' -> "\\" + c;
            case '\\' -> "\\textbackslash{}";
            case '^' -> "\\textasciicircum{}";
            case '~' -> "\\textasciitilde{}";
            default -> String.valueOf(c);
          });
    }
    return safe.toString();
  }
}
