package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;
import tilejudge.files.UnusableInputException;
import tilejudge.terminal.Printable;

/** The entry point: picks the command and turns failures into messages and exit codes. */
@Command(name = "tilejudge", mixinStandardHelpOptions = true, scope = ScopeType.INHERIT)
public final class Main {
  private static final List<String> COMMANDS =
      List.of("Grade", "Check", "Generate", "Hunt", "Verify", "Solve", "Export", "Doctor");

  private Main() {}

  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    CommandLine line = new CommandLine(new Main());
    for (String name : COMMANDS) {
      Class<?> command = Class.forName(Main.class.getModule(), "tilejudge.cli." + name + "Command");
      if (command != null) {
        line.addSubcommand(command);
      }
    }
    line.setOut(writer(System.out))
        .setErr(writer(System.err))
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((failure, command, parsed) -> report(failure, line.getErr()));
    int status = line.execute(arguments);
    line.getOut().flush();
    System.exit(status);
  }

  private static PrintWriter writer(OutputStream stream) {
    return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)), true);
  }

  private static int report(Exception failure, PrintWriter err) {
    if (failure instanceof UnusableInputException) {
      err.println("tilejudge: " + Printable.block(String.valueOf(failure.getMessage())));
      return 2;
    }
    failure.printStackTrace(err);
    err.flush();
    return 3;
  }
}
