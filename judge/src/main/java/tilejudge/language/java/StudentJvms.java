package tilejudge.language.java;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tilejudge.language.java.jvm.ClassPath;
import tilejudge.language.java.jvm.JvmLauncher;
import tilejudge.language.java.jvm.ProgramMemory;
import tilejudge.language.java.runner.FreshMain;
import tilejudge.language.java.runner.WarmMain;
import tilejudge.language.java.runner.Wire;
import tilejudge.limits.Limits;
import tilejudge.limits.Size;
import tilejudge.sandbox.Conversation;
import tilejudge.sandbox.Launch;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxedProcess;
import tilejudge.sandbox.TemporaryFiles;

/** Starts the two kinds of JVM that run students' code, and holds the reasons for their options. */
final class StudentJvms {
  /** For the JVM itself, direct buffers, and the stacks of threads that a program starts. */
  private static final Size OFF_HEAP = Size.megabytes(256);

  private static final List<String> BOTH =
      List.of(
          // Programs that are also run at home look for this before they open a file.
          "-DONLINE_JUDGE=true",

          // Without these, a long loop keeps the watchdog thread from ending the JVM.
          "-XX:+UseCountedLoopSafepoints",
          "-XX:LoopStripMiningIter=1000");

  /** Most programs end before the JIT's usual eagerness, or generated reflection, would pay. */
  private static final List<String> SHORT_LIVED =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:Tier3InvocationThreshold=1000",
          "-XX:Tier3MinInvocationThreshold=500",
          "-XX:Tier3CompileThreshold=4000",
          "-XX:Tier3BackEdgeThreshold=10000",
          // The first is read by JDK 17, and the second by later ones.
          "-Dsun.reflect.inflationThreshold=1000",
          "-Djdk.reflect.useNativeAccessorOnly=true");

  private static final ClassPath CODE = new ClassPath("runner", List.of(Wire.class.getPackage()));

  private final JvmLauncher jvms;
  private final Sandbox sandbox;

  /** By command, since a record's hashCode is slow to link at start-up. Guarded by this. */
  private final Map<List<String>, Deque<Conversation>> startedEarly = new HashMap<>();

  StudentJvms(JvmLauncher jvms) {
    this.jvms = jvms;
    this.sandbox = jvms.sandbox();
  }

  TemporaryFiles temporary() {
    return sandbox.temporary();
  }

  /** Whether a stack this small leaves a warm JVM the share that keeps it honest. */
  static boolean allowWarm(Limits limits) {
    return limits.stack().bytes() / WarmMain.STACK_SHARE >= WarmMain.SMALLEST_STACK;
  }

  /** The resident size at which a JVM is killed. */
  static Size totalMemory(Limits limits) {
    return limits.heap().plus(freshYoung(limits)).plus(limits.stack()).plus(OFF_HEAP);
  }

  private static Size freshYoung(Limits limits) {
    return limits.heap().dividedBy(8);
  }

  /**
   * The old generation alone is as large as the limit, so data that fits the limit fits the heap,
   * even as one array. The JIT is the default one: with C1 alone, static initialisers can crawl.
   */
  SandboxedProcess fresh(
      Limits limits, Path stdin, List<Path> readable, List<Path> writable, List<String> arguments) {
    Size young = freshYoung(limits);
    List<String> command = options(limits.heap().plus(young), young, limits.stack());
    command.add("-XX:MaxDirectMemorySize=" + OFF_HEAP.dividedBy(2).bytes());
    command.addAll(List.of(FreshMain.class.getName(), sandbox.lifeline()));
    command.addAll(arguments);

    return jvms.start(CODE, new Launch(command, readable, writable, stdin, totalMemory(limits)));
  }

  /** Has so many warm JVMs started and waiting, for the next programs that will need one. */
  synchronized void startEarly(Limits limits, int count) {
    List<String> arguments = warmArguments(limits, false);
    Deque<Conversation> waiting = waitingFor(arguments);
    while (waiting.size() < count) {
      waiting.add(jvms.converse(CODE, arguments, totalMemory(limits)));
    }
  }

  private Deque<Conversation> waitingFor(List<String> arguments) {
    return startedEarly.computeIfAbsent(arguments, none -> new ArrayDeque<>());
  }

  /** A warm JVM that has run nothing yet. Without {@code optimising} it has only the quick JIT. */
  Conversation warm(Limits limits, boolean optimising) {
    List<String> arguments = warmArguments(limits, optimising);
    Conversation early;
    synchronized (this) {
      early = waitingFor(arguments).poll();
    }
    return early != null ? early : jvms.converse(CODE, arguments, totalMemory(limits));
  }

  /** The whole heap is no larger than a fresh JVM's old generation, so it never admits more. */
  private List<String> warmArguments(Limits limits, boolean optimising) {
    Size young = ProgramMemory.youngForManyRuns(limits);
    List<String> command =
        options(limits.heap(), young, limits.stack().dividedBy(WarmMain.STACK_SHARE));
    command.addAll(optimising ? List.of() : SHORT_LIVED);
    command.addAll(
        List.of(WarmMain.class.getName(), sandbox.lifeline(), Long.toString(young.bytes())));
    return command;
  }

  private List<String> options(Size heap, Size young, Size stack) {
    List<String> options = new ArrayList<>(BOTH);
    options.addAll(new ProgramMemory(heap, young, stack).options());
    if (Runtime.version().feature() >= 23) {
      // IdentityHashes would otherwise put a warning on the student's stderr.
      options.add("--sun-misc-unsafe-memory-access=allow");
    }

    return options;
  }
}
