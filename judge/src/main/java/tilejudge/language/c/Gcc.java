package tilejudge.language.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tilejudge.files.Digest;
import tilejudge.language.process.Compiling;
import tilejudge.language.process.NoProgram;
import tilejudge.sandbox.HostPrograms;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;

/**
 * An installed GCC, and what its sandbox must show for it to work.
 *
 * @param searchPath where it finds the assembler and the linker
 * @param libraries the folders of its run-time libraries
 * @param description differs between any two installations
 */
record Gcc(
    Sandbox sandbox,
    Dialect dialect,
    Path driver,
    String searchPath,
    List<Path> files,
    List<Path> libraries,
    String description) {
  static final boolean ON_X86 = "amd64".equals(System.getProperty("os.arch"));

  private static final String GOLD = "ld.gold";
  private static final List<String> LIBRARY_MARKS =
      List.of("crt1.o", "crtbegin.o", "libstdc++.so", "libstdc++.so.6", "libgcc_s.so.1");

  /** Asks the compiler itself, which also sees through a wrapper such as ccache. */
  static Gcc at(Sandbox sandbox, Path installed, Dialect dialect) {
    String said =
        HostPrograms.ask(
            sandbox, List.of(installed.toString(), "-E", "-v", "-x", dialect.option, "/dev/null"));
    Path driver = real(Path.of(field(said, "^COLLECT_GCC=(.+)")));
    Path frontEnd = Path.of(field(said, "^ (/\\S*/cc1(?:plus)?) ")).normalize();
    List<Path> libraries =
        Stream.of(field(said, "^LIBRARY_PATH=(.+)").split(":", -1))
            .map(Path::of)
            .filter(
                folder ->
                    LIBRARY_MARKS.stream().anyMatch(name -> Files.exists(folder.resolve(name))))
            .map(Gcc::real)
            .distinct()
            .toList();
    Path linker = tool(said, "ld");
    List<Path> tools = new ArrayList<>(List.of(tool(said, "as"), linker));
    // Only the one that came with that linker is sure to suit this compiler.
    Stream.of(linker.resolveSibling(GOLD)).filter(Files::isExecutable).forEach(tools::add);
    List<Path> files = new ArrayList<>(List.of(driver, real(frontEnd.resolveSibling(""))));
    files.addAll(libraries);
    files.addAll(tools);
    field(said, "(?s)^#include <\\.\\.\\.> search starts here:\n(.*?)^End of search list")
        .lines()
        .forEach(folder -> files.add(real(Path.of(folder.strip()))));
    // Debian 13's kernel headers are links into this.
    Stream.of(Path.of("/usr/lib/linux")).filter(Files::isDirectory).forEach(files::add);
    return new Gcc(
        sandbox,
        dialect,
        driver,
        tools.stream()
            .map(tool -> String.valueOf(tool.getParent()))
            .collect(Collectors.joining(":")),
        List.copyOf(files),
        libraries,
        field(said, "^gcc version (.+)").strip() + " in " + driver);
  }

  /** Where the driver looks: among its own programs, and then on the PATH. */
  private static Path tool(String said, String name) {
    Path found =
        Stream.concat(
                Stream.of(field(said, "^COMPILER_PATH=(.+)").split(":", -1))
                    .map(folder -> Path.of(folder, name)),
                HostPrograms.onPath(name).stream())
            .filter(Files::isExecutable)
            .findFirst()
            .orElseThrow(() -> new SandboxException("binutils is not installed"));
    return real(found.resolveSibling("")).resolve(name);
  }

  private static String field(String said, String pattern) {
    Matcher match = Pattern.compile(pattern, Pattern.MULTILINE).matcher(said);
    if (!match.find()) {
      throw new SandboxException("it is not GCC");
    }
    return match.group(1);
  }

  private static Path real(Path path) {
    try {
      return path.toRealPath();
    } catch (IOException e) {
      throw new SandboxException("cannot find one of its files", e);
    }
  }

  boolean hasGold() {
    return files.stream().anyMatch(file -> file.endsWith(GOLD));
  }

  boolean hasHeader(String name) {
    return files.stream().anyMatch(folder -> new File(folder.toFile(), name).isFile());
  }

  int majorVersion() {
    return Integer.parseInt(field(description, "(\\d{1,3})"));
  }

  /** A name for what is made with this compiler from these things, to keep it in the cache by. */
  String key(Object... ingredients) {
    Digest digest = new Digest().add(description).add(ingredients);
    // An update of the compiler or of the C library replaces files in these folders.
    files.forEach(file -> digest.add(file, file.toFile().lastModified()));
    return digest.hex().substring(0, 24);
  }

  /**
   * Runs it to fill {@code output}, an existing file. The arguments go in a file, where names keep
   * their letters in any locale.
   */
  Compiling.Result run(Compiling compiling, List<String> arguments, List<Path> inputs, Path output)
      throws NoProgram {
    String quoted =
        Stream.concat(arguments.stream(), Stream.of("-o", output.toString()))
            .map(word -> '"' + word.replace("\\", "\\\\").replace("\"", "\\\"") + "\"\n")
            .collect(Collectors.joining());
    Path list = sandbox.temporary().write(quoted.getBytes(UTF_8));
    List<Path> readable = new ArrayList<>(files);
    readable.addAll(inputs);
    readable.add(list);
    try {
      Compiling.Result result =
          compiling.run(
              List.of(driver.toString(), "@" + list),
              Map.of("PATH", searchPath),
              readable,
              List.of(output));
      if (result.status() != 0 && result.stderr().contains("File size limit exceeded")) {
        throw Compiling.tooLarge();
      }
      return result;
    } finally {
      sandbox.temporary().discard(list);
    }
  }
}
