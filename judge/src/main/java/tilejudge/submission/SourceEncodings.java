package tilejudge.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilejudge.files.TextFiles;
import tilejudge.files.UnusableInputException;
import tilejudge.language.EncodingAdvice;
import tilejudge.language.SourceRules;

/**
 * The encodings of sources that have no byte-order mark, as the user named them.
 *
 * @param byStudent the exceptions to {@code usual}, by a student's name or id
 */
public record SourceEncodings(Charset usual, Map<String, Charset> byStudent) {
  public static final SourceEncodings DEFAULT = new SourceEncodings(UTF_8, Map.of());

  /**
   * One student's encoding.
   *
   * @param forWholeClass whether it was named without this student in mind
   */
  record Choice(Charset charset, boolean forWholeClass) {
    /** Text in another encoding is almost never valid UTF-8, so such a file is a doubt. */
    String decode(byte[] content, String path, SourceRules rules) throws Refusal {
      String text = TextFiles.decode(content, charset);
      if (forWholeClass && !charset.equals(UTF_8)) {
        String unicode = TextFiles.decode(content);
        if (!unicode.equals(text)
            && unicode.indexOf('\ufffd') < 0
            && unicode.indexOf('\0') < 0
            && !rules.haveSameCode(text, unicode)) {
          throw new Refusal(
              "%s is valid UTF-8, and its code reads differently in %s. To read it as UTF-8, %s."
                  .formatted(path, charset, EncodingAdvice.AS_UTF_8));
        }
      }
      return text;
    }
  }

  public SourceEncodings {
    byStudent = Map.copyOf(byStudent);
  }

  /** By each student's unique name. Refuses a name that is not exactly one student's. */
  Map<String, Choice> choices(List<StudentAttempts> students) {
    Map<String, Choice> choices = new HashMap<>();
    students.forEach(each -> choices.put(each.name(), new Choice(usual, students.size() > 1)));
    byStudent.forEach(
        (who, charset) -> choices.put(find(who, students), new Choice(charset, false)));
    return choices;
  }

  private static String find(String who, List<StudentAttempts> students) {
    String key = Students.key(Normalizer.normalize(who, Normalizer.Form.NFC));
    List<String> found =
        students.stream()
            .filter(each -> Students.key(each.name()).equals(key) || who.equals(each.owner().id()))
            .map(StudentAttempts::name)
            .toList();
    if (found.contains(who) || found.size() == 1) {
      return found.size() == 1 ? found.get(0) : who;
    }
    throw new UnusableInputException(
        "--encoding names \"%s\", who is %s. Use the name or the id that the results show."
            .formatted(who, found.isEmpty() ? "not in this class" : String.join(" or ", found)));
  }
}
