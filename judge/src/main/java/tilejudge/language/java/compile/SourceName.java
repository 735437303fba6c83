package tilejudge.language.java.compile;

import java.util.List;
import java.util.regex.Pattern;
import tilejudge.language.PathWords;

/** What a source's path says about it. */
final class SourceName {
  private static final Pattern NUMBERED_COPY = Pattern.compile("\\(\\d+\\)$");

  private final String path;
  private final List<String> folders;
  private final String stem;
  private final long setAsideWords;
  private final long backupSigns;

  SourceName(String path) {
    this.path = path;
    List<String> parts = List.of(path.split("/", -1));
    folders = parts.subList(0, parts.size() - 1);
    stem = stemOf(path);
    setAsideWords = PathWords.countOfBackup(path);
    backupSigns = setAsideWords + (NUMBERED_COPY.matcher(stem).find() ? 1 : 0);
  }

  /** All that the compile worker may use here, since it has no other part of the judge. */
  static String stemOf(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name;
  }

  String path() {
    return path;
  }

  String stem() {
    return stem;
  }

  int depth() {
    return folders.size();
  }

  /** Means something only beside another file's, since a whole submission can lie in "copy". */
  long backupSigns() {
    return backupSigns;
  }

  /**
   * Whether a word in its path, such as "old", rules it out beside another file. A number does not:
   * a browser calls the later of two downloads "Main (1).java".
   */
  boolean isRuledOutBeside(SourceName other) {
    return setAsideWords > other.setAsideWords;
  }

  boolean isNamedAfter(String className) {
    return stem.equals(Outline.simpleName(className));
  }

  int foldersSharedWith(SourceName other) {
    int shared = 0;
    while (shared < Math.min(depth(), other.depth())
        && folders.get(shared).equals(other.folders.get(shared))) {
      shared++;
    }
    return shared;
  }

  boolean isBeside(SourceName other) {
    return folders.equals(other.folders);
  }

  boolean isAbove(SourceName other) {
    return depth() < other.depth() && foldersSharedWith(other) == depth();
  }
}
