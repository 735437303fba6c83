package tilejudge.language.java.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import tilejudge.problem.ProvidedFiles;

/** A student's sources beside the provided ones, which replace any file or class of their name. */
final class JoinedCode {
  private final int release;
  private final List<String> submitted;
  private final Map<String, String> own;
  private final Map<String, String> provided = new LinkedHashMap<>();
  private final Map<String, byte[]> library = new TreeMap<>();
  private final List<String> replaced = new ArrayList<>();
  private List<Outline> outlines = List.of();

  /** The student's package and a dot, if provided classes that had none were moved there. */
  private String movedTo = "";

  /** With nothing provided. */
  JoinedCode(Map<String, String> texts, int release) {
    this.submitted = List.copyOf(texts.keySet());
    this.own = new LinkedHashMap<>(texts);
    this.release = release;
  }

  JoinedCode(Map<String, String> texts, int release, ProvidedFiles files, Compiler.Job compiler) {
    this(texts, release);
    files
        .sources()
        .forEach((name, text) -> provided.put(Request.PROVIDED + files.path() + "/" + name, text));
    library.putAll(Library.of(files));
    outline(compiler);
    if (moveToStudentsPackage()) {
      outline(compiler);
    }
    ownFiles().forEach(this::giveWay);
    if (!replaced.isEmpty()) {
      outline(compiler);
    }
  }

  private void outline(Compiler.Job compiler) {
    Map<String, String> all = new LinkedHashMap<>(own);
    all.putAll(provided);
    outlines = all.isEmpty() ? List.of() : compiler.outline(Request.ofAll(all, release));
  }

  /** Many editors put a student's classes in a package, where a driver would not find them. */
  private boolean moveToStudentsPackage() {
    List<Outline> loose = providedFiles().stream().filter(JoinedCode::hasNoPackage).toList();
    Set<String> packages =
        ownFiles().stream()
            .flatMap(file -> file.classes().stream())
            .filter(this::isCalled)
            .map(MemoryFiles::packageOf)
            .collect(Collectors.toSet());
    String name = packages.size() == 1 ? packages.iterator().next() : "";
    if (name.isEmpty()
        || loose.stream().anyMatch(file -> file.names().contains(Outline.simpleName(name)))) {
      return false;
    }
    // On the first line, so that the lines keep their numbers.
    loose.forEach(file -> provided.merge(file.path(), "package " + name + "; ", (t, p) -> p + t));
    movedTo = name + ".";
    return true;
  }

  private static boolean hasNoPackage(Outline file) {
    return file.classes().stream().noneMatch(name -> name.contains("."));
  }

  /** Whether provided code names a class that it does not declare. */
  private boolean isCalled(String className) {
    String name = Outline.simpleName(className);
    return providedFiles().stream().anyMatch(file -> file.names().contains(name))
        && providedFiles().stream().noneMatch(file -> file.declares(name));
  }

  private void giveWay(Outline file) {
    Set<String> taken = providedClasses().keySet();
    List<String> lost =
        file.classes().stream().filter(c -> taken.contains(c) || library.containsKey(c)).toList();
    if (providedFiles().stream().anyMatch(other -> haveOneName(file, other))
        || (!lost.isEmpty() && lost.size() == file.classes().size())) {
      own.remove(file.path());
      replaced.add(file.path());
    } else if (!file.bounds().isEmpty()) {
      for (String name : lost) {
        own.computeIfPresent(file.path(), (path, text) -> file.without(name, text));
        replaced.add("the class " + name + " in " + file.path());
      }
    }
  }

  private static boolean haveOneName(Outline file, Outline other) {
    return new SourceName(file.path()).stem().equals(new SourceName(other.path()).stem())
        && packagesOf(file).equals(packagesOf(other));
  }

  private static Set<String> packagesOf(Outline file) {
    return file.classes().stream().map(MemoryFiles::packageOf).collect(Collectors.toSet());
  }

  /** The student's sources that are left, all as roots. */
  Request own() {
    return Request.ofAll(own, release);
  }

  List<Outline> ownFiles() {
    return outlines.stream().filter(file -> own.containsKey(file.path())).toList();
  }

  List<Outline> providedFiles() {
    return outlines.stream().filter(file -> provided.containsKey(file.path())).toList();
  }

  /** What was the student's, and gave way to something provided. */
  List<String> replaced() {
    return replaced;
  }

  /** The name that a provided class has here. */
  String nameOf(String providedClass) {
    return providedClasses().containsKey(movedTo + providedClass)
        ? movedTo + providedClass
        : providedClass;
  }

  /** Whether a provided class has a {@code main} and calls on a class of the student's. */
  boolean hasDriver() {
    return providedFiles().stream()
        .anyMatch(file -> file.hasMain() && ownFiles().stream().anyMatch(file::mentions));
  }

  /** The paths of the submitted files that are no part of a program made from these. */
  List<String> leftOutBeside(Set<String> used) {
    return submitted.stream()
        .filter(path -> !used.contains(path) && !path.endsWith("package-info.java"))
        .toList();
  }

  boolean isInLibrary(String className) {
    return library.containsKey(className);
  }

  private Map<String, String> providedClasses() {
    Map<String, String> paths = new TreeMap<>();
    providedFiles().forEach(file -> file.classes().forEach(c -> paths.putIfAbsent(c, file.path())));
    return paths;
  }

  /** The same run of javac, which may now read the provided sources and jars too. */
  Request joined(Request request) {
    Map<String, String> texts = new LinkedHashMap<>(request.texts());
    texts.putAll(provided);
    Map<String, String> sourcePath = new LinkedHashMap<>(request.sourcePath());
    sourcePath.putAll(providedClasses());
    Map<String, byte[]> classPath = new TreeMap<>(library);
    classPath.keySet().removeAll(sourcePath.keySet());
    return new Request(texts, request.roots(), sourcePath, classPath, request.release());
  }

  /** From the provided sources, into whichever of the student's they need. */
  Request fromProvided() {
    Map<String, String> paths = new SourcePath(providedFiles().get(0), ownFiles()).paths();
    return joined(new Request(own, List.copyOf(provided.keySet()), paths, release));
  }

  /** The words on one line of a provided source. They are secret. */
  Set<String> wordsAt(Output.Message error) {
    return provided
        .getOrDefault(error.path(), "")
        .lines()
        .skip(Math.max(0, error.line() - 1))
        .limit(1)
        .flatMap(line -> List.of(line.split("\\P{javaJavaIdentifierPart}+", 0)).stream())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /**
   * The compiled classes and the library's. Only the student's keep their lines, so that a crash is
   * placed in the student's code and names none of a driver's variables.
   */
  Map<String, byte[]> withLibrary(Map<String, byte[]> classes, Map<String, String> origins) {
    Map<String, byte[]> all = new TreeMap<>(library);
    classes.forEach(
        (name, bytes) ->
            all.put(
                name,
                own.containsKey(origins.get(name)) ? bytes : Library.withoutDebugData(bytes)));
    return all;
  }
}
