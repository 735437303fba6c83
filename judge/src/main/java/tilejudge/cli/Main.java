package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import tilejudge.files.UnusableInputException;
import tilejudge.grade.Walls;
import tilejudge.sandbox.SandboxException;
import tilejudge.terminal.Printable;
import tilejudge.terminal.Screen;

/** The entry point: picks the command and turns failures into messages and exit codes. */
@Command(
    name = "tilejudge",
    description =
        "Grades Java programs in a sandbox, and names the bugs in sliding-puzzle solvers.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    scope = ScopeType.INHERIT)
public final class Main {
  static final int UNUSABLE_INPUT = 2;
  static final int JUDGE_FAILED = 3;

  private static final List<Class<?>> COMMANDS =
      List.of(
          GradeCommand.class,
          CheckCommand.class,
          GenerateCommand.class,
          HuntCommand.class,
          VerifyCommand.class,
          SolveCommand.class,
          ExportCommand.class,
          DoctorCommand.class);

  private @Nullable Walls earlyWalls;

  Main() {}

  /** The walls that were begun before the arguments were read, or else new ones. */
  Walls walls() {
    return earlyWalls != null ? earlyWalls : new Walls(true);
  }

  public static void main(String[] arguments) {
    System.exit(run(arguments, System.out, System.err));
  }

  static int run(String[] arguments, OutputStream out, OutputStream err) {
    Locale.setDefault(Locale.ROOT);
    List<String> words = List.of(arguments);
    String wanted = words.isEmpty() ? "" : words.get(0);
    Main main = new Main();
    if ((wanted.equals("grade") || wanted.equals("check")) && !words.contains("--help")) {
      main.earlyWalls = new Walls(true);
    }
    // Only Groovy needs picocli's search for closures, which takes long.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    CommandLine line = main.commandLine(wanted);
    boolean colour = Screen.showsResults() && System.getenv("NO_COLOR") == null;
    line.setOut(writer(out))
        .setErr(writer(err))
        .setColorScheme(CommandLine.Help.defaultColorScheme(colour ? Ansi.ON : Ansi.OFF))
        // A student's file may well be named @something.
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler((misuse, given) -> explain(misuse))
        .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, line.getErr()));
    try {
      return line.execute(arguments);
    } catch (Error failure) {
      return report(failure, line.getErr());
    } finally {
      line.getOut().flush();
      if (main.earlyWalls != null) {
        main.earlyWalls.close();
      }
    }
  }

  /** Reading a command's annotations takes time, so only the one that is wanted is read. */
  CommandLine commandLine(String wanted) {
    CommandLine line = new CommandLine(this);
    List<Class<?>> chosen =
        COMMANDS.stream()
            .filter(type -> type.getSimpleName().equalsIgnoreCase(wanted + "Command"))
            .toList();
    (chosen.isEmpty() ? COMMANDS : chosen).forEach(line::addSubcommand);
    return line;
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)), true);
  }

  private static int explain(ParameterException misuse) {
    CommandLine command = misuse.getCommandLine();
    PrintWriter err = command.getErr();
    err.println("tilejudge: " + Printable.line(String.valueOf(misuse.getMessage())));
    UnmatchedArgumentException.printSuggestions(misuse, err);
    if (command.getParent() == null) {
      command.usage(err);
    } else {
      err.println("See `" + command.getCommandSpec().qualifiedName() + " --help`.");
    }
    return UNUSABLE_INPUT;
  }

  private static int report(Throwable failure, PrintWriter err) {
    if (failure instanceof UnusableInputException) {
      err.println("tilejudge: " + Printable.block(String.valueOf(failure.getMessage())));
      return UNUSABLE_INPUT;
    }
    String cause =
        failure instanceof SandboxException
            ? failure.getMessage() + "\nRun `tilejudge doctor` to find out why."
            : Throwables.getStackTraceAsString(failure);
    err.println("tilejudge: the judge itself failed: " + Printable.block(cause));
    return JUDGE_FAILED;
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"tilejudge " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
