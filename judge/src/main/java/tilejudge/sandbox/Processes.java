package tilejudge.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.apache.commons.exec.CommandLine;
import org.apache.commons.exec.DefaultExecutor;
import org.apache.commons.exec.ExecuteStreamHandler;
import org.jspecify.annotations.Nullable;

/** Starts processes through Commons Exec, with a clean environment and their pipes left to us. */
final class Processes {
  /** Commons Exec closes the pipes once the process has ended and {@code release} has been run. */
  record Started(Process process, CompletableFuture<Integer> exit, Runnable release) {}

  private Processes() {}

  /**
   * One of {@code threads} stays with the process until it ends: a sandbox dies with the thread
   * that launched it.
   */
  static Started start(List<String> command, Path folder, @Nullable Path stdin, Executor threads) {
    CommandLine line = new CommandLine(Path.of(command.get(0)));
    command.subList(1, command.size()).forEach(argument -> line.addArgument(argument, false));
    Launcher launcher = new Launcher(command, folder, stdin);
    threads.execute(
        () -> {
          try {
            launcher.execute(line, environment());
          } catch (IOException | RuntimeException e) {
            launcher.launched.completeExceptionally(e);
          }
        });
    try {
      return new Started(
          launcher.launched.join(), launcher.exit, () -> launcher.released.complete(true));
    } catch (CompletionException e) {
      throw new SandboxException("could not start " + command.get(0), e);
    }
  }

  private static Map<String, String> environment() {
    Map<String, String> environment = new HashMap<>();
    environment.put("LC_ALL", "C.UTF-8");
    // By default each thread reserves 64 MB for malloc.
    environment.put("MALLOC_ARENA_MAX", "2");
    String windows = System.getenv("SystemRoot");
    if (windows != null) {
      environment.put("SystemRoot", windows);
    }
    return environment;
  }

  /**
   * Pump threads would add a hand-over to every message and cannot stop at a limit: it has none.
   */
  private static final class Launcher extends DefaultExecutor implements ExecuteStreamHandler {
    private final CompletableFuture<Integer> exit = new CompletableFuture<>();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final CompletableFuture<Process> launched = new CompletableFuture<>();
    private final ProcessBuilder builder;

    @SuppressWarnings("deprecation") // The builder that replaces this constructor cannot subclass.
    Launcher(List<String> command, Path folder, @Nullable Path stdin) {
      builder = new ProcessBuilder(command).directory(folder.toFile());
      if (stdin != null) {
        builder.redirectInput(stdin.toFile());
      }
      setExitValues(null);
      setStreamHandler(this);
    }

    /** Commons Exec's own launcher cannot make a file the standard input. */
    @Override
    protected Process launch(CommandLine line, Map<String, String> environment, Path unused)
        throws IOException {
      builder.environment().clear();
      builder.environment().putAll(environment);
      Process process = builder.start();
      launched.complete(process);
      return process;
    }

    @Override
    public void setProcessErrorStream(InputStream stream) {}

    @Override
    public void setProcessInputStream(OutputStream stream) {}

    @Override
    public void setProcessOutputStream(InputStream stream) {}

    @Override
    public void start() {}

    @Override
    public void stop() {
      exit.complete(launched.join().exitValue());
      released.join();
    }
  }
}
