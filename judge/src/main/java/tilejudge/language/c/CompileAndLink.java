package tilejudge.language.c;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

  /** {@code errors} is null if the output is good. */
  record Made(Path output, @Nullable String errors) {}

  /** What a name of the student's own, or a feature since removed, causes in a newer standard. */
  private static final Pattern OF_OLDER_STANDARD =
      Pattern.compile(
          "is ambiguous|redeclared|conflict|.gets. was not|ISO C\\+\\+17|forbidden in C\\+\\+17|no match for .operator");

  private final Gcc gcc;
  private final Options options;
  private final SourceFolder folder;
  private final List<String> includes;
  private final Compiling compiling;
  private long bytes;

  CompileAndLink(
      Gcc gcc, Options options, SourceFolder folder, List<String> includes, Compiling compiling) {
    this.gcc = gcc;
    this.options = options;
    this.folder = folder;
    this.compiling = compiling;
    this.includes = includes;
  }

  /** To the first standard that fits the file, or else the one that finds the fewest errors. */
  Map.Entry<Unit, Made> compileToAnyStandard(SourceFile file, Dialect dialect) throws NoProgram {
    Map.Entry<Unit, Made> best = null;
    for (String standard : dialect.standards) {
      boolean older = dialect.standards.indexOf(standard) > 1;
      String errors = best == null ? "" : best.getValue().errors;
      if (errors == null
          || errors.contains("fatal error: ")
          || (older && !OF_OLDER_STANDARD.matcher(errors).find())) {
        break;
      }
      Unit unit = new Unit(file, dialect, standard);
      Made made = compile(unit);
      if (best == null || countErrors(made) < countErrors(best.getValue())) {
        best = Map.entry(unit, made);
      }
    }
    return Objects.requireNonNull(best);
  }

  private static long countErrors(Made made) {
    return made.errors == null
        ? -1
        : made.errors.lines().filter(line -> line.contains("error")).count();
  }

  Made compile(Unit unit) throws NoProgram {
    Optional<Path> header =
        unit.standard.equals(Dialect.CPP.standards.get(0))
            ? options.header().suiting(unit.file)
            : Optional.empty();
    if (header.isPresent()) {
      String stem = header.get().toString().replaceFirst("\\.gch$", "");
      try {
        Made made = compile(unit, List.of("-include", stem), List.of(folder.path(), header.get()));
        if (made.errors == null || !blamesHeader(made.errors, stem)) {
          return made;
        }
      } catch (SandboxException perhapsDamaged) {
        // If the header was not the cause, this fails again.
      }
      options.header().discard();
    }
    return compile(unit, List.of(), List.of(folder.path()));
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
      throw GccBuilder.tooLarge();
    }
    return made;
  }

  /** Each object is known by its source's path, which stands for it in the errors. */
  Made link(Map<String, Path> objects) throws NoProgram {
    List<String> arguments = new ArrayList<>();
    objects.values().forEach(object -> arguments.add(object.toString()));
    arguments.addAll(options.toLink());
    Made made = run(arguments, List.copyOf(objects.values()));
    String errors = made.errors;
    for (Map.Entry<String, Path> object : objects.entrySet()) {
      errors =
          errors == null ? null : errors.replace(object.getValue() + ":", object.getKey() + ":");
    }
    return new Made(made.output, errors);
  }

  private Made run(List<String> arguments, List<Path> inputs) throws NoProgram {
    Path output = folder.newFile();
    Compiling.Result result = gcc.run(compiling, arguments, inputs, output);
    return new Made(output, result.status() == 0 ? null : folder.withOwnNames(result.stderr()));
  }
}
