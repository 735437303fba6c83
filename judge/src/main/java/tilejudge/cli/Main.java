package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import picocli.CommandLine.ScopeType;
import tilejudge.files.UnusableInputException;
import tilejudge.language.Toolchains;
import tilejudge.limits.Slowdown;
import tilejudge.terminal.Screen;

/** The entry point: picks the command and runs it. */
@Command(
    name = "tilejudge",
    description = "Grades programs in a sandbox, explains their bugs, and proves the fixes.",
    synopsisSubcommandLabel = "COMMAND",
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    sortOptions = false,
    abbreviateSynopsis = true,
    scope = ScopeType.INHERIT)
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          GradeCommand.class,
          CheckCommand.class,
          ServeCommand.class,
          GenerateCommand.class,
          HuntCommand.class,
          VerifyCommand.class,
          SolveCommand.class,
          ExportCommand.class,
          DoctorCommand.class);

  private @Nullable Toolchains earlyToolchains;

  Main() {}

  /** The toolchains that were begun before the arguments were read, or else new ones. */
  Toolchains toolchains() {
    return earlyToolchains != null ? earlyToolchains : Toolchains.start();
  }

  public static void main(String[] arguments) {
    System.exit(run(arguments, System.out, System.err));
  }

  static int run(String[] arguments, OutputStream out, OutputStream err) {
    Locale.setDefault(Locale.ROOT);
    List<String> words = List.of(arguments);
    String wanted = words.isEmpty() ? "" : words.get(0);
    Main main = new Main();
    try {
      if (Slowdown.mistake().isPresent()) {
        throw new UnusableInputException(Slowdown.mistake().get());
      }
      if ((wanted.equals("grade") || wanted.equals("check")) && !words.contains("--help")) {
        main.earlyToolchains = Toolchains.startFor(words.size() > 1 ? words.get(1) : "");
      }
      return main.execute(wanted, arguments, writer(out), writer(err));
    } catch (RuntimeException | Error failure) {
      return Failures.report(failure, writer(err));
    } finally {
      if (main.earlyToolchains != null) {
        main.earlyToolchains.close();
      }
    }
  }

  private int execute(String wanted, String[] arguments, PrintWriter out, PrintWriter err) {
    // Only Groovy needs picocli's search for closures, which takes long.
    System.setProperty("picocli.disable.closures", "true");
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    CommandLine line = commandLine(wanted);
    line.setOut(out)
        .setErr(err)
        .setColorScheme(
            CommandLine.Help.defaultColorScheme(Screen.showsColour() ? Ansi.ON : Ansi.OFF))
        // A student's file may well be named @something.
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(new Failures())
        .setExecutionExceptionHandler(new Failures());
    try {
      return line.execute(arguments);
    } finally {
      out.flush();
    }
  }

  /** Reading a command's annotations takes time, so only the one that is wanted is read. */
  CommandLine commandLine(String wanted) {
    CommandLine line = new CommandLine(this);
    List<Class<?>> chosen =
        COMMANDS.stream()
            .filter(type -> type.getSimpleName().equalsIgnoreCase(wanted + "Command"))
            .toList();
    // A loop for the reason that Failures is a class.
    for (Class<?> command : chosen.isEmpty() ? COMMANDS : chosen) {
      line.addSubcommand(command);
    }
    return line;
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)), true);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"tilejudge " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
