package tilejudge.grade;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The class-data archives that the launcher keeps for this build and JDK. They only make JVMs start
 * sooner, and everything works without them.
 */
final class Archives {
  static final String RUNNER_JAR = "runner.jar";
  static final String RUNNER = "runner.jsa";
  static final String COMPILER = "compiler.jsa";

  private Archives() {}

  static Optional<Path> find(String name) {
    return Optional.ofNullable(System.getProperty("tilejudge.archives"))
        .map(folder -> Path.of(folder, name).toAbsolutePath())
        .filter(Files::isRegularFile);
  }
}
