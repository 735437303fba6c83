package tilejudge.language.java;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import tilejudge.files.UnusableInputException;
import tilejudge.language.Build;
import tilejudge.language.BuildSettings;
import tilejudge.language.BuildSettings.Api;
import tilejudge.language.ProgramInfo;
import tilejudge.language.SourceFile;
import tilejudge.language.Tool;
import tilejudge.language.Toolchain;
import tilejudge.language.edit.Workbench;
import tilejudge.language.java.compile.Compilation;
import tilejudge.language.java.compile.Compiler;
import tilejudge.language.java.fix.Workbenches;
import tilejudge.language.java.guard.Guard;
import tilejudge.language.java.guard.Inspection;
import tilejudge.language.java.guard.Reach;
import tilejudge.language.java.jvm.JvmLauncher;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.warm.AwaitedThreads;
import tilejudge.language.java.warm.WarmCode;
import tilejudge.sandbox.Sandbox;
import tilejudge.sandbox.SandboxException;

/** From sources to something that can be run: compile, guard, and choose warm or fresh. */
final class JavaToolchain implements Toolchain {
  /** Compiling is a small part of grading, and each new compiler must warm up. */
  private static final int JOBS_A_COMPILER = 4;

  private static final int MOST_MEMBERS_NAMED = 5;

  private final Sandbox sandbox;
  private final JvmLauncher jvms;
  private final Compiler first;
  private final StudentJvms studentJvms;
  private final Workbenches workbenches;
  private final Supplier<Guard> guard = Suppliers.memoize(Guard::new);

  private final AtomicInteger building = new AtomicInteger();

  /** Idle compilers, the warmest first. */
  private final BlockingDeque<Compiler> compilers = new LinkedBlockingDeque<>();

  /** How many have been made. Guarded by this. */
  private int compilerCount = 1;

  JavaToolchain(Sandbox sandbox) {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new UnusableInputException(
          "the Java in "
              + System.getProperty("java.home")
              + " has no compiler. Install a JDK, version 17 or later, and point JAVA_HOME at it.");
    }
    this.sandbox = sandbox;
    jvms = new JvmLauncher(sandbox);
    first = new Compiler(jvms);
    try {
      first.startEarly();
    } catch (SandboxException e) {
      // It is tried again, and reported, when it is needed.
    }
    compilers.add(first);
    studentJvms = new StudentJvms(jvms);
    workbenches = new Workbenches(jvms, guard);
  }

  @Override
  public void awaitStart() {
    first.awaitStart();
  }

  @Override
  public String fingerprint() {
    return System.getProperty("java.home") + " " + Runtime.version();
  }

  @Override
  @SuppressWarnings("ReturnValueIgnored") // The guard is kept once it is made.
  public synchronized void expect(BuildSettings settings, int jobs) {
    for (; compilerCount < jobs / JOBS_A_COMPILER; compilerCount++) {
      compilers.addLast(new Compiler(jvms));
    }
    if (runsWarm(settings)) {
      studentJvms.startEarly(settings.limits(), 1);
    }
    guard.get();
  }

  @Override
  public Build build(List<SourceFile> sources, BuildSettings settings) {
    int atOnce = building.incrementAndGet();
    try {
      if (runsWarm(settings)) {
        // Its JVM starts while it is compiled.
        studentJvms.startEarly(settings.limits(), atOnce);
      }
      return guarded(compile(sources, settings.javaRelease(), settings.api()), settings);
    } finally {
      building.decrementAndGet();
    }
  }

  private Build guarded(Compilation compilation, BuildSettings settings) {
    if (compilation instanceof Compilation.Failed failed) {
      return new Build.Refused(failed.cause(), failed.message());
    }
    Compilation.Compiled compiled = (Compilation.Compiled) compilation;
    Inspection inspection =
        settings.api().isNone()
            ? guard.get().inspect(compiled.program())
            : guard.get().inspectReachable(compiled.program());
    if (inspection.reach() == Reach.UNLISTED && sandbox.whyNoOsSandbox().isPresent()) {
      return new Build.Refused(Build.Cause.NEEDS_OS_SANDBOX, restricted(inspection.unlisted()));
    }
    if (inspection.reach() != Reach.PURE && settings.api().isNone()) {
      // A template can hold helpers for files or threads that its program never calls.
      Inspection reachable = guard.get().inspectReachable(compiled.program());
      inspection = reachable.reach().compareTo(Reach.THREADED) <= 0 ? reachable : inspection;
    }
    boolean unlisted = inspection.reach() == Reach.UNLISTED;
    FreshSession fresh =
        new FreshSession(
            new FreshJvm(studentJvms, inspection.program(), unlisted), settings.limits());
    Optional<Bytecode> warm =
        runsWarm(settings)
            ? pureFormOf(inspection).flatMap(WarmCode::quickToStart)
            : Optional.empty();
    return new Build.Ready(
        () -> warm.isPresent() ? new WarmSession(studentJvms, warm.get(), fresh) : fresh,
        new ProgramInfo(JavaLanguage.NAME, inspection.program().mainClass(), compiled.leftOut()),
        compiled.doubt());
  }

  private static Optional<Bytecode> pureFormOf(Inspection inspection) {
    return switch (inspection.reach()) {
      case PURE -> Optional.of(inspection.program());
      case THREADED -> AwaitedThreads.rewrite(inspection.program());
      case CONTAINED, UNLISTED -> Optional.empty();
    };
  }

  @Override
  public Optional<Workbench> workbench(ProgramInfo program, BuildSettings settings) {
    return Optional.of(workbenches.open(program.main(), settings));
  }

  private static boolean runsWarm(BuildSettings settings) {
    return !settings.freshOnly() && WarmSession.suits(settings.limits());
  }

  private static String restricted(List<String> uses) {
    int unnamed = uses.size() - MOST_MEMBERS_NAMED;
    return "The program was not run. It uses what only the OS sandbox could contain:\n  "
        + String.join("\n  ", uses.subList(0, Math.min(uses.size(), MOST_MEMBERS_NAMED)))
        + (unnamed > 0 ? "\n  and " + unnamed + " more" : "")
        + "\nRead from System.in and print to System.out, or grade on Linux with bubblewrap.";
  }

  @Override
  public Tool buildTool(List<SourceFile> sources, String role) {
    return new JavaTools(
            sandbox, studentJvms, each -> compile(each, Runtime.version().feature(), Api.NONE))
        .build(sources, role);
  }

  private Compilation compile(List<SourceFile> sources, int release, Api api) {
    if (release > Runtime.version().feature()) {
      throw new UnusableInputException(
          "the problem is set for Java %d, but this is JDK %d. Install a newer JDK, or lower the level in problem.yaml."
              .formatted(release, Runtime.version().feature()));
    }
    Compiler compiler = Uninterruptibles.takeUninterruptibly(compilers);
    try {
      Compilation compilation = compiler.compile(sources, release, api);
      Optional<String> impostor =
          compilation instanceof Compilation.Compiled compiled
              ? Guard.impostor(compiled.program())
              : Optional.empty();
      return impostor.isEmpty()
          ? compilation
          : new Compilation.Failed(
              Build.Cause.NOT_A_PROGRAM,
              "The class " + impostor.get() + " is in a reserved package. Rename the package.");
    } finally {
      compilers.addFirst(compiler);
    }
  }
}
