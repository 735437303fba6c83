package tilejudge.language.java;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Run;
import tilejudge.language.Tool;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.ToolCall;
import tilejudge.limits.Limits;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.TemporaryFiles;
import tilejudge.sandbox.Usage;

/**
 * A teacher's program whose files are in memory, so that it needs no OS sandbox. It is sent copies
 * of the files that it may read, and the texts that it leaves are copied back. Thread-safe.
 */
final class GuardedTool implements Tool {
  /** The program chooses the names, so only the plainest become real files. */
  private static final Pattern COPIED_BACK = Pattern.compile("[a-z_]{4,40}\\.txt");

  /** What came of a call, before any file is copied back. */
  record Result(Exit exit, ToolCall.Written written) {}

  private final FreshJvm fresh;
  private final @Nullable WarmToolJvms warm;
  private final TemporaryFiles temporary;

  /** {@code warmForm} is the program as a warm JVM needs it, if it may run in one. */
  GuardedTool(StudentJvms jvms, Bytecode program, Optional<Bytecode> warmForm) {
    fresh = new FreshJvm(jvms, marked(program), false);
    warm = warmForm.map(form -> new WarmToolJvms(jvms, marked(form))).orElse(null);
    temporary = jvms.temporary();
  }

  private static Bytecode marked(Bytecode program) {
    Map<String, byte[]> classes = new LinkedHashMap<>(program.classes());
    classes.put(ToolCall.MARKER, new byte[0]);
    return program.withClasses(classes);
  }

  @Override
  public boolean startsAProcess() {
    return warm == null;
  }

  @Override
  public Exit run(String input, Limits limits, Arguments arguments) {
    try {
      Map<String, byte[]> files = new LinkedHashMap<>();
      for (Path file : arguments.readable()) {
        files.put(file.toString(), Files.readAllBytes(file));
      }
      List<String> folders = arguments.writable().stream().map(Path::toString).toList();
      ToolCall call = new ToolCall(arguments.words(), files, folders);
      Result result = warm == null ? null : warm.run(input, limits, call);
      if (result == null) {
        result = runFresh(input, limits, call);
      }
      for (Path folder : arguments.writable()) {
        copyBack(result.written().files(), folder);
      }
      return result.written().overflowed() ? overflowed(result.exit(), limits) : result.exit();
    } catch (IOException e) {
      throw new SandboxException("lost the files of a teacher's program", e);
    }
  }

  private Result runFresh(String input, Limits limits, ToolCall call) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    call.writeTo(new DataOutputStream(bytes));
    // A JVM that is tried again must find the call as it was, so the answer has its own file.
    Path asked = temporary.write(bytes.toByteArray());
    Path answered = temporary.write(new byte[0]);
    try {
      Exit exit =
          fresh.run(
              input,
              limits,
              new Arguments(
                  List.of(asked.toString(), answered.toString()),
                  List.of(asked),
                  List.of(answered)));
      try (DataInputStream in =
          new DataInputStream(new BufferedInputStream(Files.newInputStream(answered)))) {
        return new Result(exit, ToolCall.Written.readFrom(in));
      } catch (EOFException crashedOrStopped) {
        return new Result(exit, new ToolCall.Written(Map.of(), false));
      }
    } finally {
      List.of(asked, answered).forEach(temporary::discard);
    }
  }

  private static void copyBack(Map<String, byte[]> written, Path folder) throws IOException {
    String prefix = folder + File.separator;
    for (Map.Entry<String, byte[]> file : written.entrySet()) {
      String name =
          file.getKey().startsWith(prefix) ? file.getKey().substring(prefix.length()) : "";
      if (COPIED_BACK.matcher(name).matches()) {
        Files.write(folder.resolve(name), file.getValue());
      }
    }
  }

  private static Exit overflowed(Exit exit, Limits limits) {
    Run run = exit.run();
    String detail = FreshJvm.overLimit(Usage.Excess.FILES, limits).detail();
    return new Exit(
        new Run(
            Run.Ending.TOO_MUCH_OUTPUT,
            run.output(),
            run.stderr(),
            detail,
            run.cpu(),
            run.peakMemory(),
            run.fresh()),
        exit.status());
  }
}
