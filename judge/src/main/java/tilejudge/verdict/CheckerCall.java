package tilejudge.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Run;
import tilejudge.language.Tool;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;

/** One run of a teacher's checker: the files that it reads, and a folder for what it writes. */
final class CheckerCall implements AutoCloseable {
  private static final Limits LIMITS =
      Limits.DEFAULT.withCpu(Slowdown.of(Duration.ofSeconds(60))).withHeap(Size.megabytes(1024));

  private static final int MOST_MESSAGE_BYTES = 4096;

  private final TemporaryFiles temporary;
  private final List<Path> given;
  private final Path folder;

  CheckerCall(TemporaryFiles temporary, String... texts) {
    this.temporary = temporary;
    given = Stream.of(texts).map(text -> temporary.write(text.getBytes(UTF_8))).toList();
    folder = temporary.newFolder();
  }

  Path folder() {
    return folder;
  }

  /**
   * The arguments are the given files, then the words, then the flags. Throws {@link
   * SandboxException} if the checker passes a limit.
   */
  Tool.Exit run(Tool tool, String stdin, List<String> words, List<String> flags) {
    List<String> arguments =
        Stream.of(given, words, flags).flatMap(List::stream).map(Object::toString).toList();
    Tool.Exit exit = tool.run(stdin, LIMITS, new Tool.Arguments(arguments, given, List.of(folder)));
    Run.Ending ending = exit.run().ending();
    if (ending == Run.Ending.TOO_MUCH_OUTPUT || ending == Run.Ending.OUT_OF_TIME) {
      throw new SandboxException("the problem's checker " + exit.run().detail());
    }
    return exit;
  }

  /** The start of a file that the checker wrote in the folder; null if it says nothing. */
  @Nullable String message(String name) {
    byte[] start = TemporaryFiles.startOf(folder.resolve(name), MOST_MESSAGE_BYTES);
    String text = new String(start, UTF_8).strip();
    return text.isEmpty() ? null : text;
  }

  @Override
  public void close() {
    given.forEach(temporary::discard);
    temporary.discard(folder);
  }
}
