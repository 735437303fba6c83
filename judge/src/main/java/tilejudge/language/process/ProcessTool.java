package tilejudge.language.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.Cleaner;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import tilejudge.language.Tool;
import tilejudge.limits.Limits;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/**
 * A teacher's program in C, C++ or Python. Each call has a process of its own. Making a sandbox
 * would take several times as long, so each thread that calls at once keeps one, for as long as no
 * call leaves anything in it. They end once the program is no longer referred to. Thread-safe.
 */
final class ProcessTool implements Tool {
  private static final Cleaner CLEANER = Cleaner.create();

  private final Executable program;
  private final Deque<KeptSandbox> idle;

  ProcessTool(Executable program) {
    this.program = program;
    Deque<KeptSandbox> kept = new ConcurrentLinkedDeque<>();
    idle = kept;
    CLEANER.register(this, () -> kept.forEach(KeptSandbox::close));
  }

  @Override
  public Exit run(String input, Limits limits, Arguments arguments) {
    KeptSandbox found = idle.pollFirst();
    if (found != null && !found.limits.equals(limits)) {
      found.close();
      found = null;
    }
    KeptSandbox used = found != null ? found : new KeptSandbox(program, limits);
    boolean reusable = false;
    try {
      Exit exit = used.run(input, arguments);
      reusable = used.isAsNew();
      return exit;
    } catch (IOException | UncheckedIOException e) {
      throw new SandboxException("lost the files of a teacher's program", e);
    } finally {
      if (reusable) {
        idle.addFirst(used);
      } else {
        used.close();
      }
    }
  }

  /** A sandbox whose mounts are fixed, so a call's files pass through two folders. */
  private static final class KeptSandbox {
    private final Limits limits;
    private final TemporaryFiles temporary;
    private final Path given;
    private final Path filled;
    private final ProcessSession session;

    KeptSandbox(Executable program, Limits limits) {
      this.limits = limits;
      temporary = program.sandbox().temporary();
      given = temporary.newFolder();
      filled = temporary.newFolder();
      session =
          new ProcessSession(
              program.withFolders(given, filled), limits, true, Builder.Investigator.NONE);
    }

    Exit run(String input, Arguments arguments) throws IOException {
      Map<Path, Path> inside = new HashMap<>();
      for (Path file : arguments.readable()) {
        inside.put(
            file,
            Files.copy(
                file,
                given.resolve(Integer.toString(inside.size())),
                StandardCopyOption.COPY_ATTRIBUTES));
      }
      List<Path> copies = List.copyOf(inside.values());
      arguments.writable().forEach(folder -> inside.put(folder, filled));
      Exit exit =
          session.runUnder(
              limits, input, arguments.words().stream().map(word -> moved(word, inside)).toList());
      for (Path copy : copies) {
        Files.delete(copy);
      }
      for (Path folder : arguments.writable()) {
        for (Path entry : entries()) {
          if (Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(entry, folder.resolve(entry.getFileName()));
          }
        }
      }
      return exit;
    }

    /**
     * A word that is one of the paths, or leads into one, with that path as the program sees it.
     */
    private static String moved(String word, Map<Path, Path> inside) {
      for (Map.Entry<Path, Path> place : inside.entrySet()) {
        String outside = place.getKey().toString();
        if (word.equals(outside) || word.startsWith(outside + "/")) {
          return place.getValue() + word.substring(outside.length());
        }
      }
      return word;
    }

    private List<Path> entries() throws IOException {
      try (Stream<Path> entries = Files.list(filled)) {
        return entries.toList();
      }
    }

    boolean isAsNew() throws IOException {
      return Files.getPosixFilePermissions(filled).size() == PosixFilePermission.values().length
          && entries().isEmpty();
    }

    void close() {
      session.close();
      List.of(given, filled).forEach(temporary::discard);
    }
  }
}
