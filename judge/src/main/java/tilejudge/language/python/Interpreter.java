package tilejudge.language.python;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.files.Template;
import tilejudge.language.Run;
import tilejudge.language.SourceFile;
import tilejudge.language.process.Builder;
import tilejudge.language.process.Compiling;
import tilejudge.language.process.Executable;
import tilejudge.language.process.NoProgram;
import tilejudge.language.process.SourceFolder;
import tilejudge.language.process.StartChoice;
import tilejudge.limits.Limits;
import tilejudge.sandbox.HostPrograms;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;

/** An installed Python. To build a script is to check that it and its modules compile. */
final class Interpreter implements Builder {
  private static final int SYNTAX_ERRORS = 3;

  /** The declaration of PEP 263. Whatever it names, a source is UTF-8 by the time it is run. */
  private static final Pattern DECLARED_ENCODING =
      Pattern.compile("\\A((?:[^\n]*+\n)??[ \t\f]*+#[^\n]{0,200}?coding[:=][ \t]*+)[-\\w.]+");

  private final Sandbox sandbox;
  private final String description;
  private final String executable;
  private final List<Path> files = new ArrayList<>();
  private final Map<String, String> environment;
  private final Path checker;
  private final Path supervisor;

  /** Asks it where it really is, since what is on the PATH may be pyenv's shim or a venv's link. */
  Interpreter(Sandbox sandbox, Path installed) {
    this.sandbox = sandbox;
    checker = script("check.py");
    supervisor = script("supervisor.py");
    String said =
        HostPrograms.ask(
            sandbox, List.of(installed.toString(), "-I", script("describe.py").toString()));
    executable =
        values(said, "executable").stream()
            .findFirst()
            .orElseThrow(() -> new SandboxException("it does not say where it is"));
    List<String> sites = values(said, "site");
    Stream.of(List.of(executable), sites, values(said, "library"))
        .flatMap(List::stream)
        .forEach(path -> files.add(Path.of(path)));
    description = String.join("", values(said, "version")) + " in " + executable;
    environment =
        Map.of(
            "SITE_FOLDERS", String.join(":", sites),
            // So that a set of strings has one order, and a program one verdict.
            "PYTHONHASHSEED", "0",
            // NumPy would start a thread for every core.
            "OPENBLAS_NUM_THREADS", "1");
    tryOut();
  }

  private Path script(String resource) {
    return sandbox.temporary().write(Template.text(Interpreter.class, resource).getBytes(UTF_8));
  }

  private static List<String> values(String said, String kind) {
    return said.lines()
        .filter(line -> line.startsWith(kind + " "))
        .map(line -> line.substring(kind.length() + 1))
        .toList();
  }

  private void tryOut() {
    try {
      SourceFolder folder =
          new SourceFolder(
              sandbox.temporary(), List.of(new SourceFile("main.py", "import collections")));
      Run run = executable(folder, List.of("main.py")).runOnce("", Limits.DEFAULT);
      if (run.ending() != Run.Ending.FINISHED) {
        throw new SandboxException(run.detail());
      }
    } catch (NoProgram refusal) {
      throw new SandboxException("it cannot be tried", refusal);
    }
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public String fingerprint() {
    // Installing a package changes its folder's time.
    return description + files.stream().map(file -> file.toFile().lastModified()).toList();
  }

  @Override
  public Built build(List<SourceFile> sources, @Nullable StartChoice choice, Compiling compiling)
      throws NoProgram {
    String script = Objects.requireNonNull(choice, "any file can be a script").start().path();
    SourceFolder folder =
        new SourceFolder(sandbox.temporary(), sources.stream().map(Interpreter::asUtf8).toList());
    Compiling.Result checked =
        compiling.run(
            command(checker, folder, List.of(script)),
            environment,
            readable(checker, folder),
            List.of());
    if (checked.status() == SYNTAX_ERRORS) {
      throw Compiling.errors(folder.withOwnNames(checked.stderr()));
    } else if (checked.status() != 0) {
      throw new SandboxException("Python could not check a program: " + checked.stderr());
    }
    return new Built(
        executable(
            folder,
            Lists.asList(script, values(checked.stdout(), "folder").toArray(String[]::new))),
        Set.copyOf(values(checked.stdout(), "used")),
        values(checked.stdout(), "missing").stream()
            .findFirst()
            .map(
                ("The program fails, and imports %s, which is neither among its files nor installed"
                        + " for this Python. If students may use it, install it and grade again.")
                    ::formatted)
            .orElse(null),
        Investigator.NONE);
  }

  private static SourceFile asUtf8(SourceFile source) {
    return new SourceFile(
        source.path(), DECLARED_ENCODING.matcher(source.text()).replaceFirst("$1utf-8"));
  }

  /** The first path is the script's, and the others are of folders with its modules. */
  private Executable executable(SourceFolder folder, List<String> paths) {
    return new Executable(
        sandbox,
        folder,
        command(supervisor, folder, paths),
        environment,
        readable(supervisor, folder),
        List.of(),
        Executable.Kind.SCRIPT);
  }

  /** Without the module site, whose .pth files could run anything, and without writing bytecode. */
  private List<String> command(Path helper, SourceFolder folder, List<String> paths) {
    return List.of(
        executable,
        "-S",
        "-B",
        "-Xutf8",
        "-Wignore::SyntaxWarning",
        helper.toString(),
        folder.path().toString(),
        HexFormat.of().formatHex(String.join("\n", paths).getBytes(UTF_8)));
  }

  private List<Path> readable(Path helper, SourceFolder folder) {
    return Stream.concat(files.stream(), Stream.of(helper, folder.path())).toList();
  }
}
