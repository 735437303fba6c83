package tilejudge.language.java.compile;

import static tilejudge.language.Build.Cause.IN_DOUBT;
import static tilejudge.language.Build.Cause.NOT_A_PROGRAM;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import tilejudge.language.java.runner.Bytecode;

/**
 * Builds the program that starts at the class that the problem names. All the student's files are
 * compiled together, or if that fails, only those that the class leads to.
 */
final class NamedStart {
  private final Compiler.Job compiler;
  private final JoinedCode code;
  private final CompileErrors errors;
  private final Request everything;

  NamedStart(Compiler.Job compiler, JoinedCode code, CompileErrors errors) {
    this.compiler = compiler;
    this.code = code;
    this.errors = errors;
    everything = code.own();
  }

  Compilation build(String named) {
    String main = code.nameOf(named);
    Optional<Outline> provided =
        code.providedFiles().stream().filter(file -> file.classes().contains(main)).findFirst();
    if (provided.isPresent()) {
      return from(provided.get(), main);
    } else if (code.isInLibrary(main)) {
      return fromLibrary(main);
    }
    String simpleName = Outline.simpleName(main);
    Optional<Outline> own =
        code.ownFiles().stream()
            .filter(file -> file.declares(simpleName))
            .min(
                Comparator.comparing(
                    (Outline file) -> new SourceName(file.path()),
                    Comparator.comparingLong(SourceName::backupSigns)
                        .thenComparingInt(SourceName::depth)));
    if (own.isEmpty()) {
      return errors.noClass(named);
    }
    List<String> classes = own.get().classes();
    return from(
        own.get(),
        classes.stream().filter(c -> Outline.simpleName(c).equals(simpleName)).toList().get(0));
  }

  private Compilation fromLibrary(String main) {
    List<String> roots =
        Stream.concat(code.ownFiles().stream(), code.providedFiles().stream())
            .map(Outline::path)
            .toList();
    Request all = new Request(everything.texts(), roots, Map.of(), everything.release());
    Output output = roots.isEmpty() ? Output.EMPTY : compile(all);
    if (!output.compiled()) {
      return errors.of(all, output.errors());
    }
    List<String> misfits =
        CompiledDriver.misfits(main, code.withLibrary(Map.of(), Map.of()), new Classes(output));
    return misfits.isEmpty()
        ? program(output, main, true)
        : new Compilation.Failed(NOT_A_PROGRAM, String.join("\n", misfits));
  }

  private Compilation from(Outline root, String main) {
    List<String> roots =
        Stream.concat(Stream.of(root.path()), everything.roots().stream()).distinct().toList();
    Request all = new Request(everything.texts(), roots, Map.of(), everything.release());
    Output whole = compile(all);
    if (whole.compiled()) {
      return program(whole, main, false);
    }
    SourcePath sourcePath = new SourcePath(root, code.ownFiles());
    Request needed =
        new Request(
            everything.texts(), List.of(root.path()), sourcePath.paths(), everything.release());
    Output output = compile(needed);
    Optional<SourcePath.Tie> tie = sourcePath.tieIn(output);
    if (tie.isPresent()) {
      return new Compilation.Failed(IN_DOUBT, tie.get().text() + ProgramSearch.WHAT_TO_DO);
    } else if (!output.compiled()) {
      Compilation.Failed failed = errors.of(needed, output.errors());
      return SourcePath.otherVersion(code.ownFiles(), output)
          .map(doubt -> new Compilation.Failed(IN_DOUBT, doubt + "\n" + failed.message()))
          .orElse(failed);
    }
    // What is loaded by name may be just what did not compile.
    return entryOf(output, main).filter(entry -> entry.calls().loadsByName()).isPresent()
        ? errors.of(all, whole.errors())
        : program(output, main, false);
  }

  private Output compile(Request request) {
    return compiler.compile(code.joined(request));
  }

  private static Optional<EntryPoint> entryOf(Output output, String main) {
    return EntryPoint.allIn(new Classes(output)).stream()
        .filter(entry -> entry.name().equals(main))
        .findFirst();
  }

  private Compilation program(Output output, String main, boolean inLibrary) {
    Optional<EntryPoint> entry = entryOf(output, main);
    if (entry.isEmpty() && !inLibrary) {
      boolean students = everything.texts().containsKey(output.origins().get(main));
      return new Compilation.Failed(
          students ? NOT_A_PROGRAM : IN_DOUBT,
          (students ? main : "The problem's own class " + main)
              + " needs a method `public static void main(String[] args)`.");
    }
    Set<String> used =
        entry
            .filter(each -> !each.calls().loadsByName())
            .map(EntryPoint::pathsUsed)
            .orElseGet(() -> Set.copyOf(output.pathsRead()));
    if (Collections.disjoint(used, everything.texts().keySet())) {
      // It would pass whatever the student wrote.
      return errors.withReplaced(
          new Compilation.Failed(
              IN_DOUBT,
              "%s uses none of the submitted code. If a class that students are to write is among the provided files, take it out, and grade again."
                  .formatted(main)));
    }
    Map<String, byte[]> classes = new TreeMap<>(output.classes());
    classes.keySet().removeIf(name -> !used.contains(output.origins().get(name)));
    List<String> doubts = new ArrayList<>();
    BadBytes.inLiterals(Maps.filterKeys(everything.texts(), used::contains)).ifPresent(doubts::add);
    SourcePath.otherVersion(code.ownFiles(), output).ifPresent(doubts::add);
    return new Compilation.Compiled(
        new Bytecode(
            code.withLibrary(classes, output.origins()),
            main,
            entry.map(EntryPoint::takesArguments).orElse(true)),
        code.leftOutBeside(used),
        doubts.isEmpty() ? null : String.join("\n", doubts));
  }
}
