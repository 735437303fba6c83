package tilejudge.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;

/** Run by the build: writes the completion script for bash and zsh to the given file. */
public final class Completion {
  private Completion() {}

  public static void main(String[] arguments) throws IOException {
    Files.writeString(
        Path.of(arguments[0]), AutoComplete.bash("tilejudge", new Main().commandLine("")));
  }
}
