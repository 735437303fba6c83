package tilejudge.language;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words in a file's path, in any language's files. */
public final class PathWords {
  /** What people, and their file managers, call a file or folder that is not the real one. */
  private static final Set<String> BACKUP =
      Set.of(
          ("old older backup backups bak bkp orig archive archived previous draft drafts scratch"
                  + " unused tmp temp copy copies kopie kopia copie copia cópia копия 副本 コピー 복사본")
              .split(" ", 0));

  private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

  private PathWords() {}

  /** In lower case. */
  static Stream<String> of(String path) {
    return BETWEEN_WORDS.splitAsStream(path).map(word -> word.toLowerCase(Locale.ROOT));
  }

  /** How many of them name a backup or a draft. */
  public static long countOfBackup(String path) {
    return of(path).filter(BACKUP::contains).count();
  }
}
