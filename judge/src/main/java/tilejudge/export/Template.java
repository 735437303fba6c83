package tilejudge.export;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tilejudge.files.TextFiles;

/** The scripts and programs that go into exports, kept as resources with {@code @name@} blanks. */
final class Template {
  private static final Pattern BLANK = Pattern.compile("@(\\w+)@");

  private Template() {}

  static String text(String resource) {
    return filled(resource, Map.of());
  }

  static String filled(String resource, Map<String, ?> values) {
    try (InputStream in = requireNonNull(Template.class.getResourceAsStream(resource), resource)) {
      return BLANK
          .matcher(TextFiles.decode(in.readAllBytes()))
          .replaceAll(
              blank ->
                  Matcher.quoteReplacement(requireNonNull(values.get(blank.group(1))).toString()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
