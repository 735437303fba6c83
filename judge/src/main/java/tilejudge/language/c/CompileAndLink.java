package tilejudge.language.c;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilejudge.language.SourceFile;
import tilejudge.language.process.Compiling;
import tilejudge.language.process.NoProgram;
import tilejudge.language.process.SourceFolder;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.SandboxException;

/** The compiling and linking of one program's files, with one set of options. */
final class CompileAndLink {
  /** A file that is compiled by itself, to one standard. */
  record Unit(SourceFile file, Dialect dialect, String standard) {}

  /** The output is good unless the tool {@code failed}. */
  record Made(Path output, boolean failed, String said) {}

  record Compiled(Unit unit, Made made) {}

  /** What a name of the student's own, or a feature since removed, causes in a newer standard. */
  private static final Pattern OF_OLDER_STANDARD =
      Pattern.compile(
          "is ambiguous|redeclared|conflict|.gets. was not|ISO C\\+\\+17|forbidden in C\\+\\+17|no match for .operator");

  private final Gcc gcc;
  private final Options options;
  private final SourceFolder folder;
  private final List<String> includes;
  private final Compiling compiling;
  private final Map<String, Compiled> compiled = new HashMap<>();
  private long bytes;

  CompileAndLink(
      Gcc gcc, Options options, SourceFolder folder, List<String> includes, Compiling compiling) {
    this.gcc = gcc;
    this.options = options;
    this.folder = folder;
    this.compiling = compiling;
    this.includes = includes;
  }

  /** Compiles a file once, however often it is asked for. */
  Compiled compileToAnyStandard(SourceFile file) throws NoProgram {
    Compiled known = compiled.get(file.path());
    if (known == null) {
      known = withFewestErrors(file, CSources.dialectOf(file.path()).orElseThrow());
      compiled.put(file.path(), known);
    }
    return known;
  }

  /** To the first standard that fits the file, or else the one that finds the fewest errors. */
  private Compiled withFewestErrors(SourceFile file, Dialect dialect) throws NoProgram {
    Compiled best = compile(new Unit(file, dialect, dialect.standards.get(0)));
    for (int i = 1; i < dialect.standards.size(); i++) {
      String errors = best.made.said;
      boolean older = i > 1;
      if (!best.made.failed
          || errors.contains("fatal error: ")
          || (older && !OF_OLDER_STANDARD.matcher(errors).find())) {
        break;
      }
      Compiled other = compile(new Unit(file, dialect, dialect.standards.get(i)));
      best = countErrors(other.made) < countErrors(best.made) ? other : best;
    }
    return best;
  }

  private static long countErrors(Made made) {
    return made.failed ? made.said.lines().filter(line -> line.contains("error")).count() : -1;
  }

  private Compiled compile(Unit unit) throws NoProgram {
    Optional<Path> header =
        unit.standard.equals(Dialect.CPP.standards.get(0))
            ? options.headers().suiting(unit.file)
            : Optional.empty();
    if (header.isPresent()) {
      String stem = header.get().toString().replaceFirst("\\.gch$", "");
      try {
        Made made = compile(unit, List.of("-include", stem), List.of(folder.path(), header.get()));
        if (!made.failed || !blamesHeader(made.said, stem)) {
          return new Compiled(unit, made);
        }
      } catch (SandboxException perhapsDamaged) {
        // If the header was not the cause, this fails again.
      }
      gcc.sandbox().temporary().discard(header.get());
    }
    return new Compiled(unit, compile(unit, List.of(), List.of(folder.path())));
  }

  private static boolean blamesHeader(String errors, String stem) {
    return Stream.of(
            stem + ": No such",
            stem + ".gch",
            " PCH ",
            "precompiled header",
            "internal compiler error")
        .anyMatch(errors::contains);
  }

  private Made compile(Unit unit, List<String> more, List<Path> inputs) throws NoProgram {
    List<String> arguments = options.toCompile(unit.dialect, unit.standard);
    arguments.addAll(includes);
    arguments.addAll(more);
    Collections.addAll(
        arguments, "-c", "-x", unit.dialect.option, folder.path() + "/" + unit.file.path());
    Made made = run(arguments, inputs);
    bytes += made.output.toFile().length();
    if (bytes > Launch.Role.COMPILER.largestFile().bytes()) {
      throw Compiling.tooLarge();
    }
    return made;
  }

  /** {@code startUp} is an object that is called in place of {@code main}. */
  Made link(List<Compiled> objects, Optional<Path> startUp) throws NoProgram {
    List<Path> inputs =
        Stream.concat(objects.stream().map(object -> object.made.output), startUp.stream())
            .toList();
    List<String> arguments = new ArrayList<>(inputs.stream().map(Path::toString).toList());
    startUp.ifPresent(any -> arguments.add("-Wl,--wrap=main"));
    arguments.addAll(options.toLink());
    Made made = linkQuickly(arguments, inputs).orElse(null);
    if (made == null) {
      made = run(arguments, inputs);
    }
    if (!made.failed) {
      return made;
    }
    String errors = made.said;
    for (Compiled object : objects) {
      errors = errors.replace(object.made.output + ":", object.unit.file.path() + ":");
    }
    return new Made(made.output, true, errors);
  }

  /** A program from units that are known to compile, with all that the compiler said of them. */
  Optional<Made> again(List<Unit> units, Optional<Path> startUp) {
    try {
      List<Compiled> objects = new ArrayList<>();
      StringBuilder said = new StringBuilder();
      for (Unit unit : units) {
        Compiled object = compile(unit);
        if (object.made.failed) {
          return Optional.empty();
        }
        objects.add(object);
        said.append(object.made.said);
      }
      Made linked = link(objects, startUp);
      return linked.failed
          ? Optional.empty()
          : Optional.of(new Made(linked.output, false, said.toString()));
    } catch (NoProgram pastLimit) {
      return Optional.empty();
    }
  }

  /** Gold takes a quarter of the time. Only the usual linker may refuse a program. */
  private Optional<Made> linkQuickly(List<String> arguments, List<Path> inputs) {
    if (!gcc.hasGold()) {
      return Optional.empty();
    }
    List<String> withGold = new ArrayList<>(arguments);
    Collections.addAll(withGold, "-fuse-ld=gold", "-fno-use-linker-plugin");
    try {
      return Optional.of(run(withGold, inputs)).filter(made -> !made.failed);
    } catch (NoProgram | SandboxException failure) {
      return Optional.empty();
    }
  }

  private Made run(List<String> arguments, List<Path> inputs) throws NoProgram {
    Path output = folder.newFile();
    Compiling.Result result = gcc.run(compiling, arguments, inputs, output);
    return new Made(output, result.status() != 0, folder.withOwnNames(result.stderr()));
  }
}
