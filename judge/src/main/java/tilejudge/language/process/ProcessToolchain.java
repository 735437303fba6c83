package tilejudge.language.process;

import com.google.common.base.Suppliers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.files.UnusableInputException;
import tilejudge.language.Build;
import tilejudge.language.BuildSettings;
import tilejudge.language.EncodingAdvice;
import tilejudge.language.Lexer;
import tilejudge.language.Program;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.language.SourceRules;
import tilejudge.language.Start;
import tilejudge.language.Tool;
import tilejudge.language.Toolchain;
import tilejudge.limits.Limits;
import tilejudge.sandbox.HostPrograms;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.SandboxedProcess;

/** Finds a language's compiler when it is first needed, and builds the program that was meant. */
final class ProcessToolchain implements Toolchain {

  /** Exactly one is null. */
  private record Found(@Nullable Builder builder, @Nullable String whyNot) {}

  private final ProcessLanguage language;
  private final SourceRules rules;
  private final Sandbox sandbox;
  private final Supplier<Found> found = Suppliers.memoize(this::find);

  ProcessToolchain(ProcessLanguage language, Sandbox sandbox) {
    this.language = language;
    this.rules = language.sourceRules();
    this.sandbox = sandbox;
  }

  /** The first on the PATH that works. One in a private home, say, may not. */
  private Found find() {
    Optional<String> noSandbox = sandbox.whyNoOsSandbox();
    if (noSandbox.isPresent()) {
      return new Found(
          null,
          "%s runs only in the OS sandbox, and %s. Run `tilejudge doctor` for the fix."
              .formatted(rules.title(), noSandbox.get()));
    }
    List<String> faults = new ArrayList<>();
    for (Path installed : HostPrograms.onPath(language.command())) {
      try {
        return new Found(language.builder(sandbox, installed), null);
      } catch (SandboxException failure) {
        faults.add(installed + " does not work here: " + failure.getMessage());
      }
    }
    return new Found(
        null,
        "%s needs %s, and %s. Install it: `sudo apt-get install %s` or `sudo dnf install %s`."
            .formatted(
                rules.title(),
                language.command(),
                faults.isEmpty() ? "there is none on the PATH" : faults.get(0).strip(),
                language.packages().get(0),
                language.packages().get(1)));
  }

  @Override
  public Optional<String> whyUnusable() {
    return Optional.ofNullable(found.get().whyNot);
  }

  @Override
  public Optional<String> advice() {
    return Optional.ofNullable(found.get().builder).flatMap(Builder::advice);
  }

  /** It tries the sandbox alone, with a program that the sandbox needs anyway. */
  @Override
  public void awaitStart() {
    String program = HostPrograms.onPath("prlimit").get(0).toString();
    Launch launch =
        new Launch(
            List.of(program, "--version"), List.of(), List.of(), null, Limits.DEFAULT.heap());
    try (SandboxedProcess process = sandbox.start(launch)) {
      process.watchFromStart(Limits.DEFAULT.cpu());
      if (process.awaitExit() != 0) {
        throw process.failure("a program did not start");
      }
    }
  }

  @Override
  public void expect(BuildSettings settings, int jobs) {}

  @Override
  public String fingerprint() {
    Builder builder = found.get().builder;
    return builder == null ? description() : builder.fingerprint();
  }

  @Override
  public String description() {
    Builder builder = found.get().builder;
    return builder == null ? whyUnusable().orElseThrow() : builder.description();
  }

  @Override
  public Build build(List<SourceFile> own, BuildSettings settings) {
    if (settings.api().withheld()) {
      return new Build.Refused(Build.Cause.IN_DOUBT, BuildSettings.Api.WITHHELD);
    }
    JoinedFiles joined = new JoinedFiles(own, settings.api().provided());
    List<SourceFile> sources = joined.all();
    try {
      StartChoice choice = choose(sources, joined::eligible);
      Builder.Built built = compile(sources, choice, Compiling.ofStudent(sandbox));
      Program program = program(built, settings);
      return new Build.Ready(
          () -> joined.withoutSecrets(program.open()),
          new ProgramInfo(
              language.name(),
              choice == null ? "main" : choice.start().path(),
              own.stream()
                  .map(SourceFile::path)
                  .filter(path -> !built.used().contains(path) || joined.isProvided(path))
                  .toList()),
          Stream.of(
                  choice == null ? null : choice.doubt(),
                  built.doubt(),
                  encodingDoubt(sources, built.used()))
              .filter(Objects::nonNull)
              .findFirst()
              .orElse(null));
    } catch (NoProgram refusal) {
      Build.Refused refused = refusal.refused();
      return new Build.Refused(refused.cause(), joined.withoutSecrets(refused.message()));
    }
  }

  private static Program program(Builder.Built built, BuildSettings settings) {
    Limits limits = settings.limits();
    Executable executable = built.executable();
    if (executable == null) {
      return () -> new Unloadable(limits);
    }
    return () ->
        new ProcessSession(executable, limits, !settings.freshOnly(), built.investigator());
  }

  @Override
  public Tool buildTool(List<SourceFile> sources, String role) {
    whyUnusable()
        .ifPresent(
            why -> {
              throw new UnusableInputException("cannot run " + role + ": " + why);
            });
    try {
      Executable tool =
          compile(sources, choose(sources, all -> all), Compiling.ofTrusted(sandbox)).executable();
      if (tool == null) {
        throw new UnusableInputException(role + " " + Unloadable.REASON);
      }
      return new ProcessTool(tool);
    } catch (NoProgram refusal) {
      throw new UnusableInputException(role + " does not compile:\n" + refusal.getMessage());
    }
  }

  private @Nullable StartChoice choose(
      List<SourceFile> sources, UnaryOperator<List<Start>> eligible) throws NoProgram {
    if (sources.stream().allMatch(file -> rules.isHeader(file.path()))) {
      throw new NoProgram(
          Build.Cause.NO_SOURCE,
          "There are only headers, such as "
              + sources.get(0).path()
              + ". The program's own files are needed.");
    } else if (sources.size() > Start.MOST_FILES) {
      throw new NoProgram(
          Build.Cause.IN_DOUBT,
          "There are more %s files than the limit of %d."
              .formatted(rules.title(), Start.MOST_FILES));
    }
    List<Start> starts = eligible.apply(rules.starts(sources));
    return starts.isEmpty() ? null : StartChoice.among(starts, sources, rules);
  }

  private Builder.Built compile(
      List<SourceFile> sources, @Nullable StartChoice choice, Compiling compiling)
      throws NoProgram {
    Builder builder = found.get().builder;
    if (builder == null) {
      throw new NoProgram(Build.Cause.IN_DOUBT, "The program was not run. " + description());
    }
    try {
      return builder.build(sources, choice, compiling);
    } catch (NoProgram refusal) {
      String said = String.valueOf(refusal.getMessage());
      for (SourceFile source : sources) {
        for (int line :
            said.contains(source.path()) ? undecodedLines(source) : List.<Integer>of()) {
          if (said.contains(source.path() + ":" + line + ":") || source.text().indexOf(0) >= 0) {
            throw new NoProgram(Build.Cause.IN_DOUBT, notUtf8(source, line) + "\n" + said);
          }
        }
      }
      throw choice == null ? refusal : choice.refusalOf(refusal);
    }
  }

  private @Nullable String encodingDoubt(List<SourceFile> sources, Set<String> used) {
    return sources.stream()
        .filter(source -> used.contains(source.path()))
        .flatMap(source -> undecodedLines(source).stream().map(line -> notUtf8(source, line)))
        .findFirst()
        .orElse(null);
  }

  /**
   * Where code held bytes that its encoding does not have. Comments and docstrings do not count.
   */
  private List<Integer> undecodedLines(SourceFile source) {
    Predicate<String> undecoded = text -> text.indexOf('\ufffd') >= 0 || text.indexOf(0) >= 0;
    return !undecoded.test(source.text())
        ? List.of()
        : language.lexer().tokens(source.text()).stream()
            .filter(token -> undecoded.test(token.text()))
            .filter(
                token -> !token.text().startsWith("\"\"\"") && !token.text().startsWith("'" + "''"))
            .map(Lexer.Token::line)
            .distinct()
            .limit(1000)
            .toList();
  }

  private static String notUtf8(SourceFile source, int line) {
    return "%s:%d has bytes that could not be read as text. %s"
        .formatted(source.path(), line, EncodingAdvice.FOR_ANYONE);
  }
}
