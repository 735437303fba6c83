package tilejudge.language;

import com.google.common.base.Strings;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A file that a program could start from.
 *
 * @param uses the paths of the other files that it includes or imports, directly or not
 */
public record Start(SourceFile file, boolean readsInput, Set<String> uses) {
  /** Past this many files in one language, no start is looked for. */
  public static final int MOST_FILES = 200;

  private static final Pattern COPY_NUMBER = Pattern.compile("\\(\\d+\\)");
  private static final Pattern AID =
      Pattern.compile(
          "gen|generat\\w+|\\w*test(s|er|ing|cases?)?|check(er)?|verif\\w+|validat\\w+|grade(r)?"
              + "|stress|bench\\w*|compare|plot\\w*|draw\\w*|vis|viz|visuali\\w+|show|view(er)?|gui"
              + "|animat\\w+|convert\\w*|make|build|setup|run(ner)?|submit|scripts?|tools?"
              + "|helpers?|utils?|demo|examples?|notes?|docs?");

  public String path() {
    return file.path();
  }

  /** Whether a path, less the folders that all the files share, names a backup or a draft. */
  public static boolean isSpare(String path, List<SourceFile> all) {
    String own = belowSharedFolder(path, all);
    return COPY_NUMBER.matcher(own).find() || PathWords.countOfBackup(own) > 0;
  }

  /** The same for those, and for what students write to help themselves: tests, tools, plots. */
  public static boolean isAside(String path, List<SourceFile> all) {
    return isSpare(path, all) || isRuledOut(path, all);
  }

  /**
   * Whether a word in a path rules it out. A number alone does not: a browser calls the later of
   * two downloads "main (1).c".
   */
  public static boolean isRuledOut(String path, List<SourceFile> all) {
    String own = belowSharedFolder(path, all);
    return PathWords.countOfBackup(own) > 0 || PathWords.of(own).anyMatch(AID.asMatchPredicate());
  }

  private static String belowSharedFolder(String path, List<SourceFile> all) {
    int shared = path.length();
    for (SourceFile other : all) {
      shared = Math.min(shared, Strings.commonPrefix(path, other.path()).length());
    }
    return path.substring(path.lastIndexOf('/', shared - 1) + 1);
  }
}
