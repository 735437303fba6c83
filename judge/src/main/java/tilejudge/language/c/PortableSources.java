package tilejudge.language.c;

import com.google.common.io.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilejudge.language.SourceFile;
import tilejudge.language.process.SourceFolder;

/**
 * Makes sources mean here what they meant on the student's machine. Every line keeps its number.
 */
final class PortableSources {
  /**
   * GBK and Shift JIS have letters that end in a backslash, which would comment out the next line.
   */
  private static final Pattern FALSE_CONTINUATION =
      Pattern.compile("(?<=\ufffd)\\\\(?=[ \t]*[\r\n])");

  /** It only asks for x86's newer instructions, and on Arm is an error. */
  private static final Pattern X86_TARGET =
      Pattern.compile("(?m)^[ \t]*+#[ \t]*+pragma[ \t]++GCC[ \t]++target\\b[^\\\\\r\n/]*");

  private static final Pattern INCLUDE =
      Pattern.compile("(?m)^([ \t]*+#[ \t]*+include[ \t]*+[\"<])([^\">\r\n]{1,300})");

  private PortableSources() {}

  static SourceFile of(SourceFile source, List<SourceFile> all, Gcc gcc) {
    String text = FALSE_CONTINUATION.matcher(source.text()).replaceAll("");
    text = Gcc.ON_X86 ? text : X86_TARGET.matcher(text).replaceAll("");
    return new SourceFile(
        source.path(),
        INCLUDE
            .matcher(text)
            .replaceAll(
                line -> {
                  String name = line.group(2).replace('\\', '/');
                  boolean own = line.group(1).endsWith("\"") && !gcc.hasHeader(name);
                  return Matcher.quoteReplacement(
                      line.group(1) + (own ? asSpelt(name, source, all) : name));
                }));
  }

  /** Windows and macOS find a file in any letter case. The name stays unless just one file fits. */
  private static String asSpelt(String name, SourceFile includer, List<SourceFile> all) {
    String beside = "/" + Files.simplifyPath(SourceFolder.folderOf(includer.path()) + name);
    String tail = name.replaceFirst("^(\\.\\.?/)+", "");
    List<String> spellings =
        all.stream()
            .map(file -> "/" + file.path())
            .filter(path -> tail.equals(name) || path.equalsIgnoreCase(beside))
            .filter(path -> endsWithAnyCase(path, "/" + tail))
            .map(path -> path.substring(path.length() - tail.length()))
            .distinct()
            .toList();
    return spellings.size() == 1
        ? name.substring(0, name.length() - tail.length()) + spellings.get(0)
        : name;
  }

  private static boolean endsWithAnyCase(String text, String end) {
    return text.regionMatches(true, text.length() - end.length(), end, 0, end.length());
  }
}
