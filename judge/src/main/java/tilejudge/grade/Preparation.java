package tilejudge.grade;

import com.google.common.base.Suppliers;
import com.google.common.util.concurrent.Uninterruptibles;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tilejudge.compile.Compilation;
import tilejudge.compile.Compiler;
import tilejudge.files.UnusableInputException;
import tilejudge.guard.Guard;
import tilejudge.guard.Inspection;
import tilejudge.guard.Reach;
import tilejudge.intake.SourceFile;
import tilejudge.limits.Limits;
import tilejudge.problem.Checker;
import tilejudge.runner.Bytecode;
import tilejudge.sandbox.Sandbox;
import tilejudge.warm.WarmCode;

/** From sources to something that can be run: compile, guard, and choose warm or fresh. */
final class Preparation {
  /** Compiling is a small part of grading, and each new compiler must warm up. */
  private static final int JOBS_A_COMPILER = 4;

  private static final int MOST_MEMBERS_NAMED = 5;

  private final Sandbox sandbox;
  private final boolean freshOnly;
  private final Runners runners;
  private final Supplier<Guard> guard = Suppliers.memoize(Guard::new);

  /** Idle compilers, the warmest first. */
  private final BlockingDeque<Compiler> compilers = new LinkedBlockingDeque<>();

  Preparation(Walls walls, Judge.Settings settings) {
    this.sandbox = walls.confirmedSandbox();
    this.freshOnly = settings.freshJvm();
    compilers.add(walls.compiler());
    Stream.generate(() -> new Compiler(sandbox))
        .limit(Math.max(0, settings.jobs() / JOBS_A_COMPILER - 1))
        .forEach(compilers::add);

    this.runners = new Runners(sandbox);
  }

  /** Gets ready for the first submission, while that one is compiled. */
  @SuppressWarnings("ReturnValueIgnored") // The guard is kept once it is made.
  void expect(Limits limits) {
    if (runsWarm(limits)) {
      runners.startEarly(limits);
    }
    guard.get();
  }

  Program prepare(List<SourceFile> sources, int release, Limits limits) {
    Compilation compilation = compile(sources, release);
    if (compilation instanceof Compilation.Failed failed) {
      return new Program.Rejected(Verdict.CE, failed.message());
    }
    Inspection inspection = guard.get().inspect(((Compilation.Compiled) compilation).program());
    boolean unlisted = inspection.reach() == Reach.UNLISTED;
    if (unlisted && sandbox.whyNoOsSandbox().isPresent()) {
      return new Program.Rejected(Verdict.RF, restricted(inspection.unlisted()));
    }
    FreshSession fresh =
        new FreshSession(new FreshJvm(runners, inspection.program(), unlisted), limits);
    Optional<Bytecode> warm =
        inspection.reach() == Reach.PURE && runsWarm(limits)
            ? WarmCode.of(inspection.program())
            : Optional.empty();
    return new Program.Ready(
        () -> warm.isPresent() ? new WarmSession(runners, warm.get(), fresh) : fresh);
  }

  Optional<String> whyNoOsSandbox() {
    return sandbox.whyNoOsSandbox();
  }

  private boolean runsWarm(Limits limits) {
    return !freshOnly && WarmSession.suits(limits);
  }

  private static String restricted(List<String> uses) {
    int unnamed = uses.size() - MOST_MEMBERS_NAMED;
    return "The program was not run. It uses what only the OS sandbox could contain:\n  "
        + String.join("\n  ", uses.subList(0, Math.min(uses.size(), MOST_MEMBERS_NAMED)))
        + (unnamed > 0 ? "\n  and " + unnamed + " more" : "")
        + "\nRead from System.in and print to System.out, or grade on Linux with bubblewrap.";
  }

  Checker checker(List<SourceFile> sources, List<String> flags) {
    Optional<String> noSandbox = sandbox.whyNoOsSandbox();
    if (noSandbox.isPresent()) {
      throw new UnusableInputException(
          "cannot run the problem's checker: it reads files, so it needs the OS sandbox, and "
              + noSandbox.get()
              + ". Run `tilejudge doctor` for the fix.");
    }
    Compilation compilation = compile(sources, Runtime.version().feature());
    if (compilation instanceof Compilation.Failed failed) {
      throw new UnusableInputException(
          "the problem's checker does not compile:\n" + failed.message());
    }
    FreshJvm jvm = new FreshJvm(runners, ((Compilation.Compiled) compilation).program(), true);
    return new KattisChecker(
        jvm, flags, new Digest().add(flags.toArray()).addSources(sources).hex());
  }

  Compilation compile(List<SourceFile> sources, int release) {
    if (release > Runtime.version().feature()) {
      throw new UnusableInputException(
          "the problem is set for Java %d, but this is JDK %d. Install a newer JDK, or lower the level in problem.yaml."
              .formatted(release, Runtime.version().feature()));
    }
    Compiler compiler = Uninterruptibles.takeUninterruptibly(compilers);
    try {
      Compilation compilation = compiler.compile(sources, release);
      Optional<String> impostor =
          compilation instanceof Compilation.Compiled compiled
              ? Guard.impostor(compiled.program())
              : Optional.empty();
      return impostor.isEmpty()
          ? compilation
          : new Compilation.Failed(
              "The class " + impostor.get() + " is in a reserved package. Rename the package.");
    } finally {
      compilers.addFirst(compiler);
    }
  }
}
