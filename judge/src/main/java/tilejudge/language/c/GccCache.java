package tilejudge.language.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import tilejudge.files.Template;
import tilejudge.files.UserCache;
import tilejudge.language.process.Compiling;
import tilejudge.language.process.NoProgram;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/** What is compiled once for each installation of GCC, in the user's cache. */
final class GccCache {
  private static final Duration KEPT_FOR = Duration.ofDays(30);

  private static final byte[] ELF = {0x7f, 'E', 'L', 'F'};

  private GccCache() {}

  /**
   * Compiles one of the judge's own resources into a temporary file, unless the cache has it.
   * Throws {@code SandboxException} if that fails, which shows that the compiler does not work.
   */
  static Path compiled(Gcc gcc, String resource, String... options) {
    TemporaryFiles temporary = gcc.sandbox().temporary();
    String text = Template.text(GccCache.class, resource);
    Optional<Path> kept =
        UserCache.folder("gcc").map(folder -> folder.resolve(gcc.key(text, List.of(options))));
    try {
      byte[] program = kept.isPresent() ? Files.readAllBytes(kept.get()) : new byte[0];
      // A crash of the machine can leave a new file empty, or full of zeros.
      if (Bytes.indexOf(program, ELF) == 0) {
        return temporary.writeProgram(program);
      }
    } catch (IOException notKeptYet) {
      // It is made now.
    }
    Path source = temporary.write(text.getBytes(UTF_8));
    Path made = temporary.writeProgram(new byte[0]);
    List<String> arguments = new ArrayList<>(List.of(options));
    Collections.addAll(arguments, "-O1", "-w", "-Wl,--as-needed", source.toString(), "-ldl");
    try {
      Compiling.Result result =
          gcc.run(Compiling.ofTrusted(gcc.sandbox()), arguments, List.of(source), made);
      if (result.status() != 0) {
        throw new SandboxException(result.stderr());
      }
    } catch (NoProgram refusal) {
      throw new SandboxException("it cannot compile a small program", refusal);
    }
    kept.ifPresent(file -> keep(made, file));
    return made;
  }

  /** Copies a file so that it appears whole or not at all, and clears out old ones beside it. */
  static void keep(Path made, Path file) {
    Path part = file.resolveSibling(file.getFileName() + "." + UUID.randomUUID());
    try {
      Files.copy(made, part, StandardCopyOption.COPY_ATTRIBUTES);
      Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
      try (Stream<Path> others = Files.list(file.resolveSibling(""))) {
        long oldest = System.currentTimeMillis() - KEPT_FOR.toMillis();
        others
            .map(Path::toFile)
            .filter(old -> old.lastModified() < oldest)
            .forEach(FileUtils::deleteQuietly);
      }
    } catch (IOException unwritable) {
      FileUtils.deleteQuietly(part.toFile());
    }
  }
}
