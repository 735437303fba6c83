package tilejudge.language.java.fix;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import tilejudge.language.java.compile.Library;
import tilejudge.problem.ProvidedFiles;

/**
 * The teacher's code that is compiled with a program, but never edited or quoted.
 *
 * @param library the classes of its jars, by binary name
 */
record Provided(List<String> texts, Map<String, byte[]> library) {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s");

  static Provided of(ProvidedFiles files) {
    return new Provided(List.copyOf(files.sources().values()), Library.of(files));
  }

  boolean isNone() {
    return texts.isEmpty() && library.isEmpty();
  }

  /** As a build leaves it when it has moved a driver into the student's package. */
  Provided besideMain(String mainClass) {
    int dot = mainClass.lastIndexOf('.');
    String line = dot < 0 ? "" : "package " + mainClass.substring(0, dot) + "; ";
    return new Provided(
        texts.stream().map(text -> PACKAGE.matcher(text).find() ? text : line + text).toList(),
        library);
  }
}
