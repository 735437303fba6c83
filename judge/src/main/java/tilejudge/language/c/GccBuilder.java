package tilejudge.language.c;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Build;
import tilejudge.language.SourceFile;
import tilejudge.language.process.Builder;
import tilejudge.language.process.Compiling;
import tilejudge.language.process.Executable;
import tilejudge.language.process.NoProgram;
import tilejudge.language.process.SourceFolder;
import tilejudge.language.process.StartChoice;
import tilejudge.limits.Limits;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;

/** Builds a program from its start and the files that it needs. */
final class GccBuilder implements Builder {
  private static final Pattern X86_ONLY =
      Pattern.compile(
          "intrin\\.h: No such file|__builtin_ia32|unknown mnemonic|target\\(.{1,80}\\). is not valid");

  private final Sandbox sandbox;
  private final Gcc gcc;
  private final Options grading;
  private final Sanitizers sanitizers;
  private final Path supervisor;
  private final Path memoryNotes;
  private final Supplier<Path> voidMain;

  GccBuilder(Sandbox sandbox, Gcc gcc) {
    this.sandbox = sandbox;
    this.gcc = gcc;
    grading = Options.forGrading(gcc);
    supervisor = GccCache.compiled(gcc, "supervisor.c", "-x", gcc.dialect().option);
    memoryNotes = GccCache.compiled(gcc, "memory-notes.c", "-shared", "-fPIC", "-x", "c");
    voidMain = Suppliers.memoize(() -> GccCache.compiled(gcc, "void-main.c", "-c", "-x", "c"));
    sanitizers = new Sanitizers(gcc, supervisor);
  }

  @Override
  public String description() {
    return "GCC " + gcc.description();
  }

  @Override
  public String fingerprint() {
    return gcc.key();
  }

  @Override
  public Optional<String> advice() {
    String name = "main" + new CSources(gcc.dialect()).extension();
    SourceFile faulty =
        new SourceFile(name, "int a[1]; int main(int n, char **v) { return a[n]; }");
    try {
      Built built = build(List.of(faulty), null, Compiling.ofTrusted(sandbox));
      if (built.investigator().faultOn("", Limits.DEFAULT).isPresent()) {
        return Optional.empty();
      }
    } catch (NoProgram | SandboxException failure) {
      // The advice is the same.
    }
    return Optional.of(
        "The sanitizers do not work, so faults are explained without their line."
            + " On Fedora: `sudo dnf install libasan libubsan`.");
  }

  @Override
  public Built build(List<SourceFile> sources, @Nullable StartChoice choice, Compiling compiling)
      throws NoProgram {
    SourceFolder folder =
        new SourceFolder(
            sandbox.temporary(),
            sources.stream().map(source -> PortableSources.of(source, sources, gcc)).toList());
    Parts parts = new Parts(gcc.dialect(), sources, choice);
    List<String> includes = parts.headerSearch(folder.path());
    CompileAndLink steps = new CompileAndLink(gcc, grading, folder, includes, compiling);
    Optional<Path> startUp =
        Optional.ofNullable(choice)
            .filter(chosen -> CSources.hasVoidMain(chosen.start().file().text()))
            .map(any -> voidMain.get());
    String errors = "";
    for (List<SourceFile> selection : parts.selections()) {
      List<CompileAndLink.Compiled> objects = new ArrayList<>();
      for (SourceFile file : selection) {
        objects.add(steps.compileToAnyStandard(file));
      }
      List<String> failures =
          objects.stream()
              .map(CompileAndLink.Compiled::made)
              .filter(CompileAndLink.Made::failed)
              .map(CompileAndLink.Made::said)
              .toList();
      if (!failures.isEmpty()) {
        // A smaller selection's compiler errors are nearer the point, but its linker's are not.
        errors = String.join("", failures);
        continue;
      }
      CompileAndLink.Made linked = steps.link(objects, startUp);
      if (!linked.failed()) {
        List<CompileAndLink.Unit> units =
            objects.stream().map(CompileAndLink.Compiled::unit).toList();
        return new Built(
            executable(folder, linked.output()),
            parts.usedBy(selection),
            null,
            new Rebuilds(
                () -> sanitizers.build(folder, includes, units),
                () -> zeroed(folder, includes, units, startUp)));
      } else if (linked.said().contains("relocation truncated")) {
        return new Built(null, parts.usedBy(selection), null, Investigator.NONE);
      }
      errors = errors.isEmpty() ? linked.said() : errors;
    }
    throw refusal(errors);
  }

  private Optional<Rebuilds.Zeroed> zeroed(
      SourceFolder folder,
      List<String> includes,
      List<CompileAndLink.Unit> units,
      Optional<Path> startUp) {
    return new CompileAndLink(
            gcc, grading.zeroing(), folder, includes, Compiling.ofStudent(sandbox))
        .again(units, startUp)
        .map(
            made ->
                new Rebuilds.Zeroed(
                    executable(folder, made.output()), Rebuilds.suspectsIn(made.said())));
  }

  private Executable executable(SourceFolder folder, Path program) {
    List<Path> readable = new ArrayList<>(gcc.libraries());
    Collections.addAll(readable, supervisor, memoryNotes, program);
    return new Executable(
        sandbox,
        folder,
        List.of(supervisor.toString(), program.toString()),
        Map.of("SUPERVISOR_PRELOAD", memoryNotes.toString()),
        readable,
        List.of(),
        Executable.Kind.NATIVE);
  }

  private static NoProgram refusal(String errors) {
    if (Pattern.compile("undefined reference to .main.\n").matcher(errors).find()) {
      return new NoProgram(Build.Cause.NOT_A_PROGRAM, "No file has a main function.");
    }
    NoProgram refusal = Compiling.errors(errors);
    if (errors.contains("internal compiler error")) {
      return new NoProgram(
          Build.Cause.IN_DOUBT,
          "The compiler itself crashed on this source.\n" + refusal.getMessage());
    }
    return !Gcc.ON_X86 && X86_ONLY.matcher(errors).find()
        ? new NoProgram(
            Build.Cause.IN_DOUBT,
            "The program is written for x86 processors, and this is an Arm machine. Grade it on x86-64.\n"
                + refusal.getMessage())
        : refusal;
  }
}
