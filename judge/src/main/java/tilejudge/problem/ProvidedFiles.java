package tilejudge.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilejudge.files.TextFiles;
import tilejudge.files.UnusableInputException;

/**
 * The teacher's files that join every submission in one language.
 *
 * @param path their folder in the problem's, with {@code /} between folders
 * @param sources each one's text, by its path below that folder
 */
public record ProvidedFiles(
    String path, SortedMap<String, String> sources, SortedMap<String, Jar> jars) {
  public static final ProvidedFiles NONE = new ProvidedFiles("", new TreeMap<>(), new TreeMap<>());

  /** The one language that has jars, and a class to run. */
  public static final String JAVA = "java";

  /** The folder of the provided sources that students may read. */
  public static final String PUBLIC = "public/";

  private static final int MOST_FILES = 200;
  private static final Pattern HEADER = Pattern.compile("(?is).*\\.(h|hh|hpp|hxx|inc)");
  private static final Pattern NO_CODE =
      Pattern.compile("(?is)(.*/)?((readme|licen[cs]e|copying|notice)[^/]*|.*\\.(md|class|pyc))");
  private static final Map<String, Pattern> FILES_BY_LANGUAGE = new LinkedHashMap<>();

  static {
    FILES_BY_LANGUAGE.put(JAVA, Pattern.compile("(?is).*\\.(java|jar)"));
    FILES_BY_LANGUAGE.put("c", Pattern.compile("(?s).*\\.c"));
    FILES_BY_LANGUAGE.put("cpp", Pattern.compile("(?s).*\\.(C|(?i:cc|cpp|cxx|c\\+\\+))"));
    FILES_BY_LANGUAGE.put("python", Pattern.compile("(?is).*\\.py3?"));
  }

  /** Those that files can be provided for. */
  public static List<String> languages() {
    return List.copyOf(FILES_BY_LANGUAGE.keySet());
  }

  /** A folder's files, by the languages that have any. Headers alone serve both C and C++. */
  static Map<String, ProvidedFiles> byLanguage(Path problem, Path folder) {
    Map<String, ProvidedFiles> all = new LinkedHashMap<>();
    languages().forEach(language -> all.put(language, read(problem, folder, language)));
    all.values().removeIf(ProvidedFiles::isEmpty);
    Map<String, ProvidedFiles> withCode = new LinkedHashMap<>(all);
    withCode
        .values()
        .removeIf(
            each ->
                each.jars.isEmpty()
                    && each.sources.keySet().stream().allMatch(HEADER.asMatchPredicate()));
    return withCode.containsKey("c") || withCode.containsKey("cpp") ? withCode : all;
  }

  /** Refuses a file that is in no language, since a program would look for it in vain. */
  public static ProvidedFiles read(Path problem, Path folder, String language) {
    if (!Files.isDirectory(folder)) {
      throw new UnusableInputException(folder + " must be a folder of sources and jars");
    }
    Map<String, Path> files = new TreeMap<>(FolderListing.of(folder));
    if (files.size() > MOST_FILES) {
      throw new UnusableInputException(
          folder + " holds more than " + MOST_FILES + " files; put a library in a jar");
    }
    SortedMap<String, String> sources = new TreeMap<>();
    SortedMap<String, Jar> jars = new TreeMap<>();
    files.forEach(
        (name, file) -> {
          FolderListing.requireInside(problem, file);
          if (isIn(language, name) && name.matches("(?is).*\\.jar")) {
            jars.put(name, new Jar(file));
          } else if (isIn(language, name)) {
            sources.put(name, TextFiles.read(file, ProgramFiles.LARGEST_SOURCE));
          } else if (!NO_CODE.matcher(name).matches()
              && languages().stream().noneMatch(other -> isIn(other, name))) {
            throw new UnusableInputException(
                file
                    + " is neither a source nor a jar, and tilejudge gives a program no other"
                    + " file; move it out of that folder");
          }
        });
    return new ProvidedFiles(ProgramFiles.pathIn(problem, folder), sources, jars);
  }

  private static boolean isIn(String language, String name) {
    Pattern own = FILES_BY_LANGUAGE.get(language);
    return (own != null && own.matcher(name).matches())
        || (language.startsWith("c") && HEADER.matcher(name).matches());
  }

  public boolean isEmpty() {
    return sources.isEmpty() && jars.isEmpty();
  }

  /**
   * What students may have: libraries, and all under {@link #PUBLIC}. Beside a driver any other
   * source could be part of it, and only Java's {@code main} says whether there is one.
   */
  ProvidedFiles forStudents(String language, @Nullable String main) {
    SortedMap<String, String> open = new TreeMap<>(sources);
    if (main != null || !language.equals(JAVA)) {
      open.keySet().removeIf(name -> !name.startsWith(PUBLIC));
    }
    SortedMap<String, Jar> libraries = new TreeMap<>(jars);
    libraries
        .entrySet()
        .removeIf(
            jar ->
                main != null
                    && !jar.getKey().startsWith(PUBLIC)
                    && jar.getValue().classes().containsKey(main));
    return new ProvidedFiles(path, open, libraries);
  }
}
