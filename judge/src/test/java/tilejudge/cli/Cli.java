package tilejudge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tilejudge.files.Installation;

/** Runs the command line as a real process, in a folder of the test's choice. */
public final class Cli {
  /** What a command printed, and its exit code. */
  public record Outcome(int status, String out, String err) {}

  private final Path folder;
  private final Map<String, String> environment = new HashMap<>();
  private final List<String> jvmOptions = new ArrayList<>();
  private String stdin = "";

  private Cli(Path folder) {
    this.folder = folder;
  }

  public static Cli in(Path folder) {
    return new Cli(folder);
  }

  public Cli withVariable(String name, String value) {
    environment.put(name, value);
    return this;
  }

  public Cli withJvmOption(String option) {
    jvmOptions.add(option);
    return this;
  }

  public Cli withStdin(String text) {
    stdin = text;
    return this;
  }

  public Outcome run(Object... arguments) {
    Process process = start(arguments);
    CompletableFuture<String> out = drain(process.getInputStream());
    CompletableFuture<String> err = drain(process.getErrorStream());
    try (var in = process.getOutputStream()) {
      in.write(stdin.getBytes(UTF_8));
    } catch (IOException e) {
      // The command ended without reading all of its input; its outcome says why.
    }
    return new Outcome(process.onExit().join().exitValue(), out.join(), err.join());
  }

  public Process start(Object... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-Dtilejudge.home=" + Installation.home()));
    command.addAll(jvmOptions);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    for (Object argument : arguments) {
      command.add(argument.toString());
    }
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().putAll(environment);
    try {
      return builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static CompletableFuture<String> drain(InputStream stream) {
    return CompletableFuture.supplyAsync(
        () -> {
          try (stream) {
            return new String(stream.readAllBytes(), UTF_8);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        },
        task -> new Thread(task).start());
  }
}
