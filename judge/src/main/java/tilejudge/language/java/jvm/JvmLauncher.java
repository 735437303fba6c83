package tilejudge.language.java.jvm;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import tilejudge.files.UnusableInputException;
import tilejudge.language.java.runner.Wire;
import tilejudge.limits.Size;
import tilejudge.sandbox.Conversation;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxedProcess;

/** Starts the JVM that the judge itself runs on, in a sandbox. Thread-safe. */
public final class JvmLauncher {
  private static final List<String> EVERY_JVM =
      List.of(
          "-XX:+UseSerialGC",
          // Where the system has them, huge pages save most of the page faults of a new heap.
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:+UseTransparentHugePages",
          // Moving the class-data archive to a random address copies all of it.
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0",
          // The same threads, and so about the same CPU time, on any machine.
          "-XX:ActiveProcessorCount=2",
          // The default reserves 1 GB, which counts against `ulimit -v`.
          "-XX:CompressedClassSpaceSize=128m",
          // No files in /tmp, no attaching, and no mistaking a signal for the program's own exit.
          "-XX:-UsePerfData",
          "-XX:+DisableAttachMechanism",
          "-Xrs",
          // The JVM's own messages would go to stdout, into the student's answer.
          "-Xlog:disable",
          // A program may swallow the error for a thread that a `ulimit` refused.
          "-Xlog:os+thread=warning:stderr",
          "-XX:+DisplayVMOutputToStderr",
          "-Dfile.encoding=UTF-8",
          "-Dstdout.encoding=UTF-8",
          "-Dstderr.encoding=UTF-8",
          "-Duser.language=en",
          "-Duser.country=US",
          "-Duser.timezone=UTC",
          "-Djava.awt.headless=true");

  /** By default each thread reserves 64 MB for malloc. */
  private static final Map<String, String> ENVIRONMENT = Map.of("MALLOC_ARENA_MAX", "2");

  private final Path jdk = Path.of(System.getProperty("java.home"));
  private final Sandbox sandbox;
  private final ClassArchives archives;
  private final List<Path> jdkFiles;

  public JvmLauncher(Sandbox sandbox) {
    this.sandbox = sandbox;
    this.archives = new ClassArchives(sandbox.temporary());
    try {
      jdkFiles = Stream.concat(Stream.of(jdk), configurationOf(jdk).stream()).toList();
    } catch (IOException e) {
      throw UnusableInputException.cannot("read", jdk, e);
    }
  }

  public Sandbox sandbox() {
    return sandbox;
  }

  /** The launch's command is what follows {@code java} and the options that every JVM gets. */
  public SandboxedProcess start(ClassPath code, Launch launch) {
    Launch complete = archives.complete(code, launch);
    List<String> command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
    command.addAll(EVERY_JVM);
    command.addAll(complete.command());
    List<Path> readable = new ArrayList<>(jdkFiles);
    readable.addAll(complete.readable());
    return sandbox.start(
        new Launch(
            command, ENVIRONMENT, readable, complete.writable(), launch.stdin(), launch.memory()));
  }

  /** A long-lived JVM that is given no files. Returns before it has started. */
  public Conversation converse(ClassPath code, List<String> arguments, Size memory) {
    return new Conversation(
        start(code, new Launch(arguments, List.of(), List.of(), null, memory)), Wire.READY);
  }

  /** Distributions move these into /etc and leave links. Without them, javac and UUID fail. */
  private static List<Path> configurationOf(Path jdk) throws IOException {
    List<Path> targets = new ArrayList<>();
    for (String name : List.of("conf", "lib/jvm.cfg", "lib/tzdb.dat", "lib/security")) {
      if (Files.exists(jdk.resolve(name))) {
        try (Stream<Path> files = Files.walk(jdk.resolve(name))) {
          for (Path link : files.filter(Files::isSymbolicLink).filter(Files::exists).toList()) {
            if (!link.startsWith(jdk.resolve("conf/management"))) {
              targets.add(link.resolveSibling(Files.readSymbolicLink(link)).normalize());
            }
          }
        }
      }
    }
    return withWholeFolders(targets);
  }

  /**
   * Each mount takes time, so a folder that holds nothing else is mounted in place of its files.
   */
  private static List<Path> withWholeFolders(List<Path> files) {
    NavigableSet<Path> folders = new TreeSet<>();
    files.forEach(file -> folders.add(file.resolveSibling("")));
    List<Path> all = new ArrayList<>(files);
    for (Path folder : folders.descendingSet()) {
      String[] names = folder.toFile().list();
      if (names != null && Stream.of(names).map(folder::resolve).allMatch(all::contains)) {
        all.add(folder);
      }
    }
    return all;
  }
}
