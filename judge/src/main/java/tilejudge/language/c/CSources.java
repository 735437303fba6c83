package tilejudge.language.c;

import com.google.common.io.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilejudge.language.Lexer;
import tilejudge.language.SourceFile;
import tilejudge.language.Start;
import tilejudge.language.process.SourceFolder;
import tilejudge.language.process.TokenRules;

/** Which files are C or C++, and how they belong together. */
final class CSources extends TokenRules {
  static final Lexer LEXER = new Lexer("//", Map.of("/*", "*/", "R\"(", ")\""));

  private static final Set<String> CPP_UNITS = Set.of("cpp", "cc", "cxx", "c++");
  private static final Set<String> HEADERS =
      Set.of("h", "hpp", "hh", "hxx", "h++", "inc", "inl", "ipp", "tpp", "tcc");
  private static final Set<String> INPUT =
      Set.of(
          "cin",
          "wcin",
          "scanf",
          "scanf_s",
          "getchar",
          "getchar_unlocked",
          "gets",
          "stdin",
          "STDIN_FILENO",
          "\"/dev/stdin\"");

  private final Dialect dialect;

  CSources(Dialect dialect) {
    this.dialect = dialect;
  }

  /** The dialect of a file that is compiled by itself. As for GCC, {@code .C} is C++. */
  static Optional<Dialect> dialectOf(String path) {
    if (path.endsWith(".C") || CPP_UNITS.contains(extensionOf(path))) {
      return Optional.of(Dialect.CPP);
    }
    return path.endsWith(".c") ? Optional.of(Dialect.C) : Optional.empty();
  }

  @Override
  public String title() {
    return dialect.title;
  }

  @Override
  public String extension() {
    return dialect == Dialect.C ? ".c" : ".cpp";
  }

  @Override
  public boolean isSource(String fileName) {
    return isHeader(fileName) || dialectOf(fileName).orElse(null) == dialect;
  }

  @Override
  public boolean isHeader(String fileName) {
    return HEADERS.contains(extensionOf(fileName));
  }

  @Override
  public boolean buildsWith(String fileName) {
    return dialectOf(fileName).isPresent();
  }

  @Override
  public boolean isMainFile(String fileName) {
    return dialectOf(fileName).isPresent() && stem(fileName).equalsIgnoreCase("main");
  }

  @Override
  public Optional<String> adviceFor(String fileName) {
    return Set.of("exe", "o", "obj").contains(extensionOf(fileName)) || fileName.equals("a.out")
        ? Optional.of("Compiled code is not graded; the source files are needed.")
        : Optional.empty();
  }

  /** CMake keeps programs of its own there, with which it tries the compiler. */
  @Override
  public boolean isToolsOwn(String name) {
    return name.equals("CMakeFiles") || name.startsWith("cmake-build-");
  }

  @Override
  public boolean isProjectPart(String name) {
    return name.equals("CMakeLists.txt") || name.equals("include");
  }

  @Override
  public boolean haveSameCode(String text, String otherText) {
    return LEXER.words(text).equals(LEXER.words(otherText));
  }

  @Override
  protected boolean startsAlone(String text) {
    return definesMain(text, true);
  }

  /** A C file's {@code main} starts a C++ program if the C++ files beside it have none. */
  @Override
  public List<Start> starts(List<SourceFile> sources) {
    Map<String, Set<String>> uses = uses(sources);
    List<SourceFile> cpp = withMain(Dialect.CPP, sources, uses);
    boolean mixed = cpp.isEmpty() && !units(Dialect.CPP, sources).isEmpty();
    List<SourceFile> files = dialect == Dialect.CPP ? cpp : List.of();
    if (mixed == (dialect == Dialect.CPP)) {
      files = withMain(Dialect.C, sources, uses);
    }
    Set<String> reading = paths(sources, CSources::readsInput);
    Set<String> mains = paths(sources, text -> definesMain(text, true));
    List<Start> starts = new ArrayList<>();
    for (SourceFile file : files) {
      Set<String> used = uses.getOrDefault(file.path(), Set.of());
      Predicate<String> isPart =
          path ->
              path.equals(file.path())
                  || used.contains(path)
                  || (!mains.contains(path) && (mains.size() == 1 || implementsAny(path, used)));
      starts.add(new Start(file, reading.stream().anyMatch(isPart), used));
    }
    return starts;
  }

  /** Whether a file is named like one of these headers. */
  static boolean implementsAny(String path, Set<String> headers) {
    return headers.stream().anyMatch(header -> stem(header).equalsIgnoreCase(stem(path)));
  }

  static List<SourceFile> units(Dialect wanted, List<SourceFile> sources) {
    return sources.stream().filter(file -> dialectOf(file.path()).orElse(null) == wanted).toList();
  }

  /** A {@code main} under {@code #if} is usually a part's own test, so it counts only if alone. */
  private static List<SourceFile> withMain(
      Dialect wanted, List<SourceFile> sources, Map<String, Set<String>> uses) {
    for (boolean conditional : List.of(false, true)) {
      Set<String> mains = paths(sources, text -> definesMain(text, conditional));
      List<SourceFile> found =
          units(wanted, sources).stream()
              .filter(
                  file ->
                      mains.contains(file.path())
                          || !Collections.disjoint(mains, uses.getOrDefault(file.path(), Set.of())))
              .toList();
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  private static Set<String> paths(List<SourceFile> sources, Predicate<String> ofText) {
    return sources.stream()
        .filter(file -> ofText.test(file.text()))
        .map(SourceFile::path)
        .collect(Collectors.toSet());
  }

  private static boolean definesMain(String text, boolean evenUnderIf) {
    List<String> words = text.contains("main") ? LEXER.words(text) : List.of();
    int braces = 0;
    int conditions = 0;
    boolean inMain = false;
    for (int i = 0; i + 1 < words.size(); i++) {
      String next = words.get(i + 1);
      switch (words.get(i)) {
        case "main" ->
            inMain = braces <= 0 && next.equals("(") && (i == 0 || !words.get(i - 1).equals(":"));
        case "#" -> conditions += next.startsWith("if") ? 1 : next.equals("endif") ? -1 : 0;
        case "{" -> {
          if (inMain && (evenUnderIf || conditions == 0)) {
            return true;
          }
          inMain = false;
          braces++;
        }
        case "}" -> braces--;
        case ";" -> inMain = false;
        default -> {}
      }
    }
    return false;
  }

  static boolean hasVoidMain(String text) {
    List<String> words = LEXER.words(text);
    return Collections.indexOfSubList(words, List.of("void", "main", "(")) >= 0
        && Collections.indexOfSubList(words, List.of("int", "main", "(")) < 0;
  }

  private static boolean readsInput(String text) {
    List<String> words = LEXER.words(text);
    return words.stream().anyMatch(INPUT::contains)
        || Collections.indexOfSubList(words, List.of("read", "(", "0")) >= 0;
  }

  /** As the compiler looks: beside the file, and then in every folder. */
  @Override
  protected Set<String> namedBy(SourceFile file, List<SourceFile> all) {
    Set<String> names = new HashSet<>();
    List<String> words = LEXER.words(file.text());
    for (int i = 2; i < words.size(); i++) {
      if (words.get(i - 2).equals("#") && words.get(i - 1).equals("include")) {
        List<String> rest = words.subList(i, Math.min(words.size(), i + 20));
        boolean angled = rest.get(0).equals("<") && rest.contains(">");
        names.add(
            angled
                ? String.join("", rest.subList(1, rest.indexOf(">")))
                : rest.get(0).replace("\"", "").replace('\\', '/'));
      }
    }
    Set<String> paths = new TreeSet<>(all.stream().map(SourceFile::path).toList());
    Set<String> named = new HashSet<>();
    for (String name : names) {
      String beside = Files.simplifyPath(SourceFolder.folderOf(file.path()) + name);
      Stream.<Predicate<String>>of(
              beside::equals, path -> ("/" + path).endsWith("/" + name), beside::equalsIgnoreCase)
          .map(rule -> paths.stream().filter(rule).toList())
          .filter(found -> !found.isEmpty())
          .findFirst()
          .ifPresent(named::addAll);
    }
    return named;
  }

  private static String stem(String path) {
    String name = SourceFolder.fileName(path);
    return name.substring(0, Math.max(0, name.lastIndexOf('.')));
  }
}
