package tilejudge.language.java.guard;

import com.google.common.collect.Comparators;
import java.util.List;
import java.util.Optional;
import tilejudge.language.java.runner.Bytecode;
import tilejudge.language.java.runner.Hooks;

/** The guard's entry point. Thread-safe. */
public final class Guard {
  private final JdkMembers jdk = new JdkMembers();

  /** A class that would pass for the JDK's or the runner's. Such a program must never be run. */
  public static Optional<String> impostor(Bytecode program) {
    String runner = Hooks.class.getPackageName() + ".";
    return program.classes().keySet().stream()
        .filter(name -> name.startsWith("java.") || name.startsWith(runner))
        .findFirst();
  }

  /**
   * Counts only the code that can be reached, and gives only that to run. What it cannot follow,
   * such as reflection, is unlisted, and such a program stays whole.
   */
  public Inspection inspectReachable(Bytecode program) {
    Inspection inspection = inspect(Pruner.prune(program));
    return inspection.reach() == Reach.UNLISTED
        ? new Inspection(Reach.UNLISTED, program, inspection.unlisted())
        : inspection;
  }

  public Inspection inspect(Bytecode program) {
    ClassSet classes = new ClassSet(program.classes());
    Resolver resolver = new Resolver(jdk, classes);
    ReachAnalysis analysis = new ReachAnalysis(jdk, classes, resolver);
    Bytecode guarded = program;
    if (analysis.reach() != Reach.UNLISTED && analysis.needsRewriting()) {
      classes.all().forEach(type -> Rewriter.rewrite(type, resolver));
      try {
        guarded = program.withClasses(classes.toClassFiles());
      } catch (IndexOutOfBoundsException tooLarge) {
        return new Inspection(Reach.UNLISTED, program, List.of("a method too large to be guarded"));
      }
    }
    if (HashOrderAnalysis.matters(classes)) {
      HashOrderRewriter.rewrite(classes);
      try {
        guarded = program.withClasses(classes.toClassFiles());
      } catch (IndexOutOfBoundsException tooLarge) {
        // The order is then the JVM's own, so only a fresh JVM's can count.
        Reach reach = Comparators.max(analysis.reach(), Reach.CONTAINED);
        return new Inspection(reach, guarded, analysis.unlisted());
      }
    }
    return new Inspection(analysis.reach(), guarded, analysis.unlisted());
  }
}
