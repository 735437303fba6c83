package tilejudge.language.java.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Comparators;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tilejudge.language.Build;
import tilejudge.language.BuildSettings.Api;
import tilejudge.language.SourceFile;
import tilejudge.language.java.jvm.ClassPath;
import tilejudge.language.java.jvm.JvmLauncher;
import tilejudge.language.java.runner.Wire;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.sandbox.Conversation;
import tilejudge.sandbox.SandboxException;
import tilejudge.sandbox.Usage;

/** One compile worker, started when first needed and replaced when a source wears it out. */
public final class Compiler implements AutoCloseable {
  private static final int MOST_FILES = 200;
  private static final Size MOST_SOURCE = Size.megabytes(2);
  private static final Size MOST_CLASSES = Size.megabytes(16);
  private static final Duration CPU_LIMIT = Slowdown.of(Duration.ofSeconds(15));
  private static final Duration LEAST_CPU = Duration.ofMillis(10);
  private static final Size HEAP = Size.megabytes(512);

  /** Jobs are short, so the optimising JIT would cost more than it saves. */
  private static final List<String> OPTIONS =
      List.of("-XX:TieredStopAtLevel=1", "-Xss16m", "-Xms96m", "-Xmn48m", "-Xmx" + HEAP.bytes());

  private static final ClassPath CODE =
      new ClassPath("compiler", List.of(Compiler.class.getPackage(), Wire.class.getPackage()));

  private final JvmLauncher jvms;
  private @Nullable Conversation worker;

  public Compiler(JvmLauncher jvms) {
    this.jvms = jvms;
  }

  /** Starts the worker now, without waiting for it. */
  public void startEarly() {
    start();
  }

  /** Waits for the worker, and throws {@link SandboxException} if it does not come up. */
  public synchronized void awaitStart() {
    try {
      start().awaitReady();
    } catch (SandboxException failure) {
      close();
      throw failure;
    }
  }

  private synchronized Conversation start() {
    if (worker == null) {
      List<String> arguments = new ArrayList<>(OPTIONS);
      arguments.addAll(List.of(CompileWorker.class.getName(), jvms.sandbox().lifeline()));
      worker = jvms.converse(CODE, arguments, HEAP.plus(HEAP));
    }
    return worker;
  }

  /** Throws {@link SandboxException} if the worker keeps dying for reasons of its own. */
  public synchronized Compilation compile(List<SourceFile> sources, int release, Api api) {
    try {
      if (sources.size() > MOST_FILES) {
        throw PastLimit.of(sources.size() + " Java files", MOST_FILES);
      }
      require(sources.stream().map(source -> source.text().getBytes(UTF_8)), "source", MOST_SOURCE);
      Map<String, String> texts = new LinkedHashMap<>();
      for (SourceFile source : sources) {
        // Two uploads can have one name.
        String path = (source.path().startsWith("/") ? "." : "") + source.path();
        while (texts.containsKey(path)) {
          path = "./" + path;
        }
        texts.put(path, source.text());
      }
      Job job = new Job();
      JoinedCode code =
          api.isNone()
              ? new JoinedCode(texts, release)
              : new JoinedCode(texts, release, api.provided(), job);
      CompileErrors errors = new CompileErrors(job, code, api);
      if (api.withheld()) {
        return onlyCompile(job, code, errors);
      }
      return api.main() == null
          ? new ProgramSearch(job, code, errors).find()
          : new NamedStart(job, code, errors).build(api.main());
    } catch (PastLimit limit) {
      return limit.refusal();
    }
  }

  /** All that a student kit can check without the driver. */
  private static Compilation onlyCompile(Job job, JoinedCode code, CompileErrors errors) {
    Request own = code.own();
    Output output = own.roots().isEmpty() ? Output.EMPTY : job.compile(code.joined(own));
    if (output.compiled()) {
      return new Compilation.Failed(Build.Cause.IN_DOUBT, "It compiles. " + Api.WITHHELD);
    }
    Compilation.Failed failed = errors.of(own, output.errors());
    return failed.cause() != Build.Cause.IN_DOUBT
            && output.errors().stream().anyMatch(Output.Message::isAboutAMissingName)
        ? new Compilation.Failed(
            Build.Cause.IN_DOUBT,
            "It does not compile here, where some of the teacher's classes are missing:\n"
                + failed.message())
        : failed;
  }

  private static void require(Stream<byte[]> files, String what, Size most) {
    Size size = new Size(files.mapToLong(bytes -> bytes.length).sum());
    if (size.exceeds(most)) {
      throw PastLimit.of(size.toKilobytes() + " KB of " + what, most);
    }
  }

  /** The worker's time for one submission. Its methods throw {@link PastLimit}. */
  final class Job {
    private Duration cpuLeft = CPU_LIMIT;

    Output compile(Request request) {
      Output output =
          SandboxException.retrying(() -> ask(CompileWorker.COMPILE, request, Output::readFrom));
      require(output.classes().values().stream(), "classes", MOST_CLASSES);
      return output;
    }

    List<Outline> outline(Request request) {
      return SandboxException.retrying(
          () -> ask(CompileWorker.OUTLINE, request, in -> Frames.readList(in, Outline::readFrom)));
    }

    List<Signature> signatures(Request request) {
      return SandboxException.retrying(
          () ->
              ask(
                  CompileWorker.SIGNATURES,
                  request,
                  in -> Frames.readList(in, Signature::readFrom)));
    }

    private <T> T ask(int job, Request request, Frames.Reader<T> reader) {
      Optional<T> result = Optional.empty();
      try {
        Conversation.Answer<Optional<T>> answer =
            start()
                .ask(
                    cpuLeft,
                    (requests, replies) -> {
                      requests.write(job);
                      request.writeTo(requests);
                      requests.flush();
                      return replies.readBoolean()
                          ? Optional.of(reader.read(replies))
                          : Optional.empty();
                    });
        Optional<T> reply = answer.reply();
        Usage.Excess excess = answer.usage().excess();
        if (reply == null && (excess == null || excess == Usage.Excess.IDLE)) {
          throw start().failure("the compiler stopped");
        }
        cpuLeft = Comparators.max(LEAST_CPU, cpuLeft.minus(answer.usage().cpu()));
        result = reply == null ? result : reply;
        return result.orElseThrow(() -> exhausted(excess));
      } finally {
        if (result.isEmpty()) {
          close();
        }
      }
    }
  }

  private static PastLimit exhausted(Usage.@Nullable Excess excess) {
    return new PastLimit(
        excess == Usage.Excess.CPU
            ? "The compiler took more than %d s on this source. If the source is ordinary, grade again on a faster machine."
                .formatted(CPU_LIMIT.toSeconds())
            : "The compiler ran out of memory or stack on this source. Look for very deep nesting or huge constants.");
  }

  @Override
  public synchronized void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }
}
