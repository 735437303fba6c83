package tilejudge.language.java.compile;

import static tilejudge.language.Build.Cause.IN_DOUBT;
import static tilejudge.language.Build.Cause.NOT_A_PROGRAM;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import com.google.common.graph.Traverser;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tilejudge.language.java.compile.Candidate.Attempt;
import tilejudge.language.java.compile.Candidate.Broken;
import tilejudge.language.java.compile.Candidate.Built;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.terminal.Words;

/**
 * Finds the program among one submission's files. They are compiled together, which for most
 * submissions is all. If that fails, each file with a {@code main} is compiled with just what it
 * uses.
 */
final class ProgramSearch {
  private static final int MOST_FILES_TRIED = 24;
  private static final int MOST_MAINS = 200;
  private static final int MOST_NAMED = 10;
  static final String WHAT_TO_DO = " Remove what is not meant, and grade again.";

  private final Compiler.Job compiler;
  private final JoinedCode code;
  private final CompileErrors failures;
  private final Request everything;
  private final Map<String, String> texts;

  /** How many files with a main were past {@link #MOST_FILES_TRIED}. */
  private int untried;

  /** The files without a main, if the files did not compile together. */
  private List<Outline> helperFiles = List.of();

  ProgramSearch(Compiler.Job compiler, JoinedCode code, CompileErrors failures) {
    this.compiler = compiler;
    this.code = code;
    this.failures = failures;
    this.everything = code.own();
    this.texts = everything.texts();
  }

  Compilation find() {
    Output output = texts.isEmpty() ? Output.EMPTY : compiler.compile(code.joined(everything));
    Attempt whole = new Attempt(everything, output, Optional.empty());
    List<Candidate> candidates =
        whole.output().compiled() || texts.size() == 1 ? List.copyOf(builtBy(whole)) : fileByFile();
    if (candidates.size() > MOST_MAINS) {
      throw PastLimit.of(candidates.size() + " main methods", MOST_MAINS);
    } else if (!candidates.isEmpty()) {
      return decide(Choice.among(candidates));
    } else if (!whole.output().compiled()) {
      return failures.of(everything, whole.output().errors());
    } else if (code.hasDriver()) {
      return new Compilation.Failed(
          IN_DOUBT,
          "The program has no main method, but a provided class has one that calls it. To run that class, name it as `main` in problem.yaml.");
    }
    return failures.withReplaced(
        new Compilation.Failed(
            NOT_A_PROGRAM,
            (whole.output().classes().isEmpty()
                    ? "The source holds no class, so there is"
                    : "There is")
                + " no main method. One class needs: public static void main(String[] args)"));
  }

  /** A provided class runs only if the problem names it. */
  private List<Built> builtBy(Attempt attempt) {
    return EntryPoint.allIn(new Classes(attempt.output())).stream()
        .filter(entry -> texts.containsKey(entry.path()))
        .map(entry -> new Built(entry, new SourceName(entry.path()), attempt))
        .toList();
  }

  private List<Candidate> fileByFile() {
    // Without its NULs, UTF-16 that lacks a byte-order mark still shows what it declares.
    Map<String, String> legible = Maps.transformValues(texts, text -> text.replace("\0", ""));
    List<Outline> files = compiler.outline(Request.ofAll(legible, everything.release()));
    List<Outline> roots = rootsAmong(files);
    helperFiles = files.stream().filter(file -> !file.hasMain()).toList();
    untried = Math.max(0, roots.size() - MOST_FILES_TRIED);
    List<Built> built = new ArrayList<>();
    Map<Outline, Attempt> failed = new LinkedHashMap<>();
    for (Outline root : roots.subList(0, roots.size() - untried)) {
      SourcePath sourcePath = new SourcePath(root, files);
      Request request =
          new Request(texts, List.of(root.path()), sourcePath.paths(), everything.release());
      Output output = compiler.compile(code.joined(request));
      Attempt attempt = new Attempt(request, output, sourcePath.tieIn(output));
      builtBy(attempt).stream()
          .filter(each -> each.file().path().equals(root.path()))
          .forEach(built::add);
      if (!output.compiled() && (root.hasMain() || isMain(root))) {
        failed.put(root, attempt);
      }
    }
    List<Candidate> candidates = new ArrayList<>(built);
    failed.forEach((root, attempt) -> candidates.add(broken(root, attempt, files, built)));
    return candidates;
  }

  /** The files that have a main or may inherit one, the likeliest first. */
  private static List<Outline> rootsAmong(List<Outline> files) {
    List<Outline> mains = files.stream().filter(Outline::hasMain).toList();
    Map<String, Boolean> mentioned = new TreeMap<>();
    files.forEach(
        file -> mentioned.put(file.path(), files.stream().anyMatch(f -> f.mentions(file))));
    return files.stream()
        .filter(
            file ->
                file.hasMain()
                    || isMain(file)
                    || (!mentioned.getOrDefault(file.path(), false)
                        && mains.stream().anyMatch(file::mentions)))
        .sorted(
            Comparator.comparingLong((Outline file) -> new SourceName(file.path()).backupSigns())
                .thenComparing(file -> !isMain(file))
                .thenComparing(file -> mentioned.getOrDefault(file.path(), false)))
        .toList();
  }

  private static boolean isMain(Outline file) {
    return file.declares("Main") || new SourceName(file.path()).stem().equals("Main");
  }

  /** Main is taken to read, so that no other program is ever graded in place of a broken one. */
  private static Broken broken(
      Outline root, Attempt attempt, List<Outline> files, List<Built> built) {
    List<Outline> helpers = new ArrayList<>(files);
    for (Built program : built) {
      helpers.removeIf(file -> file.path().equals(program.file().path()) && program.readsInput());
    }
    List<Outline> reached =
        ImmutableList.copyOf(
            Traverser.<Outline>forGraph(file -> helpers.stream().filter(file::mentions).toList())
                .breadthFirst(root));
    Set<String> names = new HashSet<>();
    reached.forEach(file -> names.addAll(file.names()));
    boolean reads =
        isMain(root)
            || reached.stream().anyMatch(Outline::mentionsStandardInput)
            || built.stream().anyMatch(library -> Broken.readsThrough(library, names));
    SourceName file = new SourceName(root.path());
    String className =
        root.classes().stream()
            .min(
                Comparator.comparing((String name) -> !Outline.simpleName(name).equals("Main"))
                    .thenComparing(name -> !file.isNamedAfter(name)))
            .orElse(file.stem());
    return new Broken(className, file, attempt, names, reads);
  }

  private Compilation decide(Choice choice) {
    Candidate chosen = choice.best().get(0);
    Optional<SourcePath.Tie> tie = chosen.attempt().tie();
    if (untried > 0 && !chosen.isMain()) {
      throw PastLimit.of(
          MOST_FILES_TRIED
              + untried
              + " files with a main method, and they do not compile together",
          MOST_FILES_TRIED);
    } else if (tie.isPresent()) {
      return inDoubt(tie.get().text());
    } else if (choice.best().size() > 1
        && choice.best().stream().anyMatch(Built.class::isInstance)) {
      return inDoubt(
          "More than one program could be meant, and they differ: "
              + labels(Stream.concat(choice.best().stream(), choice.rivals().stream()).toList())
              + ". None was run.");
    }
    return chosen instanceof Built built
        ? program(built, choice.rivals())
        : failure(chosen, choice.rivals());
  }

  private Compilation program(Built chosen, List<Candidate> rivals) {
    Output output = chosen.attempt().output();
    boolean loadsByName = texts.size() > 1 && chosen.entry().calls().loadsByName();
    Set<String> used =
        texts.size() == 1 || loadsByName
            ? Set.copyOf(output.pathsRead())
            : chosen.entry().pathsUsed();
    List<String> leftOut = code.leftOutBeside(used);
    List<String> doubts = new ArrayList<>();
    BadBytes.inLiterals(Maps.filterKeys(texts, used::contains)).ifPresent(doubts::add);
    SourcePath.otherVersion(helperFiles, output).ifPresent(doubts::add);
    if (!rivals.isEmpty() || untried > 0 || (loadsByName && !leftOut.isEmpty())) {
      String others = rivals.isEmpty() ? Words.list(leftOut, MOST_NAMED) : labels(rivals);
      doubts.add(
          "%s was run and did not pass, but this could have been meant too: %s.%s"
              .formatted(chosen.label(), others, WHAT_TO_DO));
    }
    Map<String, byte[]> classes = new TreeMap<>(output.classes());
    classes.keySet().removeIf(name -> !used.contains(output.origins().get(name)));
    return new Compilation.Compiled(
        new Bytecode(
            code.withLibrary(classes, output.origins()),
            chosen.className(),
            chosen.entry().takesArguments()),
        leftOut,
        doubts.isEmpty() ? null : String.join("\n", doubts));
  }

  private Compilation failure(Candidate chosen, List<Candidate> rivals) {
    // Without a Main, any of the broken rivals may be the program.
    List<Output.Message> errors =
        Stream.concat(Stream.of(chosen), rivals.stream().filter(any -> !chosen.isMain()))
            .flatMap(each -> each.attempt().output().errors().stream())
            .distinct()
            .toList();
    Compilation.Failed failure = failures.of(chosen.attempt().request(), errors);
    List<Candidate> working = rivals.stream().filter(Built.class::isInstance).toList();
    Optional<String> doubt =
        working.isEmpty()
            ? SourcePath.otherVersion(helperFiles, chosen.attempt().output())
            : Optional.of(
                "%s does not compile, but this does, and could have been meant: %s.%s"
                    .formatted(chosen.label(), labels(working), WHAT_TO_DO));
    return doubt
        .map(why -> new Compilation.Failed(IN_DOUBT, why + "\n" + failure.message()))
        .orElse(failure);
  }

  private static Compilation inDoubt(String reason) {
    return new Compilation.Failed(IN_DOUBT, reason + WHAT_TO_DO);
  }

  private static String labels(List<Candidate> candidates) {
    return Words.list(candidates.stream().map(Candidate::label).distinct().toList(), MOST_NAMED);
  }
}
