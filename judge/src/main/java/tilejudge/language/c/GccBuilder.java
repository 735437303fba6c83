package tilejudge.language.c;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;

/** Builds a program from its start and the files that it needs. */
final class GccBuilder implements Builder {
  /**
   * GBK and Shift JIS have letters that end in a backslash, which would comment out the next line.
   */
  private static final Pattern FALSE_CONTINUATION =
      Pattern.compile("(?<=\ufffd)\\\\(?=[ \t]*[\r\n])");

  /** It only asks for x86's newer instructions, and on Arm is an error. */
  private static final Pattern X86_TARGET =
      Pattern.compile("(?m)^[ \t]*+#[ \t]*+pragma[ \t]++GCC[ \t]++target\\b[^\\\\\r\n/]*");

  private static final Pattern X86_ONLY =
      Pattern.compile(
          "intrin\\.h: No such file|__builtin_ia32|unknown mnemonic|target\\(.{1,80}\\). is not valid");

  private final Sandbox sandbox;
  private final Gcc gcc;
  private final Options grading;
  private final Sanitizers sanitizers;
  private final Path supervisor;
  private final Path memoryNotes;

  GccBuilder(Sandbox sandbox, Gcc gcc) {
    this.sandbox = sandbox;
    this.gcc = gcc;
    grading = Options.forGrading(gcc);
    supervisor = GccCache.compiled(gcc, "supervisor.c", "-x", gcc.dialect().option);
    memoryNotes = GccCache.compiled(gcc, "memory-notes.c", "-shared", "-fPIC", "-x", "c");
    sanitizers = new Sanitizers(gcc, supervisor);
  }

  static NoProgram tooLarge() {
    return Compiling.pastLimit(
        "made more than " + Launch.Role.COMPILER.largestFile() + " of code and data");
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
      if (built.investigator().apply("", Limits.DEFAULT).isPresent()) {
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
        new SourceFolder(sandbox.temporary(), sources.stream().map(GccBuilder::portable).toList());
    Parts parts = new Parts(gcc.dialect(), sources, choice);
    CompileAndLink compilation =
        new CompileAndLink(gcc, grading, folder, parts.headerSearch(folder.path()), compiling);
    Map<String, Map.Entry<CompileAndLink.Unit, CompileAndLink.Made>> compiled = new HashMap<>();
    String errors = "";
    for (List<SourceFile> selection : parts.selections()) {
      Map<String, Path> objects = new LinkedHashMap<>();
      List<CompileAndLink.Unit> units = new ArrayList<>();
      List<String> failures = new ArrayList<>();
      for (SourceFile file : selection) {
        Map.Entry<CompileAndLink.Unit, CompileAndLink.Made> result = compiled.get(file.path());
        if (result == null) {
          result =
              compilation.compileToAnyStandard(file, CSources.dialectOf(file.path()).orElseThrow());
          compiled.put(file.path(), result);
        }
        units.add(result.getKey());
        objects.put(file.path(), result.getValue().output());
        Optional.ofNullable(result.getValue().errors()).ifPresent(failures::add);
      }
      CompileAndLink.Made linked = failures.isEmpty() ? compilation.link(objects) : null;
      if (linked != null && linked.errors() == null) {
        return new Built(
            executable(folder, linked.output()),
            parts.usedBy(selection),
            null,
            sanitizers.investigator(folder, parts.headerSearch(folder.path()), units));
      } else if (linked != null
          && String.valueOf(linked.errors()).contains("relocation truncated")) {
        return new Built(null, parts.usedBy(selection), null, (input, limits) -> Optional.empty());
      }
      // A smaller selection's compiler errors are nearer the point, but its linker's are not.
      errors =
          linked == null
              ? String.join("", failures)
              : errors.isEmpty() ? String.valueOf(linked.errors()) : errors;
    }
    throw refusal(errors);
  }

  private static SourceFile portable(SourceFile source) {
    String text = FALSE_CONTINUATION.matcher(source.text()).replaceAll("");
    return new SourceFile(
        source.path(), Gcc.ON_X86 ? text : X86_TARGET.matcher(text).replaceAll(""));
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
        true);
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
