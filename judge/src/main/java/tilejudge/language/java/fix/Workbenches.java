package tilejudge.language.java.fix;

import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilejudge.language.BuildSettings;
import tilejudge.language.edit.Edit;
import tilejudge.language.edit.Workbench;
import tilejudge.language.java.compile.Javac;
import tilejudge.language.java.fix.find.EditWorker;
import tilejudge.language.java.guard.Guard;
import tilejudge.language.java.guard.Inspection;
import tilejudge.language.java.guard.Reach;
import tilejudge.language.java.jvm.ClassPath;
import tilejudge.language.java.jvm.JvmLauncher;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.Wire;
import tilejudge.language.java.warm.WarmCode;
import tilejudge.limits.Size;
import tilejudge.limits.Slowdown;
import tilejudge.sandbox.Conversation;

/** Opens workbenches, and keeps their compilers warm from one to the next. Thread-safe. */
public final class Workbenches {
  private static final Size HEAP = Size.megabytes(512);
  private static final Duration CPU_LIMIT = Slowdown.of(Duration.ofSeconds(30));
  private static final ClassPath CODE =
      new ClassPath(
          "editor",
          Stream.of(EditWorker.class, Edit.class, Javac.class, Wire.class)
              .map(Class::getPackage)
              .toList());

  private final JvmLauncher jvms;
  private final Supplier<Guard> guard;

  /** The warmest first. */
  private final Deque<Conversation> idle = new ConcurrentLinkedDeque<>();

  public Workbenches(JvmLauncher jvms, Supplier<Guard> guard) {
    this.jvms = jvms;
    this.guard = guard;
  }

  public Workbench open(String mainClass, BuildSettings settings) {
    return new JavaWorkbench(
        this,
        new TrialJvm(jvms, settings.limits()),
        mainClass,
        Provided.of(settings.api().provided()));
  }

  /** Empty if the source wore the worker out. */
  <T> Optional<T> ask(Conversation.Exchange<T> exchange) {
    Conversation worker = Objects.requireNonNullElseGet(idle.pollFirst(), this::start);
    T reply = null;
    try {
      Conversation.Answer<T> answer = worker.ask(CPU_LIMIT, exchange);
      reply = answer.reply();
      if (reply == null && answer.usage().excess() == null) {
        throw worker.failure("the compiler stopped");
      }
      return Optional.ofNullable(reply);
    } finally {
      if (reply == null) {
        worker.close();
      } else {
        idle.addFirst(worker);
      }
    }
  }

  private Conversation start() {
    List<String> arguments =
        List.of(
            "-XX:TieredStopAtLevel=1",
            "-Xss16m",
            "-Xms128m",
            "-Xmn80m",
            "-Xmx" + HEAP.bytes(),
            EditWorker.class.getName(),
            jvms.sandbox().lifeline());
    return jvms.converse(CODE, arguments, HEAP.plus(HEAP));
  }

  /**
   * The program as the guard rewrites it, if it may run. One that is not pure could start threads
   * or reach the pipes, which in a reused JVM only the OS sandbox makes harmless. Provided code is
   * {@code pruned} to what the program can reach, as in a build.
   */
  Optional<Bytecode> guarded(Bytecode program, boolean pruned) {
    if (Guard.impostor(program).isPresent()) {
      return Optional.empty();
    }
    Inspection inspection =
        pruned ? guard.get().inspectReachable(program) : guard.get().inspect(program);
    return inspection.reach() == Reach.PURE || jvms.sandbox().whyNoOsSandbox().isEmpty()
        ? WarmCode.quickToStart(inspection.program())
        : Optional.empty();
  }
}
